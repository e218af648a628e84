<script lang="ts">
  import type { Odds } from "../../../forecast/index.ts";
  import { tip } from "../../controls/tip.ts";
  import { t } from "../../host/index.ts";
  import { margin, percent } from "./figures.ts";

  /** `odds` is null before the first fights are in. */
  let { odds, compact = false }: { odds: Odds | null; compact?: boolean } = $props();

  const verdict = $derived(odds?.verdict ?? "early");
  const hint = $derived(t(`forecast.verdict.${verdict}.hint`));
</script>

<div class={["wl-card summary", { compact }]}>
  <div role="group" aria-label={t("forecast.verdict.label")} {@attach tip(compact ? hint : null)}>
    <p class={["wl-name verdict", verdict]}>{t(`forecast.verdict.${verdict}.name`)}</p>
    {#if !compact}<p class="wl-small wl-dim">{hint}</p>{/if}
  </div>
  {#each ["win", "fall"] as const as figure (figure)}
    <div
      class="figure"
      role="group"
      aria-label={t(`forecast.${figure}.name`)}
      {@attach tip(t(`forecast.${figure}.hint`))}
    >
      <p class="wl-label">{t(`forecast.${figure}.name`)}</p>
      <p class="rate">{odds ? percent(odds[figure].rate) : "–"}</p>
      <p class="wl-small wl-dim">{margin(odds?.[figure] ?? { rate: 0, low: 0, high: 1 })}</p>
    </div>
  {/each}
</div>

<style>
  .summary {
    display: grid;
    grid-template-columns: minmax(0, 2fr) 1fr 1fr;
    align-items: center;
    gap: 1rem;
  }

  .verdict,
  .rate {
    font-size: 1.875rem;
    font-weight: 700;
    line-height: 1.15;
  }

  .compact {
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 0.5rem;

    .verdict,
    .rate {
      font-size: 1.25rem;
    }
  }

  .figure {
    text-align: center;
  }

  .trivial,
  .easy {
    color: var(--wl-good);
  }

  .fair {
    color: var(--wl-hero);
  }

  .hard {
    color: var(--wl-warning);
  }

  .deadly {
    color: var(--wl-danger);
  }
</style>
