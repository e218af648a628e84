<script lang="ts">
  import { type Hero, poolMaxOf, trackOf, TRACKS } from "../../../rules/index.ts";
  import TokenPool from "../../widgets/TokenPool.svelte";
  import Track from "../../widgets/Track.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";

  /** A hero's tracks and Hope, small enough for a line in a list. */
  let { hero }: { hero: Hero } = $props();
</script>

<div class="wl-row" style:gap="0.15rem 0.75rem">
  {#each TRACKS.filter((track) => trackOf(hero, track).max > 0) as track (track)}
    <Track bare {track} {...trackOf(hero, track)} />
  {/each}
  <TokenPool
    shape="hope"
    size="0.875rem"
    label={wordName("gauge", "hope")}
    tip={wordTip("gauge", "hope")}
    value={hero.hope.value}
    max={poolMaxOf(hero, "hope")}
  />
</div>
