<script lang="ts">
  import { actionOddsOf, dualityDiceOf, type Hero } from "../../../rules/index.ts";
  import { t } from "../../host/index.ts";
  import { percent } from "./percent.ts";

  let {
    hero,
    modifier,
    advantage,
    difficulty,
  }: { hero: Hero; modifier: number; advantage: number; difficulty: number } = $props();
</script>

<p class="wl-value">
  {t("roll.chance", {
    chance: percent(actionOddsOf(modifier, advantage, difficulty, dualityDiceOf(hero))),
    difficulty,
  })}
</p>
