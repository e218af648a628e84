<script lang="ts">
  import { untrack } from "svelte";
  import { isScenery } from "../../../rules/index.ts";
  import { keptDraft } from "../../controls/drafts.ts";
  import { seat, t } from "../../host/index.ts";
  import Builder from "./Builder.svelte";
  import { giveTo, type Holder } from "./documents.ts";
  import { encounters, entryOfEncounter } from "./encounters.svelte.ts";
  import { type Entry, isFoe, isItem, KINDS } from "./entries.ts";
  import Filters from "./Filters.svelte";
  import { factsOf, LABELS } from "./labels.ts";
  import List from "./List.svelte";
  import NewAdversary from "./NewAdversary.svelte";
  import Reader from "./Reader.svelte";
  import { type Filter, passes, WordIndex } from "./search.ts";
  import { shelf } from "./shelf.svelte.ts";

  let { holder, close }: { holder: Holder | null; close: () => void } = $props();

  $effect(() => {
    void seat.isGM;
    return untrack(() => shelf.open());
  });

  const form = keptDraft(() => `library ${holder?.uuid ?? ""}`, { filter: {} as Filter, chosen: "" });
  let typed = $state("");
  let list = $state<List>();
  const hasBuilder = $derived(seat.isGM && !holder);

  const { compare } = new Intl.Collator();
  const inOrder = (a: Entry, b: Entry): number =>
    KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
    Number(isScenery(a)) - Number(isScenery(b)) ||
    Number(a.tier) - Number(b.tier) ||
    compare(a.name, b.name);
  const fits = (entry: Entry): boolean => !holder || (isItem(entry) && holder.isHero !== (entry.kind === "feature"));
  const entries = $derived(
    [...(hasBuilder ? encounters.saved.map(entryOfEncounter) : []), ...(shelf.entries ?? [])]
      .filter(fits)
      .sort(inOrder),
  );

  // A change of filter makes a new index, so that a key pressed has nothing to do but search.
  const filter = $derived(form.filter);
  const textOf = (entry: Entry): string => `${entry.words} ${LABELS.kind(entry.kind)} ${factsOf(entry)} ${entry.pack}`;
  const index = $derived(
    new WordIndex(
      entries.filter((entry) => passes(entry, filter)),
      textOf,
    ),
  );
  const found = $derived(index.find(typed));
  const chosen = $derived(entries.find(({ uuid }) => uuid === form.chosen));

  function additionOf(entry: Entry): { label: string; add: () => unknown } | null {
    if (holder) return { label: t("library.addTo", { name: holder.name }), add: () => giveTo(holder, entry.uuid) };
    return hasBuilder && isFoe(entry) ? { label: t("library.add"), add: () => encounters.add(entry) } : null;
  }

  function enterList(event: KeyboardEvent): void {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    list?.enter();
  }

  /** Foundry would also close the sheet that it is adding to. */
  function leave(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !holder) return;
    event.stopPropagation();
    close();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only hears keys from the controls in it) -->
<div class="wl-contents" onkeydown={leave}>
  <div class="wl-stack top">
    <div class="wl-row">
      <input
        class="wl-grow"
        type="search"
        aria-label={t("library.search")}
        placeholder={holder ? t("library.searchFor", { name: holder.name }) : t("library.search")}
        bind:value={typed}
        onkeydown={enterList}
      />
      {#if hasBuilder}<NewAdversary {filter} />{/if}
    </div>
    <Filters {entries} {filter} onchange={(next) => (form.filter = next)} />
  </div>
  <div class={["columns", { hasBuilder }]}>
    <List
      bind:this={list}
      {found}
      {chosen}
      {additionOf}
      isLoading={!shelf.entries}
      onchoose={({ uuid }) => (form.chosen = uuid)}
    />
    <Reader entry={chosen} addition={chosen ? additionOf(chosen) : null} {hasBuilder} />
    {#if hasBuilder}<Builder {entries} {found} />{/if}
  </div>
</div>

<style>
  .top {
    flex: none;
    padding: 0.5rem 0.75rem;
    border-bottom: 2px solid var(--wl-accent);
  }

  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5.5fr);
    min-height: 16rem;

    &.hasBuilder {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5.5fr) minmax(0, 4.75fr);
    }

    > :global(* + *) {
      border-left: 1px solid var(--wl-line);
    }
  }
</style>
