<script lang="ts">
  import type { Forecast } from "../../../forecast/index.ts";
  import type { Label } from "../../../rules/index.ts";
  import Section from "../../controls/Section.svelte";
  import { t } from "../../host/index.ts";
  import { percent } from "./figures.ts";
  import Meters from "./Meters.svelte";

  let { result, most }: { result: Forecast; most: number } = $props();

  const WAYS = ["evaded", "denied", "cutShort"] as const;
  const labelOf = (who: string, name: Label): string =>
    t("forecast.leftOut.feature", { creature: who, feature: typeof name === "string" ? name : t(name.key) });

  const blows = $derived(
    result.blows.slice(0, most).map(({ who, name, hp }, at, [worst]) => ({
      id: String(at),
      label: labelOf(who, name),
      share: hp / (worst?.hp ?? hp),
      value: t("forecast.danger.hp", { hp: hp.toFixed(1) }),
    })),
  );
  const foils = $derived(
    result.foils.slice(0, most).map(({ who, name, made, evaded, denied, cutShort }, at) => {
      const share = (evaded + denied + cutShort) / made;
      return { id: String(at), label: labelOf(who, name), share, value: percent(share) };
    }),
  );
  const ways = $derived(
    Object.fromEntries(WAYS.map((way) => [way, result.foils.reduce((sum, each) => sum + each[way], 0).toFixed(1)])),
  );
</script>

{#if blows.length > 0}
  <Section title={t("forecast.blows.name")} tip={t("forecast.blows.hint")}>
    <div class="wl-small" style:--meter="1.75rem"><Meters rows={blows} colour="var(--wl-hp)" /></div>
  </Section>
{/if}
<Section title={t("forecast.foils.name")} tip={t("forecast.foils.hint")}>
  <div class="wl-small" style:--meter="1.75rem"><Meters rows={foils} colour="var(--wl-hero)" /></div>
  <p class="wl-small wl-dim">
    {#if foils.length > 0}{t("forecast.foils.ways", ways)}{/if}
    {t("forecast.foils.defended", { share: percent(result.play.defendedShare) })}
  </p>
</Section>
