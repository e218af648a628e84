<script lang="ts">
  import { untrack } from "svelte";
  import {
    aimAt,
    allOf,
    type CommandOf,
    costsOf,
    fighterOf,
    type Hero,
    type Id,
    type Point,
    quoteOf,
    refusalOf,
    removableConditions,
    statOf,
    usableOf,
  } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import Choices from "../../controls/Choices.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import Stepper from "../../controls/Stepper.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { conditionName, conditionTip, signed, wordName, wordTip } from "../../widgets/words.ts";
  import Frame from "../frame/Frame.svelte";
  import Line from "../frame/Line.svelte";
  import { labelText, seat, t } from "../../host/index.ts";
  import StaminaCost from "./StaminaCost.svelte";
  import { draft } from "./draft.svelte.ts";
  import { knows, noHelp } from "./help.ts";
  import Claims from "./Claims.svelte";
  import HelpChoices from "./HelpChoices.svelte";
  import More from "./More.svelte";
  import Odds from "./Odds.svelte";
  import { onOwnTurn, takingTurn } from "../../widgets/own-turn.ts";
  import Targets from "./Targets.svelte";
  import { describe, heroVoice } from "./voice.ts";
  import Warnings from "./Warnings.svelte";

  let { hero: given, ability: id }: { hero: Hero; ability: string } = $props();

  function pointedAt(): Id[] | undefined {
    const usable = usableOf(seat.table, given, id);
    return (usable && aimAt(seat.table, given, usable.ability, seat.targets)) ?? undefined;
  }

  const form = draft.choices({
    /** Undefined leaves them to the engine's suggestion, which follows the tokens as they move. */
    targets: untrack(pointedAt),
    at: undefined as Point | undefined,
    wantedCharge: 0,
    help: noHelp(),
    conditions: [] as string[],
    colour: false,
  });
  const { targets, at, wantedCharge, help, conditions, colour } = $derived(form);

  const isAction = $derived(["action", "setup"].includes(usableOf(seat.table, given, id)?.ability.kind ?? ""));
  const first = $derived(isAction && !colour ? takingTurn(seat.table, given) : undefined);
  const { table, hero } = $derived(first ? onOwnTurn(seat.table, given) : { table: seat.table, hero: given });

  const plain: CommandOf<"use"> = $derived({ type: "use", hero: hero.id, ability: id });
  const charge = $derived(Math.min(wantedCharge, quoteOf(table, plain)?.mostCharge ?? 0));
  const present = $derived(targets?.filter(knows));
  const command = $derived({ ...plain, ...help, targets: present, at, charge, conditions, colour });
  const quote = $derived(quoteOf(table, command));
  const refused = $derived(refusalOf(table, command) !== null);
  const ability = $derived(quote?.usable.ability);
  const name = $derived(quote ? labelText(quote.usable.name) : (hero.items.find((item) => item.id === id)?.name ?? ""));
  const inFight = $derived(seat.table.fight !== null);

  const curable = $derived.by(() => {
    const cure = ability?.effects.find(({ kind }) => kind === "recover");
    const patients = cure?.to === "self" ? [hero] : allOf(seat.table, quote?.targets ?? [], fighterOf);
    return cure ? [...new Set(patients.flatMap(removableConditions))] : [];
  });
  const helped = $derived(colour || help.advantage !== 0 || help.experiences.length + help.aspects.length > 0);
  const otherCosts = $derived(
    ability && !colour ? costsOf(ability, heroVoice(hero)).filter(({ gauge }) => gauge !== "stamina") : [],
  );

  let main: { press(): void } | undefined = $state();

  /** A click on the map is enough, unless there is a warning of being Winded to read first. */
  function go(): void {
    if (!quote?.winds) main?.press();
  }

  const verb = $derived.by(() => {
    if (ability?.roll === "power") return t("roll.rollDice", { count: quote?.dice ?? 0 });
    if (ability?.roll !== "action") return t("prompts.use", { name: brief(name) });
    return t("roll.rollTrait", { trait: wordName("trait", ability.trait), bonus: signed(statOf(hero, ability.trait)) });
  });
