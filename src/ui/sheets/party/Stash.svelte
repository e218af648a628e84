<script lang="ts">
  import { stashedSource } from "../../../foundry/sync/reading/stash.ts";
  import { countOf, isStack, type Item, STASH } from "../../../rules/index.ts";
  import Chip from "../../controls/Chip.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Section from "../../controls/Section.svelte";
  import { tip } from "../../controls/tip.ts";
  import { wordName } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import { STASH_DRAG } from "../belongings/drops.ts";
  import GiveMenu from "../belongings/GiveMenu.svelte";
  import Purse from "../belongings/Purse.svelte";
  import { lineOf } from "../hero/lines.ts";
  import Loot from "./Loot.svelte";

  /** `gives`: this user may take things out (B3). */
  let { gives }: { gives: boolean } = $props();

  const { coins, items } = $derived(seat.table.stash);

  /** A parsed document runs nothing and loads nothing. Its secrets are for an item's owner. */
  function flavourOf({ id }: Item): string {
    const { body } = new DOMParser().parseFromString(String(stashedSource(id)?.system.description ?? ""), "text/html");
    for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
    return body.textContent.trim();
  }

  const drag = (event: DragEvent, { id }: Item): void =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: STASH_DRAG, item: id }));
</script>

<Section title={t("party.stash")} tip={t("party.stashHint")}>
  <Purse holder={STASH} {coins} {gives} />
  {#if seat.isGM}<Loot />{/if}
  <ul class="wl-stack" style:--gap="0.25rem">
    {#each items as item (item.id)}
      {const flavour = $derived(flavourOf(item))}
      <li
        class="wl-card wl-row"
        style:flex-wrap="nowrap"
        style:gap="0.5rem"
        style:padding="0.3rem 0.5rem"
        aria-label={item.name}
        draggable={gives}
        ondragstart={(event) => drag(event, item)}
      >
        <Portrait square size="1.875rem" src={item.img} name={item.name} />
        <div class="wl-grow">
          <span class="wl-name" {@attach tip(flavour)}>{item.name}</span>
          <p class="wl-small wl-dim">{wordName("itemKind", item.kind)} · {lineOf(item) || flavour}</p>
        </div>
        {#if isStack(item) && countOf(item) > 1}<Chip>{t("party.count", { count: item.quantity })}</Chip>{/if}
        {#if gives}<GiveMenu from={STASH} {item} />{/if}
      </li>
    {:else}
      <li class="wl-small wl-dim">{t("party.stashHint")}</li>
    {/each}
  </ul>
</Section>
