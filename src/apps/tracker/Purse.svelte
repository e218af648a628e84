<script lang="ts">
  import { usesFear } from "../../rules/index.ts";
  import Chip from "../kit/Chip.svelte";
  import CommandButton from "../kit/CommandButton.svelte";
  import TokenPool from "../kit/TokenPool.svelte";
  import { wordName, wordTip } from "../kit/words.ts";
  import { seat, t } from "../shell/index.ts";

  /** The action tokens, and what the GM can buy. `brief` leaves out what is seldom needed. */
  let { brief = false }: { brief?: boolean } = $props();

  const { world, flow } = $derived(seat.table);
  const gauge = $derived(usesFear(seat.table) ? "fear" : "tension");
  const words = $derived({ currency: wordName("gauge", gauge) });
</script>

<div class="wl-row wl-gm">
  {#if world.tracker}
    <TokenPool
      shape="action"
      most={brief ? 8 : 14}
      label={wordName("gauge", "actionTokens")}
      tip={wordTip("gauge", "actionTokens")}
      value={world.tracker.length}
      colours={world.tracker.map(seat.colourOf)}
    />
  {/if}
  {#if !brief && gauge === "fear"}
    <span class="wl-grow"></span>
    <Chip shape="fear" tip={wordTip("gauge", "fear")}>{t("fight.fear", { count: world.fear })}</Chip>
  {/if}
  {#if flow.owed}<Chip tone="gm" tip={t("fight.owedHint")}>{t("fight.owed")}</Chip>{/if}
</div>
{#if seat.isGM}
  <div class="wl-row wl-gm" style:gap="0.25rem">
    {#if !flow.move}
      <CommandButton small tip={t("fight.cutInHint", words)} command={{ type: "cutIn" }}>
        {t("fight.cutIn", words)}
      </CommandButton>
      {#if !brief}
        <CommandButton small tip={t("fight.storyHint")} command={{ type: "cutIn", story: true }}>
          {t("fight.story")}
        </CommandButton>
      {/if}
    {/if}
    {#if world.tracker && (!brief || flow.move)}
      {#each ["tokens", "fear"] as const as buy (buy)}
        <CommandButton small tip={t(`fight.buy.${buy}Hint`, words)} command={{ type: "exchange", buy }}>
          {t(`fight.buy.${buy}`, words)}
        </CommandButton>
      {/each}
    {/if}
  </div>
{/if}
