<script lang="ts">
  import {
    type Command,
    edgeOf,
    type Hero,
    netEdge,
    priceOf,
    reactionEdgeOf,
    refusalOf,
    rollModifierOf,
    signsIn,
    signsOf,
    statOf,
    type Trait,
    TRAITS,
    TUNING,
    turnOf,
    wayOutOf,
  } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import NumberField from "../../controls/NumberField.svelte";
  import Segmented from "../../controls/Segmented.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import { signed, wordName, wordTip } from "../../widgets/words.ts";
  import Frame from "../frame/Frame.svelte";
  import { seat, t } from "../../host/index.ts";
  import StaminaCost from "./StaminaCost.svelte";
  import Chance from "./Chance.svelte";
  import { draft } from "./draft.svelte.ts";
  import { noHelp } from "./help.ts";
  import Claims from "./Claims.svelte";
  import HelpChoices from "./HelpChoices.svelte";
  import { onOwnTurn, takingTurn } from "../../widgets/own-turn.ts";
  import Warnings from "./Warnings.svelte";
  import WayOut from "./WayOut.svelte";

  /** With no trait it is an Interact that needs no roll (T3). */
  let { hero: given, trait: clicked }: { hero: Hero; trait: Trait | null } = $props();

  const STAKES = ["stake", "reaction", "colour"] as const;

  // svelte-ignore state_referenced_locally (each click makes a new draft)
  const form = draft.choices({
    trait: clicked,
    stake: "stake" as (typeof STAKES)[number],
    effort: TUNING.efforts[0] as number,
    difficulty: undefined as number | undefined,
    help: noHelp(),
    unrelated: false,
  });
  const { trait, stake, effort, help, unrelated } = $derived(form);
  /** An effect's own Difficulty is that of the roll to end it. */
  const fixed = $derived(trait && stake === "stake" && !unrelated && wayOutOf(seat.table, given, trait)?.difficulty);
  const difficulty = $derived(fixed || form.difficulty);

  // The odds show as it is typed. Showing them on leaving the field would move whatever is being clicked.
  let typed = $state<string | null>(null);
  const toMeet = $derived(Number(typed ?? difficulty));

  const inFight = $derived(seat.table.fight !== null);
  const counts = $derived(!trait || stake === "stake");
  const first = $derived(counts ? takingTurn(seat.table, given) : undefined);
  const { table, hero } = $derived(first ? onOwnTurn(seat.table, given) : { table: seat.table, hero: given });
  const command: Command = $derived(
    trait
      ? {
          type: "actionRoll",
          hero: hero.id,
          trait,
          difficulty,
          effort,
          ...help,
          reaction: stake === "reaction",
          colour: stake === "colour",
          unrelated,
        }
      : { type: "interact", hero: hero.id, effort },
  );
  const price = $derived(priceOf({ power: effort, complex: false, charge: 0 }, hero.stamina.value));

  const traits = $derived([
    ...(inFight ? [{ value: null, label: t("roll.noRoll") }] : []),
    ...TRAITS.map((value) => ({ value, label: `${wordName("trait", value)} ${signed(statOf(hero, value))}` })),
  ]);
  const efforts = TUNING.efforts.map((value) => ({
    value,
    label: t(`roll.effort.cost${value}`),
    tip: t("roll.stamina", { count: value }),
  }));
</script>

<Frame
  {command}
  {table}
  focus
  creature={hero}
  title={t(inFight && counts ? "roll.interact" : "roll.actionRoll")}
  oncancel={draft.close}
>
  <p class="wl-small">{t(trait ? "roll.actionRollHint" : "roll.interactHint")}</p>
  <div class="wl-fields" style:--field="8rem">
    <SelectField label={t("roll.trait")} options={traits} value={trait} onchange={(value) => (form.trait = value)} />
    {#if trait && !fixed}
      <NumberField
        label={wordName("stat", "difficulty")}
        tip={wordTip("stat", "difficulty")}
        placeholder={t("roll.gmWillSay")}
        value={difficulty ?? null}
        min={1}
        onchange={(value) => (form.difficulty = value)}
        ontype={(text) => (typed = text)}
        onclear={() => (form.difficulty = undefined)}
      />
    {/if}
  </div>
  {#if inFight && counts}
    <div class="wl-field wl-small">
      <span class="wl-label">{t("roll.effort.label")}</span>
      <Segmented
        label={t("roll.effort.label")}
        options={efforts}
        value={effort}
        onchange={(value) => (form.effort = value)}
      />
    </div>
  {/if}
  {#if trait}
    {#if counts}<WayOut {hero} {trait} bind:unrelated={form.unrelated} />{/if}
    <Claims {hero} {trait} reaction={stake === "reaction"} bind:help={form.help} />
    <HelpChoices {hero} reaction={stake === "reaction"} bind:help={form.help} />
    <div class="wl-stack">
      <Segmented
        label={t("roll.stake.label")}
        options={STAKES.map((value) => ({ value, label: t(`roll.stake.${value}`), tip: t(`roll.stake.${value}Hint`) }))}
        value={stake}
        onchange={(value) => (form.stake = value)}
      />
    </div>
  {/if}

  {#snippet outcome()}
    {#if trait && toMeet}
      <Chance
        {hero}
        modifier={rollModifierOf(seat.table, hero, trait, help, stake === "reaction")}
        advantage={counts
          ? edgeOf(seat.table, hero, undefined, ...signsIn(hero, help), ...signsOf(hero, trait))
          : stake === "reaction"
            ? reactionEdgeOf(hero, ...signsIn(hero, help))
            : netEdge(signsIn(hero, help))}
        difficulty={toMeet}
      />
    {/if}
    {#if inFight && counts}<StaminaCost {hero} stamina={price.stamina} />{/if}
  {/snippet}

  {#snippet warnings()}
    {#if inFight && counts && !refusalOf(table, command)}
      <Warnings {table} {first} {hero} winds={price.winds} losesSetup={turnOf(table, hero)?.setup} />
    {/if}
  {/snippet}

  {#snippet buttons()}
    <Button onclick={draft.close}>{t("kit.cancel")}</Button>
    <CommandButton variant="primary" {first} {command} ondone={draft.close}>
      {trait
        ? t("roll.rollTrait", {
            trait: wordName("trait", trait),
            bonus: signed(rollModifierOf(seat.table, hero, trait, help, stake === "reaction")),
          })
        : t("roll.interact")}
    </CommandButton>
  {/snippet}
</Frame>
