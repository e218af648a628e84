<script lang="ts">
  import {
    EXPERIENCE_BONUS,
    gearOfTier,
    hasGear,
    hasTraits,
    isGranted,
    itemsIn,
    picksDueOf,
    picksOpenTo,
    startHero,
    STARTING_EXPERIENCES,
    suggestPicks,
    tierOf,
  } from "../../../../rules/index.ts";
  import Chip from "../../../controls/Chip.svelte";
  import TextField from "../../../controls/TextField.svelte";
  import { t } from "../../../host/index.ts";
  import { wordTip } from "../../../widgets/words.ts";
  import { lineOf } from "../lines.ts";
  import AbilityChoice from "./AbilityChoice.svelte";
  import Cards from "./Cards.svelte";
  import { offeredOf } from "./catalog.ts";
  import { type Draft, draftOf, keepDraft, withCalling } from "./draft.ts";
  import GearChoice from "./GearChoice.svelte";
  import Steps, { type GuideProps } from "./Steps.svelte";
  import TokenChoice from "./TokenChoice.svelte";
  import { hasOwnToken, suggestToken } from "./tokens.ts";
  import TraitChoice from "./TraitChoice.svelte";

  /** Makes a blank hero, or gives an older one a calling. It asks only for what the hero lacks. */
  let { hero, shelf, ...frame }: GuideProps = $props();

  const { catalog } = $derived(shelf);
  const draft = $derived(draftOf(hero, "making") ?? {});
  const keep = (changes: Draft): void => keepDraft(hero, "making", changes);

  const origins = $derived(offeredOf(shelf, "origin"));
  const asks = $derived({
    calling: true,
    origin: origins.length > 0 && !hero.items.some(({ kind }) => kind === "origin"),
    traits: !hasTraits(hero),
    gear: !hasGear(hero),
    abilities: true,
    token: !hasGear(hero) || !hasOwnToken(hero),
  });
  const STEPS = ["calling", "origin", "traits", "gear", "abilities", "token"] as const;
  const steps = $derived(STEPS.filter((step) => asks[step]));

  const calling = $derived(itemsIn(catalog, [draft.calling ?? ""]).find((item) => item.kind === "calling"));
  const due = $derived(calling ? picksDueOf(hero, calling, catalog) : 0);
  const suggested = $derived({
    picks: calling ? suggestPicks(hero, calling, hero.level, due, catalog) : [],
    gear: calling ? gearOfTier(calling, tierOf(hero)) : [],
  });
  const open = $derived(calling ? picksOpenTo(hero, calling, hero.level, catalog) : []);
  // The hero or the calling may have changed while the draft waited.
  const picks = $derived((draft.picks ?? suggested.picks).filter((uuid) => open.includes(uuid)).slice(0, due));
  const gear = $derived(asks.gear ? (draft.gear ?? suggested.gear) : []);
  const experiences = $derived(draft.experiences ?? Array<string>(STARTING_EXPERIENCES).fill(""));
  const face = $derived({
    name: draft.name ?? hero.name,
    img: draft.img ?? (hasOwnToken(hero) ? hero.img : suggestToken(hero)),
  });
  const after = $derived.by(() => {
    if (!calling || !draft.calling) return { ...hero, ...face };
    const chosen = {
      ...(asks.origin && { origin: draft.origin }),
      ...(asks.traits && { traits: draft.traits, experiences }),
    };
    return startHero(hero, { ...face, ...chosen, calling: draft.calling, picks, gear }, catalog);
  });

  function missing(step: (typeof STEPS)[number]): string | null {
    if (step === "calling") return calling ? null : t("growth.chooseCalling");
    if (step === "origin") return catalog[draft.origin ?? ""] ? null : t("growth.chooseOrigin");
    return step === "abilities" && picks.length < due ? t("growth.choose", { count: due - picks.length }) : null;
  }
</script>

<Steps
  {...frame}
  {hero}
  {after}
  {steps}
  {missing}
  guide="making"
  title={t(asks.gear ? "growth.title.making" : "growth.adopt")}
  finish={t("growth.finish")}
>
  {#snippet children(step)}
    {#if step === "calling"}
      <Cards
        entries={offeredOf(shelf, "calling")}
        chosen={[draft.calling ?? ""]}
        onchange={([uuid = ""]) => keep(withCalling(uuid))}
      >
        {#snippet children({ item })}
          {#if item.kind === "calling"}
            {const granted = $derived(item.abilities.filter(({ role, level }) => isGranted(role) && level === 1))}
            {#if item.answer}<b>{item.answer}</b>{/if}
            <span class="wl-row">
              {#each itemsIn( catalog, granted.map(({ uuid }) => uuid) ) as feature (feature.id)}
                <Chip tip={{ title: feature.name, text: lineOf(feature) }}>{feature.name}</Chip>
              {/each}
            </span>
          {/if}
        {/snippet}
      </Cards>
    {:else if step === "origin"}
      <Cards entries={origins} chosen={[draft.origin ?? ""]} onchange={([origin]) => keep({ origin })} />
    {:else if step === "traits"}
      <TraitChoice traits={after.traits} onchange={(traits) => keep({ traits })} />
      <div class="wl-fields" style:--field="17rem">
        {#each experiences as name, index (index)}
          <TextField
            label={t("growth.experience", { number: index + 1, bonus: EXPERIENCE_BONUS })}
            placeholder={t("growth.experienceExample")}
            tip={wordTip("term", "experience")}
            value={name}
            onchange={(typed) => keep({ experiences: experiences.with(index, typed) })}
          />
        {/each}
      </div>
    {:else if step === "gear"}
      {#if !after.items.some(({ kind }) => kind === "weapon")}<p class="wl-notice">{t("growth.unarmed")}</p>{/if}
      <GearChoice
        before={hero}
        {after}
        {shelf}
        tier={tierOf(hero)}
        chosen={gear}
        suggested={suggested.gear}
        onchange={(chosen) => keep({ gear: chosen })}
      />
    {:else if step === "token"}
      <TextField title required label={t("hero.name")} value={face.name} onchange={(name) => keep({ name })} />
      <TokenChoice img={face.img} size="4rem" onchange={(img) => keep({ img })} />
    {:else if calling}
      <p>{due > 0 ? t("growth.pick", { count: due }) : t(open.length > 0 ? "growth.noPicks" : "growth.noneOffered")}</p>
      <AbilityChoice
        {hero}
        {calling}
        {shelf}
        level={hero.level}
        most={due}
        chosen={picks}
        suggested={suggested.picks}
        onchange={(chosen) => keep({ picks: chosen })}
      />
    {/if}
  {/snippet}
</Steps>
