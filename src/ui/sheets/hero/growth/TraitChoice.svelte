<script lang="ts">
  import { type Hero, STARTING_TRAITS, tradeTraits, TRAITS } from "../../../../rules/index.ts";
  import Segmented from "../../../controls/Segmented.svelte";
  import { t } from "../../../host/index.ts";
  import { signed, wordName } from "../../../widgets/words.ts";

  let { traits, onchange }: { traits: Hero["traits"]; onchange: (traits: Hero["traits"]) => unknown } = $props();

  const VALUES = [...new Set(STARTING_TRAITS)].reverse().map((value) => ({ value, label: signed(value) }));
</script>

<div class="wl-fields" style:--field="17rem">
  {#each TRAITS as trait (trait)}
    <div class="wl-card wl-row">
      <div class="wl-grow">
        <b>{wordName("trait", trait)}</b>
        <p class="wl-small wl-dim">{t(`growth.use.${trait}`)}</p>
      </div>
      <Segmented
        label={wordName("trait", trait)}
        options={VALUES}
        value={traits[trait]}
        onchange={(value) => onchange(tradeTraits(traits, trait, value))}
      />
    </div>
  {/each}
</div>
