<script lang="ts">
  import { type Hero, holds, itemsIn, without } from "../../../../rules/index.ts";
  import Segmented from "../../../controls/Segmented.svelte";
  import { t } from "../../../host/index.ts";
  import { wordName, wordOptions } from "../../../widgets/words.ts";
  import Cards from "./Cards.svelte";
  import { entriesOf, type Entry, offeredOf, type Shelf } from "./catalog.ts";

  interface Props {
    before: Hero;
    after: Hero;
    tier: number;
    shelf: Shelf;
    chosen: string[];
    suggested: string[];
    onchange: (chosen: string[]) => unknown;
  }

  let { before, after, tier, shelf, chosen, suggested, onchange }: Props = $props();

  const KINDS = ["weapon", "shield", "armor"] as const;
  let kind = $state<(typeof KINDS)[number]>("weapon");

  // Shields are not filed by tier, and a heavy one is more than a new hero can afford.
  const fits = ({ item, tier: own }: Entry): boolean =>
    own === null ? tier > 1 || !("weight" in item && item.weight === "heavy") : own === tier;
  const entries = $derived(
    [...new Set([...entriesOf(shelf, suggested), ...offeredOf(shelf, kind).filter(fits)])].filter(
      ({ item }) => item.kind === kind && !holds(before, item),
    ),
  );
  /** A calling may suggest a spare too, which comes later in the list. */
  const current = $derived(chosen.find((uuid) => shelf.catalog[uuid]?.kind === kind));
  const inUse = $derived(after.items.find((item) => item.kind === kind && item.equipped));

  function choose([uuid]: string[]): void {
    const rest = without(without(chosen, current), uuid).flatMap((each) => each ?? []);
    const isWeapon = (each: string): number => Number(itemsIn(shelf.catalog, [each])[0]?.kind === "weapon");
    // A spare that was tried as the main piece is a spare again once another is chosen.
    const spares = suggested.filter((each) => shelf.catalog[each]?.kind === kind).slice(1);
    onchange([...new Set(uuid ? [uuid, ...rest, ...spares] : rest)].sort((a, b) => isWeapon(b) - isWeapon(a)));
  }
</script>

<div class="wl-row">
  <Segmented
    label={t("growth.step.gear.name")}
    options={wordOptions("itemKind", KINDS)}
    value={kind}
    onchange={(value) => (kind = value)}
  />
  <span class="wl-dim" aria-live="polite">
    {#if inUse}
      {t("growth.inUse", { name: inUse.name })}
    {:else}
      {t(current ? "growth.noHand" : "growth.noneInUse", { kind: wordName("itemKind", kind) })}
    {/if}
  </span>
</div>
<Cards {entries} optional chosen={current ? [current] : []} {suggested} onchange={choose} />
