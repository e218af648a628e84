<script lang="ts">
  import { turnOf, type HeroOffer, type Refusal } from "../../rules/index.ts";
  import { costsOf } from "../../rules/text/index.ts";
  import Button from "../kit/Button.svelte";
  import Chip from "../kit/Chip.svelte";
  import Portrait from "../kit/Portrait.svelte";
  import { wordName } from "../kit/words.ts";
  import { draft } from "../roll/draft.svelte.ts";
  import { describe, heroVoice } from "../roll/voice.ts";
  import { labelText, refusalText, t } from "../shell/index.ts";
  import type { HeroView } from "./view.ts";

  /** `shared` stops every action, and the turn's bar has already said so. */
  let { view, offer, shared }: { view: HeroView; offer: HeroOffer; shared: Refusal | null } = $props();

  const { hero, table, sheet } = $derived(view);
  const { quote, refusal } = $derived(offer);
  const { usable, item } = $derived(quote);
  const name = $derived(labelText(usable.name));
  const reason = $derived(view.plays && refusal && refusal.key !== shared?.key ? refusalText(refusal) : null);
  /** On the hero's turn the price is the engine's, and at any other time the printed one. */
  const live = $derived(turnOf(table, hero) !== null && hero.stamina.value > 0);
  const costs = $derived(costsOf(usable.ability, heroVoice()).filter(({ gauge }) => gauge !== "stamina" || !live));

  function open(): void {
    if (view.plays) draft.open({ kind: "ability", hero: hero.id, ability: usable.id });
    else sheet.items[usable.id]?.open();
  }
</script>

<li draggable="true" ondragstart={(event) => sheet.items[usable.id]?.drag(event)}>
  <Button variant="bare" class={["wl-card action", { barred: view.plays && refusal }]} onclick={open}>
    <Portrait square size="2rem" src={usable.img} {name} />
    <span class="wl-grow">
      <span class="line">
        <span class="wl-name wl-grow">{name}</span>
        {#if item?.kind === "consumable"}<span class="wl-small wl-dim">
            {t("hero.left", { count: item.quantity })}
          </span>{/if}
        {#if live && quote.complex}<Chip tone="warning">{wordName("term", "complex")}</Chip>{/if}
        {#if live && quote.winds}<Chip tone="warning">{t("hero.winds")}</Chip>{/if}
        {#if live && quote.stamina > 0}<Chip shape="stamina">{t("roll.stamina", { count: quote.stamina })}</Chip>{/if}
        {#each costs as { gauge, text } (gauge)}<Chip shape={gauge}>{text}</Chip>{/each}
      </span>
      <span class={["wl-small text", reason ? "reason" : "wl-dim"]}>
        {reason ?? (describe(usable) || usable.ability.manual)}
      </span>
    </span>
  </Button>
</li>

<style>
  li :global(.action) {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    padding: 0.25rem 0.5rem 0.25rem 0.35rem;
    border-color: var(--wl-edge);
    text-align: start;
  }

  li :global(.action:hover) {
    border-color: var(--wl-accent);
    background: var(--wl-wash);
  }

  li :global(.barred) {
    border-color: var(--wl-line);
    background: none;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.25rem;
  }

  .line .wl-name {
    flex-basis: auto;
    font-size: 1rem;
  }

  .text {
    display: block;
    line-height: 1.25;
  }

  .reason {
    color: var(--wl-warning);
  }
</style>
