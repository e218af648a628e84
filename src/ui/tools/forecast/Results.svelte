<script lang="ts">
  import type { Forecast } from "../../../forecast/index.ts";
  import Section from "../../controls/Section.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import Chart from "./Chart.svelte";
  import { percent } from "./figures.ts";
  import Meters from "./Meters.svelte";
  import Summary from "./Summary.svelte";
  import Why from "./Why.svelte";

  let { result }: { result: Forecast } = $props();

  const DANGERS_SHOWN = 4;
  const dangers = $derived(
    result.dangers.slice(0, DANGERS_SHOWN).map(({ id, name, summoned, hp }, _, [worst]) => ({
      id,
      label: summoned ? t("forecast.danger.summoned", { name }) : name,
      share: hp / (worst?.hp ?? hp),
      value: t("forecast.danger.hp", { hp: hp.toFixed(1) }),
    })),
  );
  const countdowns = $derived(
    result.countdowns.map(({ name, rate }) => ({
      id: name,
      label: name || wordName("gauge", "countdown"),
      share: rate,
      value: percent(rate),
    })),
  );
  const clocks = $derived(
    result.clocks.map(({ tier, size, rate }) => ({
      id: tier,
      label: t(`forecast.clock.${tier}`, { count: size }),
      share: rate,
      value: percent(rate),
    })),
  );
</script>

<Summary odds={result} />
{#if result.stuck > 0}<p class="wl-notice">{t("forecast.stuck", { count: result.stuck })}</p>{/if}
{#if countdowns.length > 0}
  <Section title={t("forecast.countdowns.name")} tip={t("forecast.countdowns.hint")}>
    <Meters rows={countdowns} colour="var(--wl-hero)" />
    <p class="wl-small wl-dim">{t("forecast.countdowns.note")}</p>
  </Section>
{/if}
<div class="pairs">
  <Why {result} most={DANGERS_SHOWN} />
  <Chart
    title={t("forecast.rounds.name")}
    hint={t("forecast.rounds.hint")}
    counts={result.rounds}
    median={result.medianRounds}
    from={1}
    colour="var(--wl-hero)"
  />
  <Chart
    title={t("forecast.hp.name")}
    hint={t("forecast.hp.hint")}
    counts={result.hpLost}
    median={result.medianHpLost}
    from={0}
    colour="var(--wl-hp)"
  />
  <Section title={t("forecast.danger.name")} tip={t("forecast.danger.hint")}>
    <Meters rows={dangers} colour="var(--wl-gm)" />
    {#if dangers.length === 0}<p class="wl-dim">{t("forecast.danger.none")}</p>{/if}
  </Section>
  {#if clocks.length > 0}
    <Section title={t("forecast.clock.name")} tip={t("forecast.clock.hint")}>
      <Meters rows={clocks} colour="var(--wl-spotlight)" />
      {#if result.roomyClock}<p class="wl-small wl-dim">
          {t("forecast.clock.roomy", { count: result.roomyClock })}
        </p>{/if}
    </Section>
  {/if}
</div>

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    align-items: start;
    gap: 0.75rem 1.5rem;
  }
</style>
