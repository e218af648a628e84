<script lang="ts">
  import { effectName, type Hero, type Trait, wayOutOf } from "../../../rules/index.ts";
  import Toggle from "../../controls/Toggle.svelte";
  import { labelText, listText, seat, t } from "../../host/index.ts";

  /** Whether a roll is made to end an effect that waits for its trait (T11). */
  let { hero, trait, unrelated = $bindable() }: { hero: Hero; trait: Trait; unrelated: boolean } = $props();

  const way = $derived(wayOutOf(seat.table, hero, trait));
</script>

{#if way}
  <Toggle
    label={t(way.difficulty ? "roll.frees.against" : "roll.frees.label", {
      effect: listText(way.effects.map((each) => labelText(effectName(each)))),
      name: way.bearer.name,
      difficulty: way.difficulty,
    })}
    tip={t("roll.frees.hint")}
    checked={!unrelated}
    onchange={(isOn) => (unrelated = !isOn)}
  />
{/if}
