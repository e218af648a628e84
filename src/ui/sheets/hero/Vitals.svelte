<script lang="ts">
  import { poolMaxOf, RISK_TRACKS, roomOn, statOf, trackOf, TRACKS, TUNING } from "../../../rules/index.ts";
  import { tip } from "../../controls/tip.ts";
  import TokenPool from "../../widgets/TokenPool.svelte";
  import Track from "../../widgets/Track.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import Marks from "./Marks.svelte";
  import type { HeroView } from "./view.ts";

  let { view }: { view: HeroView } = $props();

  /** Their full names do not fit a third of the sheet, and are in their tooltips. */
  const SHORTENED = ["armor", "shreddedArmor"];

  const { hero } = $derived(view);

  /** Tracks with a mark, and those that the hero's own abilities can mark. */
  const risks = $derived(
    RISK_TRACKS.filter(
      (track) =>
        hero.risks[track] > 0 || hero.items.some(({ ability }) => ability?.roll === "power" && ability.risk === track),
    ),
  );
</script>

{#snippet gauge(name: string, value: number, max: number, left = false)}
  <span class="heading" {@attach tip(wordTip("gauge", name))}>
    <span class="wl-label wl-clip">{SHORTENED.includes(name) ? t(`hero.short.${name}`) : wordName("gauge", name)}</span>
    <span class="wl-small wl-dim"><b>{value}</b>{t(left ? "kit.leftOf" : "hero.outOf", { max })}</span>
  </span>
{/snippet}

{#snippet pool(name: "stamina" | "momentum" | "hope", max: number, size: string)}
  <TokenPool
    shape={name}
    {size}
    {max}
    most={20}
    label={wordName("gauge", name)}
    tip={wordTip("gauge", name)}
    value={hero[name].value}
    onchange={view.setter(name)}
  />
{/snippet}

<section class="vitals" aria-label={t("hero.vitals")}>
  <div class="stamina">
    {@render gauge("stamina", hero.stamina.value, statOf(hero, "staminaMax"))}
    <span class="wl-grow wl-row">{@render pool("stamina", statOf(hero, "staminaMax"), "0.875rem")}</span>
    <span class="wl-small wl-dim" {@attach tip(wordTip("stat", "refresh"))}>
      {t("hero.refresh", { refresh: statOf(hero, "refresh") })}
    </span>
  </div>

  {#each TRACKS as track (track)}
    {const { marked, max } = $derived(trackOf(hero, track))}
    <div class="cell">
      <!-- HP and armor are drawn as what is left, and Stress as what is marked. -->
      {@render gauge(track, track === "stress" ? marked : roomOn(hero, track), max, track !== "stress" && max > 0)}
      {#if max > 0}
        <Track bare {track} {marked} {max} onchange={view.setter(track)} />
      {:else if track === "armor"}<span class="wl-small wl-dim">{t("hero.noArmor")}</span>{/if}
    </div>
  {/each}

  {#each ["momentum", "hope"] as const as name (name)}
    <div class="cell">
      {@render gauge(name, hero[name].value, poolMaxOf(hero, name))}
      {@render pool(name, poolMaxOf(hero, name), "0.875rem")}
    </div>
  {/each}

  {#each risks as track (track)}
    <div class="cell">
      {@render gauge(track, hero.risks[track], TUNING.risksToCondition)}
      <Track bare {track} marked={hero.risks[track]} max={TUNING.risksToCondition} onchange={view.setter(track)} />
    </div>
  {/each}

  <!-- Beside a Risk track that starts a row, or else on a row of its own. -->
  <div class="marks" style:grid-column-start={risks.length === 2 ? 2 : 1}><Marks {view} /></div>
</section>

<style>
  .vitals {
    display: grid;
    flex: none;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.25rem 0.5rem;
    padding: 0.4rem 0.75rem;
  }

  .stamina {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  .stamina b {
    color: var(--wl-stamina);
    font-size: 1.25rem;
    line-height: 1;
  }

  .cell {
    display: flex;
    flex-direction: column;
    gap: 1px;
  }

  .heading {
    display: flex;
    align-items: baseline;
    gap: 0.3rem;
    line-height: 1.15;
    white-space: nowrap;
  }

  .wl-label {
    letter-spacing: 0.02em;
  }

  b {
    color: var(--wl-ink);
    font-size: var(--wl-text);
  }

  .marks {
    grid-column-end: -1;
    align-self: center;
  }
</style>
