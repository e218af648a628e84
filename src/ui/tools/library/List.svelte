<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import { t } from "../../host/index.ts";
  import { startDrag } from "./drag.ts";
  import { encounters } from "./encounters.svelte.ts";
  import type { Entry } from "./entries.ts";
  import { factsOf } from "./labels.ts";
  import { dragDataOf, dragDataOfEncounter } from "./place.ts";

  interface Props {
    found: readonly Entry[];
    chosen: Entry | undefined;
    isLoading: boolean;
    additionOf: (entry: Entry) => { label: string; add: () => unknown } | null;
    onchoose: (entry: Entry) => void;
  }

  let { found, chosen, isLoading, additionOf, onchoose }: Props = $props();

  const PAGE = 40;
  let list: HTMLElement;
  /** It starts over with each search. */
  let most = $derived.by(() => (void found, PAGE));
  const shown = $derived(found.slice(0, most));
  /** Tab stops at one row, and the arrows reach the rest. */
  const stop = $derived(chosen && shown.includes(chosen) ? chosen : shown[0]);

  const focusRow = (at: number): void => list.querySelectorAll<HTMLElement>(".row")[at]?.focus();
  export const enter = (): void => focusRow(0);

  function onkeydown(event: KeyboardEvent, entry: Entry, at: number): void {
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: shown.length - 1 }[event.key];
    if (to === undefined && event.key !== "Enter") return;
    event.preventDefault();
    // Foundry would move the selected token.
    event.stopPropagation();
    if (to === undefined) additionOf(entry)?.add();
    else focusRow(to);
  }

  function dataOf(entry: Entry): object {
    const encounter = encounters.saved.find(({ id }) => id === entry.uuid);
    return encounter ? dragDataOfEncounter(encounter) : dragDataOf(entry);
  }
</script>

<div class="wl-body" role="group" aria-label={t("library.entries")} bind:this={list}>
  <p class="wl-small wl-dim" role="status">
    {isLoading ? t("library.loading") : t(found.length > 0 ? "library.found" : "library.none", { count: found.length })}
  </p>
  <ul>
    {#each shown as entry, at (entry.uuid)}
      {const addition = $derived(additionOf(entry))}
      <li
        class={{ chosen: entry === chosen }}
        draggable="true"
        ondragstart={(event) => startDrag(event, dataOf(entry))}
      >
        <button
          type="button"
          class="row"
          aria-current={entry === chosen}
          tabindex={entry === stop ? 0 : -1}
          onfocus={() => onchoose(entry)}
          onclick={() => onchoose(entry)}
          onkeydown={(event) => onkeydown(event, entry, at)}
        >
          <Portrait src={entry.img} name={entry.name} square={entry.kind !== "adversary" && entry.kind !== "hero"} />
          <span class="wl-grow">
            <span class="wl-name wl-clip">{entry.name}</span>
            <span class="wl-small wl-dim wl-clip">{factsOf(entry)}</span>
          </span>
        </button>
        {#if addition}
          <Button
            small
            data-repeats
            mark="plus"
            tabindex={-1}
            aria-label={t("library.addNamed", { add: addition.label, name: entry.name })}
            tip={addition.label}
            onclick={addition.add}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#if found.length > most}
    <Button small variant="quiet" onclick={() => (most += 5 * PAGE)}>
      {t("library.more", { count: found.length - most })}
    </Button>
  {/if}
</div>

<style>
  .wl-body {
    gap: 0.25rem;
    padding: 0.375rem;
  }

  li,
  .row {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  li {
    padding-right: 0.25rem;
    border-radius: var(--wl-radius);

    &:hover {
      background: var(--wl-hover);
    }

    &.chosen {
      background: var(--wl-wash);
    }
  }

  .row {
    flex: 1;
    min-width: 0;
    padding: 0.25rem;
    text-align: start;
    cursor: grab;
  }

  .wl-clip {
    display: block;
  }
</style>
