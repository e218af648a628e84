<script lang="ts">
  import { usesFear } from "../../rules/index.ts";
  import Chip from "../kit/Chip.svelte";
  import CommandButton from "../kit/CommandButton.svelte";
  import TokenPool from "../kit/TokenPool.svelte";
  import { wordName, wordTip } from "../kit/words.ts";
  import { seat, t } from "../shell/index.ts";

  /** The action tokens, and what the GM can buy. `brief` leaves out what is seldom needed. */
  let { brief = false }: { brief?: boolean } = $props();

  const { tracker } = $derived(seat.table.world);
  const { move, owed } = $derived(seat.table.flow);
  const words = $derived({ currency: wordName("gauge", usesFear(seat.table) ? "fear" : "tension") });
</script>

{#snippet owedChip()}
  {#if owed}<Chip tone="gm" tip={t("fight.owedHint")}>{t("fight.owed")}</Chip>{/if}
{/snippet}

{#if tracker && (!brief || move || tracker.length > 0)}
  <div class="wl-row wl-gm" style:gap="0.25rem">
    <div class="wl-row wl-wider">
      <TokenPool
        shape="action"
        most={brief ? 8 : 14}
        label={wordName("gauge", "actionTokens")}
        tip={wordTip("gauge", "actionTokens")}
        value={tracker.length}
        colours={tracker.map(seat.colourOf)}
      />
      {@render owedChip()}
    </div>
    {#each seat.isGM && (move || !brief) ? (["tokens", "fear"] as const) : [] as buy (buy)}
      <CommandButton small tip={t(`fight.buy.${buy}Hint`, words)} command={{ type: "exchange", buy }}>
        {t(`fight.buy.${buy}`, words)}
      </CommandButton>
    {/each}
  </div>
{:else}
  {@render owedChip()}
{/if}
{#if seat.isGM && !move}
  <div class="wl-row wl-gm" style:gap="0.25rem">
    <CommandButton small={!brief} class="wl-wider" tip={t("fight.cutInHint")} command={{ type: "cutIn" }}>
      {t("fight.cutIn", words)}
    </CommandButton>
    {#if !brief}
      <CommandButton small class="wl-wider" tip={t("fight.storyHint")} command={{ type: "cutIn", story: true }}>
        {t("fight.story")}
      </CommandButton>
    {/if}
  </div>
{/if}
