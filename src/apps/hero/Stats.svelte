<script lang="ts">
  import { statOf, thresholdsOf } from "../../rules/creatures/stats.ts";
  import type { Hero } from "../../rules/table/creatures.ts";
  import Stat from "../kit/Stat.svelte";
  import { wordName, wordTip } from "../kit/words.ts";

  let { hero }: { hero: Hero } = $props();
</script>

<div class="wl-row">
  {#each ["evasion", "speed"] as const as stat (stat)}
    {const value = $derived(statOf(hero, stat))}
    <Stat label={wordName("stat", stat)} tip={wordTip("stat", stat)} {value} changed={value !== hero[stat]} />
  {/each}
  {#each ["major", "severe"] as const as stat (stat)}
    {const value = $derived(thresholdsOf(hero)[stat])}
    <Stat
      label={wordName("severity", stat)}
      tip={wordTip("stat", stat)}
      {value}
      changed={value !== hero.thresholds[stat]}
    />
  {/each}
</div>
