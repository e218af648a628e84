<script lang="ts">
  import {
    allOf,
    fighterOf,
    type Id,
    idsOf,
    standingAdversaries,
    standingAllies,
    standingHeroes,
  } from "../../../rules/index.ts";
  import Choices from "../../controls/Choices.svelte";
  import { seat, t } from "../../host/index.ts";

  /** Whom the story befalls. It follows the GM's targets on the map, or else the selected tokens. */
  let { onchange }: { onchange: (targets: Id[]) => void } = $props();

  const picked = $derived(seat.targets.length > 0 ? seat.targets : seat.controlled);
  const table = $derived(seat.tableWith(...picked));
  const present = $derived(idsOf([...standingHeroes(table), ...standingAllies(table), ...standingAdversaries(table)]));
  const fighters = $derived(allOf(table, [...new Set([...present, ...picked])], fighterOf));

  let chosen = $derived(picked);
  const targets = $derived(idsOf(fighters).filter((id) => chosen.includes(id)));

  $effect(() => onchange(targets));
</script>

<Choices
  label={t("scene.damage.targets")}
  value={targets}
  options={fighters.map(({ id, name }) => ({ value: id, label: name }))}
  onchange={(ids) => (chosen = ids)}
/>
