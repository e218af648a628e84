<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import { t } from "../../host/index.ts";
  import { type Entry, KINDS } from "./entries.ts";
  import { LABELS } from "./labels.ts";
  import { type Facet, FACETS, type Filter } from "./search.ts";

  let { entries, filter, onchange }: { entries: Entry[]; filter: Filter; onchange: (filter: Filter) => void } =
    $props();

  /** The values that entries of this kind have. */
  function valuesOf(facet: Facet, kind: string | undefined): string[] {
    if (facet === "automation") return ["full", "partial", "manual"];
    const own = new Set(entries.map((entry) => (facet === "kind" || !kind || entry.kind === kind ? entry[facet] : "")));
    if (facet === "kind") return KINDS.filter((each) => own.has(each));
    return [...own].filter(Boolean).sort((a, b) => LABELS[facet](a).localeCompare(LABELS[facet](b)));
  }

  /** Another kind drops the choices that would leave none of it. */
  function choose(facet: Facet, value: string): void {
    const next = { ...filter, [facet]: value };
    const kept = FACETS.filter((each) => valuesOf(each, next.kind).includes(next[each] ?? ""));
    onchange(Object.fromEntries(kept.map((each) => [each, next[each]])));
  }
</script>

<div class="wl-fields" style:--field="7.5rem" style:align-items="end">
  {#each FACETS as facet (facet)}
    {const values = $derived(valuesOf(facet, filter.kind))}
    {#if values.length > 0 || filter[facet]}
      <SelectField
        label={t(`library.facet.${facet}`)}
        options={[
          { value: "", label: t("library.any") },
          ...values.map((value) => ({ value, label: LABELS[facet](value) })),
        ]}
        value={filter[facet] ?? ""}
        onchange={(value) => choose(facet, value)}
      />
    {/if}
  {/each}
  {#if Object.keys(filter).length > 0}<Button variant="quiet" onclick={() => onchange({})}>
      {t("library.clear")}
    </Button>{/if}
</div>
