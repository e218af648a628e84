<script lang="ts">
  import { RISK_TRACKS, TOP_LEVEL, TRAITS, TUNING } from "../../../rules/index.ts";
  import NumberField from "../../controls/NumberField.svelte";
  import Section from "../../controls/Section.svelte";
  import Track from "../../widgets/Track.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import GainLevel from "./growth/GainLevel.svelte";
  import type { HeroView } from "./view.ts";

  let { view }: { view: HeroView } = $props();

  const { hero, save } = $derived(view);

  const MAXIMUMS = [
    ["stamina", 0],
    ["momentum", 0],
    ["hope", 0],
    ["hp", 1],
    ["stress", 0],
    ["armor", 0],
  ] as const;
</script>

<div class="wl-row">
  <p class="wl-small wl-dim wl-grow">{t("hero.numbers.hint")}</p>
  {#if view.plays && hero.awarded <= hero.level}<GainLevel {view} />{/if}
</div>

<Section title={t("hero.traits")}>
  <div class="wl-fields" style:--field="6rem">
    {#each TRAITS as trait (trait)}
      <NumberField
        label={wordName("trait", trait)}
        tip={wordTip("trait", trait)}
        value={hero.traits[trait]}
        min={-20}
        max={20}
        onchange={(value) => save({ traits: { [trait]: value } })}
      />
    {/each}
  </div>
</Section>

<Section title={t("hero.numbers.maximums")}>
  <div class="wl-fields" style:--field="6rem">
    {#each MAXIMUMS as [gauge, min] (gauge)}
      <NumberField
        label={wordName("gauge", gauge)}
        tip={wordTip("gauge", gauge)}
        value={hero[gauge].max}
        {min}
        max={40}
        onchange={(max) => save({ [gauge]: { max } })}
      />
    {/each}
  </div>
</Section>

<Section title={t("hero.numbers.others")}>
  <div class="wl-fields" style:--field="6rem">
    <NumberField
      label={wordName("term", "level")}
      tip={wordTip("term", "level")}
      value={hero.level}
      min={1}
      max={TOP_LEVEL}
      onchange={(level) => save({ level })}
    />
    {#if seat.isGM}
      <NumberField
        label={t("growth.awarded")}
        tip={t("growth.awardedHint")}
        value={Math.max(hero.awarded, hero.level)}
        min={hero.level}
        max={TOP_LEVEL}
        onchange={(awarded) => save({ awarded })}
      />
    {/if}
    {#each ["refresh", "speed", "evasion"] as const as stat (stat)}
      <NumberField
        label={wordName("stat", stat)}
        tip={wordTip("stat", stat)}
        value={hero[stat]}
        onchange={(value) => save({ [stat]: value })}
      />
    {/each}
    {#each ["major", "severe"] as const as stat (stat)}
      <NumberField
        label={wordName("severity", stat)}
        tip={wordTip("stat", stat)}
        value={hero.thresholds[stat]}
        min={1}
        max={999}
        onchange={(value) => save({ thresholds: { [stat]: value } })}
        onclear={() => save({ thresholds: { [stat]: null } })}
      />
    {/each}
  </div>
</Section>

<Section title={t("hero.numbers.risks")} tip={wordTip("term", "risk")}>
  <div class="wl-fields" style:--field="9rem">
    {#each RISK_TRACKS as track (track)}
      <div class="wl-field">
        <span class="wl-label">{wordName("gauge", track)}</span><Track
          bare
          {track}
          marked={hero.risks[track]}
          max={TUNING.risksToCondition}
          onchange={view.setter(track)}
        />
      </div>
    {/each}
  </div>
</Section>
