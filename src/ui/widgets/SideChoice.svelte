<script lang="ts">
  import { type Creature, heroesInPlay, keeperOf, type Side, sideOf } from "../../rules/index.ts";
  import SelectField from "../controls/SelectField.svelte";
  import { seat, t } from "../host/index.ts";

  /** The GM's switch between an adversary, an ally and a hero's companion (L1, L4). */
  let { creature }: { creature: Creature } = $props();

  const side = $derived(sideOf(creature));
  const keeper = $derived(keeperOf(seat.table, creature));
  const heroes = $derived([...new Set([...heroesInPlay(seat.table), ...(keeper ? [keeper] : [])])]);
  const options = $derived([
    { value: "adversaries", label: t("allies.side.adversaries") },
    { value: "heroes", label: t("allies.side.heroes") },
    ...heroes.map(({ id, name }) => ({ value: id, label: t("allies.companionOf", { name }) })),
  ]);

  function choose(value: string): Promise<unknown> {
    const side: Side = value === "adversaries" ? value : "heroes";
    return seat.send({ type: "setSide", creature: creature.id, side, ...(value !== side && { hero: value }) });
  }
</script>

{#if seat.isGM && creature.kind === "adversary" && side}
  <SelectField
    label={t("allies.side.label")}
    tip={t("allies.side.hint")}
    {options}
    value={keeper?.id ?? side}
    onchange={choose}
  />
{/if}
