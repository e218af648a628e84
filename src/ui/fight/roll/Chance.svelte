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

  const dice = $derived(dualityDiceOf(hero));
</script>

<p class="wl-value">
  {t("roll.chance", {
    chance: percent(actionOddsOf(modifier, advantage, difficulty, dice)),
    difficulty,
  })}
</p>
{#if dice.some((sides) => sides !== 12)}
  <p class="wl-small">{t("roll.changedDice", { hope: dice[0], fear: dice[1] })}</p>
{/if}
