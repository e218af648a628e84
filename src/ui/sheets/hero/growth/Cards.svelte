<script lang="ts">
  import type { Snippet } from "svelte";
  import { without } from "../../../../rules/index.ts";
  import Button from "../../../controls/Button.svelte";
  import Chip from "../../../controls/Chip.svelte";
  import Mark from "../../../controls/Mark.svelte";
  import Portrait from "../../../controls/Portrait.svelte";
  import { heroVoice } from "../../../fight/roll/voice.ts";
  import { t } from "../../../host/index.ts";
  import AbilityText from "../../../widgets/AbilityText.svelte";
  import { wordName } from "../../../widgets/words.ts";
  import { lineOf } from "../lines.ts";
  import type { Entry } from "./catalog.ts";

  interface Props {
    entries: Entry[];
    /** These two hold references. */
    chosen?: string[];
    suggested?: string[];
    /** Past this, a new choice takes the place of the oldest. */
    most?: number;
    /** A second click lets go of a choice. */
    optional?: boolean;
    /** With none, the cards are only to be read. */
    onchange?: (chosen: string[]) => unknown;
    /** More for a card to say. */
    children?: Snippet<[Entry]>;
  }

  let { entries, chosen = [], suggested = [], most = 1, optional = most > 1, onchange, children }: Props = $props();

  function toggle(uuid: string): void {
    if (!chosen.includes(uuid)) onchange?.([...chosen, uuid].slice(-most));
    else if (optional) onchange?.(without(chosen, uuid));
  }
</script>

{#snippet face(entry: Entry)}
  {const { item, uuid } = $derived(entry)}
  {const line = $derived(lineOf({ ...item, ability: null }))}
  <span class="wl-row">
    <Portrait square size={item.kind === "calling" ? "3rem" : "2.25rem"} src={item.img} name={item.name} />
    <span class={["wl-grow", item.kind === "calling" ? "wl-title" : "wl-name"]}>{item.name}</span>
    {#if item.kind === "perk"}
      <Chip>{wordName("itemKind", "perk")}</Chip>
    {:else if item.kind === "ability" && item.ability}
      <Chip>{wordName("abilityKind", item.ability.kind)}</Chip>
    {/if}
    {#if suggested.includes(uuid)}<Chip tone="accent">{t("growth.role.suggested")}</Chip>{/if}
    {#if onchange}<span class="tick"><Mark name="check" /></span>{/if}
  </span>
  {#if "summary" in item && item.summary}<i class="wl-dim">{item.summary}</i>{/if}
  {#if line}<b class="wl-small">{line}</b>{/if}
  {#if item.ability}<div class="wl-small"><AbilityText ability={item.ability} voice={heroVoice()} /></div>{/if}
  {@render children?.(entry)}
{/snippet}

<div class="wl-fields cards" style:--field="17rem">
  {#each entries as entry (entry.uuid)}
    {#if onchange}
      <Button
        variant="bare"
        class="wl-card wl-stack"
        aria-pressed={chosen.includes(entry.uuid)}
        onclick={() => toggle(entry.uuid)}
      >
        {@render face(entry)}
      </Button>
    {:else}
      <div class="wl-card wl-stack">{@render face(entry)}</div>
    {/if}
  {/each}
</div>

<style>
  div.cards {
    --gap: 0.3rem;
    align-items: stretch;
  }

  .cards > :global(button) {
    align-items: stretch;
    justify-content: start;
    text-align: start;
  }

  .cards > :global(button:hover) {
    border-color: var(--wl-accent);
  }

  .cards > :global([aria-pressed="true"]) {
    border-color: var(--wl-accent);
    background: var(--wl-wash);
    box-shadow: 0 0 0 1px var(--wl-accent);
  }

  .tick {
    color: var(--wl-accent);
    visibility: hidden;
  }

  :global([aria-pressed="true"]) .tick {
    visibility: visible;
  }
</style>