</script>

<Frame
  {command}
  {table}
  focus
  creature={hero}
  title={name || hero.name}
  subtitle={quote ? `${describe(quote.usable, hero)} ${quote.usable.ability.manual}` : undefined}
  img={quote?.usable.img || undefined}
  oncancel={draft.close}
>
  {#if quote && ability}
    {#if ability.targets.who !== "self"}
      <Targets
        user={hero}
        {ability}
        value={quote.targets}
        onchange={(ids) => ([form.targets, form.at] = [ids, undefined])}
        aiming={{ at, onpoint: (point) => (form.at = point), onaimed: go, oncancel: draft.close }}
      />
    {/if}
    {#if curable.length > 1}
      <Choices
        label={t("roll.removeFirst")}
        options={curable.map((value) => ({ value, label: conditionName(value), tip: conditionTip(value) }))}
        value={conditions}
        onchange={(chosen) => (form.conditions = chosen)}
      />
    {/if}
    {#if ability.roll === "power"}
      <div class="wl-stack wl-aside" style:gap="0.3rem">
        {#if quote.mostCharge > 0 && !colour}
          <Line label={wordName("term", "charge")} note={t("roll.chargeNote")} tip={wordTip("term", "charge")}>
            <Stepper
              label={wordName("term", "charge")}
              value={charge}
              max={quote.mostCharge}
              onchange={(value) => (form.wantedCharge = value)}
            />
          </Line>
        {/if}
        <Odds dice={quote.dice} {inFight} />
      </div>
    {/if}
    {#if ability.roll !== "none"}
      <Claims {hero} trait={ability.roll === "action" ? ability.trait : null} reaction={false} bind:help={form.help} />
      <More inUse={helped}>
        <HelpChoices {hero} power={ability.roll === "power"} bind:help={form.help} />
        <span class="wl-small">
          <Toggle
            label={t("roll.stake.colour")}
            tip={t("roll.stake.colourHint")}
            checked={colour}
            onchange={(on) => (form.colour = on)}
          />
        </span>
      </More>
    {/if}
  {/if}

  {#snippet warnings()}
    {#if quote && !refused}
      {const edge = $derived(quote.advantage > 0 ? "advantage" : "disadvantage")}
      {const hasEdge = $derived(quote.advantage !== 0 && ability?.roll !== "none")}
      {#if hasEdge || (quote.complex && inFight)}
        <div class="wl-row" style:gap="0.25rem">
          {#if quote.complex && inFight}
            <Chip tone="warning" tip={wordTip("term", "complex")}>{wordName("term", "complex")}</Chip>
          {/if}
          {#if hasEdge}<Chip tone="accent" tip={wordTip("term", edge)}>{wordName("term", edge)}</Chip>{/if}
        </div>
      {/if}
      <Warnings {table} {hero} {first} winds={quote.winds} losesSetup={quote.losesSetup} />
    {/if}
  {/snippet}

  {#snippet outcome()}
    {#if otherCosts.length > 0}
      <div class="wl-row" style:gap="0.25rem">
        {#each otherCosts as { gauge, text } (gauge)}<Chip shape={gauge}>{text}</Chip>{/each}
      </div>
    {/if}
    {#if quote?.stamina}<StaminaCost {hero} stamina={quote.stamina} />{/if}
  {/snippet}

  {#snippet buttons()}
    <Button onclick={draft.close}>{t("kit.cancel")}</Button>
    <CommandButton
      bind:this={main}
      variant="primary"
      {first}
      {command}
      ondone={ability?.roll === "power" && !colour ? draft.rolled : draft.close}
    >
      {verb}
    </CommandButton>
  {/snippet}
</Frame>
