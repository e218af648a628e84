<script lang="ts">
  import {
    type Advance,
    advancesOf,
    currentCallingOf,
    entersTier,
    type LevelChoice,
    nextLevel,
    picksOpenTo,
    statOf,
    suggestLevel,
    takeLevel,
    tierOf,
  } from "../../../../rules/index.ts";
  import Button from "../../../controls/Button.svelte";
  import TextField from "../../../controls/TextField.svelte";
  import { t } from "../../../host/index.ts";
  import { signed, wordName, wordTip } from "../../../widgets/words.ts";
  import AbilityChoice from "./AbilityChoice.svelte";
  import Cards from "./Cards.svelte";
  import { entriesOf } from "./catalog.ts";
  import { type Draft, draftOf, keepDraft } from "./draft.ts";
  import GearChoice from "./GearChoice.svelte";
  import Steps, { type GuideProps } from "./Steps.svelte";

  let { hero, shelf, ...frame }: GuideProps = $props();

  const { catalog } = $derived(shelf);
  const level = $derived(hero.level + 1);
  const draft = $derived(draftOf(hero, "level") ?? {});
  const keep = (changes: Draft): void => keepDraft(hero, "level", changes);
  const steps = $derived(
    entersTier(hero) ? (["talent", "advance", "newGear"] as const) : (["talent", "advance"] as const),
  );

  const calling = $derived(currentCallingOf(hero, catalog));
  const suggested = $derived(suggestLevel(hero, catalog));
  const open = $derived(picksOpenTo(hero, calling, level, catalog));
  // The hero or the calling may have changed while the draft waited.
  const choice: LevelChoice = $derived({
    advance: advancesOf(hero).find((each) => each === draft.advance) ?? suggested.advance,
    picks: (draft.picks ?? suggested.picks).filter((uuid) => open.includes(uuid)),
    experience: draft.experience ?? "",
    gear: draft.gear ?? suggested.gear,
  });
  const after = $derived(takeLevel(hero, choice, catalog));

  /** With gear and perks counted in, as the sheet shows them. */
  function wordsFor(one: Advance): Record<string, string | number> {
    const grown = { ...hero, ...nextLevel(hero, one) };
    if (one === "hp" || one === "stress" || one === "stamina") {
      return { name: wordName("gauge", one), from: statOf(hero, `${one}Max`), to: statOf(grown, `${one}Max`) };
    }
    return { name: wordName("trait", one), from: signed(statOf(hero, one)), to: signed(statOf(grown, one)) };
  }

  const missing = (step: string): string | null =>
    step === "talent" && choice.picks.length === 0 && open.length > 0 ? t("growth.choose", { count: 1 }) : null;
  const pick = (picks: string[]): void => keep({ picks });
</script>

<Steps
  {...frame}
  {hero}
  {after}
  {steps}
  {missing}
  guide="level"
  title={t(entersTier(hero) ? "growth.levelAndTier" : "hero.level", { level, tier: tierOf({ level }) })}
  finish={t("growth.reach", { level })}
>
  {#snippet children(step)}
    {#if step === "advance"}
      <div class="wl-fields" style:--field="11rem" style:--wl-control="4rem">
        {#each advancesOf(hero) as one (one)}
          <Button
            aria-pressed={choice.advance === one}
            mark={choice.advance === one ? "check" : undefined}
            onclick={() => keep({ advance: one })}
          >
            <span>{t("growth.raise", wordsFor(one))}<br /><small class="wl-dim">{t(`growth.use.${one}`)}</small></span>
          </Button>
        {/each}
      </div>
      {#if entersTier(hero)}
        <TextField
          label={t("growth.newExperience")}
          placeholder={t("growth.experienceExample")}
          tip={wordTip("term", "experience")}
          value={choice.experience}
          onchange={(experience) => keep({ experience })}
        />
      {/if}
    {:else if step === "newGear"}
      <GearChoice
        before={hero}
        {after}
        {shelf}
        tier={tierOf({ level })}
        chosen={choice.gear}
        suggested={suggested.gear}
        onchange={(gear) => keep({ gear })}
      />
    {:else if calling}
      {#if open.length === 0}<p>{t("growth.allLearned")}</p>{/if}
      <AbilityChoice
        {hero}
        {calling}
        {level}
        {shelf}
        most={1}
        chosen={choice.picks}
        suggested={suggested.picks}
        onchange={pick}
      />
    {:else}
      <p class="wl-notice">{t("growth.uncalled")}</p>
      <Cards entries={entriesOf(shelf, open)} chosen={choice.picks} onchange={pick} />
    {/if}
  {/snippet}
</Steps>
