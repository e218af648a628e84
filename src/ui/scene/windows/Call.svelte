<script lang="ts">
  import { untrack } from "svelte";
  import {
    bestTraitOf,
    CALL_KINDS,
    calledDifficultyOf,
    callOddsOf,
    complicationFor,
    hostileAspectsOf,
    type Id,
    idsOf,
    longestWaiting,
    standingHeroes,
    TRAITS,
    usualDifficultyOf,
  } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import Choices from "../../controls/Choices.svelte";
  import { discardDraft, keptDraft } from "../../controls/drafts.ts";
  import NumberField from "../../controls/NumberField.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Segmented from "../../controls/Segmented.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { signed, wordName, wordOptions } from "../../widgets/words.ts";
  import { DIFFICULTIES } from "../../fight/roll/difficulties.ts";
  import { percent } from "../../fight/roll/percent.ts";
  import { listText, seat, t } from "../../host/index.ts";
  import type { CallLink } from "./links.ts";
  import Page from "./Page.svelte";

  /** The GM calls for a roll (R6, R8). `given` is what a link or a hero's line filled in. */
  let { given, close }: { given: CallLink | undefined; close: () => void } = $props();

  const { table } = $derived(seat);
  const first = untrack(() => given);
  const key = `call ${JSON.stringify(first)}`;
  const form = keptDraft<CallLink & { leader?: Id }>(() => key, {
    kind: undefined,
    heroes: undefined,
    leader: undefined,
    traits: undefined,
    difficulty: undefined,
    secret: undefined,
    stake: undefined,
    ...first,
  });
  const { kind = "action", traits = [], secret = false } = $derived(form);
  const difficulty = $derived(form.difficulty ?? usualDifficultyOf(table));

  const standing = $derived(standingHeroes(table));
  const isCalled = (id: Id): boolean => table.flow.calls.some(({ heroes }) => heroes.includes(id));
  const waiting = $derived(longestWaiting(table));
  const suggested = $derived(waiting.find(({ id }) => !isCalled(id)));
  const owing = $derived(kind === "reaction" ? undefined : table.scene?.complications[0]);
  const usual = $derived(kind === "action" ? [owing?.hero ?? suggested?.id] : idsOf(standing));
  const heroes = $derived(standing.filter(({ id }) => (form.heroes ?? usual).includes(id)));
  const leaders = $derived([form.leader, owing?.hero, ...idsOf(waiting), ...idsOf(heroes)]);
  const leader = $derived(kind === "group" ? (leaders.find((id) => id && idsOf(heroes).includes(id)) ?? null) : null);
  const ordered = $derived(heroes.toSorted((a, b) => Number(b.id === leader) - Number(a.id === leader)));

  // The roll will be spent on a complication whatever it is called, so that is what is at stake.
  const faced = $derived(kind === "reaction" ? undefined : complicationFor(table, ordered[0]?.id ?? ""));
  const stake = $derived(form.stake ?? faced?.text ?? "");
  const hostile = $derived(hostileAspectsOf(table));
  const call = $derived({ kind, leader, support: 0, difficulty: calledDifficultyOf(table, difficulty) });

  function finish(): void {
    discardDraft(key);
    close();
  }
</script>

<Page>
  <div class="wl-stack" style:gap="0.25rem">
    <Segmented
      label={t("call.sort")}
      value={kind}
      options={CALL_KINDS.map((value) => ({ value, label: t(`call.kind.${value}`) }))}
      onchange={(value) => (form.kind = value)}
    />
    <p class="wl-small wl-dim">{t(`call.kindHint.${kind}`)}</p>
  </div>
  {#if faced}<p class="wl-notice wl-small">{t("call.faces")}</p>{/if}
  <TextField
    label={t("call.stake")}
    placeholder={t("call.stakeHint")}
    value={stake}
    onchange={(text) => (form.stake = text)}
  />
  <div class="wl-stack" style:gap="0.25rem">
    <Choices
      label={t("call.who")}
      value={idsOf(heroes)}
      options={standing.map(({ id, name }) => ({ value: id, label: name }))}
      onchange={(ids) => (form.heroes = ids)}
    />
    {#if suggested && table.scene?.spotlit.length && kind !== "reaction"}
      <p class="wl-small wl-dim">{t("call.suggested", { name: suggested.name })}</p>
    {/if}
  </div>
  {#if leader}
    <div class="wl-field">
      <span class="wl-label">{t("call.leader")}</span>
      <Segmented
        label={t("call.leader")}
        value={leader}
        options={heroes.map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(id) => (form.leader = id)}
      />
    </div>
  {/if}
  <Choices
    label={t("call.traits")}
    value={traits}
    options={wordOptions("trait", TRAITS)}
    onchange={(chosen) => (form.traits = chosen)}
  />
  <div class="wl-field" style:gap="0.25rem">
    <div class="wl-row">
      <span class="wl-label wl-grow">{wordName("stat", "difficulty")}</span>
      <Toggle
        label={t("call.posted")}
        tip={t("call.postedHint")}
        checked={!secret}
        onchange={(on) => (form.secret = !on)}
      />
    </div>
    <div class="difficulty">
      <NumberField
        bare
        label={wordName("stat", "difficulty")}
        value={difficulty}
        min={1}
        onchange={(to) => (form.difficulty = to)}
      />
      <Segmented
        label={t("call.usual")}
        value={difficulty}
        options={DIFFICULTIES.map(({ name, difficulty }) => ({
          value: Number(difficulty),
          label: t(`roll.difficulty.${name}`, { difficulty }),
        }))}
        onchange={(to) => (form.difficulty = to)}
      />
    </div>
    {#if hostile.length > 0}
      <p class="wl-small wl-dim">{t("call.raised", { aspects: listText(hostile), difficulty: call.difficulty })}</p>
    {/if}
  </div>
  {#if traits.length > 0 && heroes.length > 0}
    <ul class="wl-card wl-stack" style:gap="0.25rem" aria-label={t("call.odds")}>
      {#each ordered as hero (hero.id)}
        {const trait = $derived(bestTraitOf(hero, traits))}
        {const { modifier, advantage, chance } = $derived(callOddsOf(table, call, hero, trait))}
        <li class="wl-row">
          <Portrait size="1.5rem" src={hero.img} name={hero.name} />
          <strong class="wl-grow wl-clip">{hero.name}</strong>
          {#if advantage !== 0}<Chip tone={advantage > 0 ? "hero" : "gm"}>
              {wordName("term", advantage > 0 ? "advantage" : "disadvantage")}
            </Chip>{/if}
          <span class="wl-dim">{wordName("trait", trait)} {signed(modifier)}</span>
          <span class="wl-value chance">{percent(chance ?? 0)}</span>
        </li>
      {/each}
    </ul>
  {/if}
  {#snippet buttons()}
    <Button onclick={finish}>{t("kit.cancel")}</Button>
    <CommandButton
      variant="primary"
      command={{ type: "callRoll", kind, heroes: idsOf(ordered), traits, difficulty, secret, stake }}
      ondone={finish}
    >
      {t("call.send")}
    </CommandButton>
  {/snippet}
</Page>

<style>
  .difficulty {
    display: grid;
    grid-template-columns: 2.75rem 1fr;
    align-items: center;
    gap: 0.375rem;
  }

  .chance {
    min-width: 2.75rem;
    text-align: end;
  }
</style>
