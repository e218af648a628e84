<script lang="ts">
  import {
    bestTraitOf,
    type Call,
    callOddsOf,
    type Hero,
    isStakeFor,
    statOf,
    type Trait,
  } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Menu from "../../controls/Menu.svelte";
  import Segmented from "../../controls/Segmented.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { signed, wordName } from "../../widgets/words.ts";
  import { noHelp } from "../../fight/roll/help.ts";
  import Claims from "../../fight/roll/Claims.svelte";
  import HelpChoices from "../../fight/roll/HelpChoices.svelte";
  import { percent } from "../../fight/roll/percent.ts";
  import WayOut from "../../fight/roll/WayOut.svelte";
  import { seat, t } from "../../host/index.ts";

  /** One hero's button for a called roll, with their best trait chosen. The GM has one for each hero. */
  let { call, hero }: { call: Call; hero: Hero } = $props();

  let chosen = $state<Trait | null>(null);
  let unrelated = $state(true);
  let help = $state.raw(noHelp());

  const trait = $derived(chosen ?? bestTraitOf(hero, call.traits));
  const { modifier, advantage, chance } = $derived(callOddsOf(seat.table, call, hero, trait, help));
  const words = $derived({ name: brief(hero.name), trait: wordName("trait", trait), bonus: signed(modifier) });
  const isNamed = $derived(seat.isGM || seat.myHeroes.length > 1);
  const hope = $derived(help.experiences.length + help.aspects.length);
  const notes = $derived([
    ...(advantage === 0 ? [] : [wordName("term", advantage > 0 ? "advantage" : "disadvantage")]),
    ...(hope > 0 ? [t("call.forHope", { count: hope })] : []),
  ]);
</script>

{#if isStakeFor(call, hero.id)}<WayOut {hero} {trait} bind:unrelated />{/if}
<Claims {hero} {trait} reaction={!isStakeFor(call, hero.id)} bind:help />
<div class="answer">
  <CommandButton
    small={seat.isGM}
    class="roll"
    variant={seat.isGM ? "plain" : "primary"}
    tip={chance === null ? null : t("roll.chance", { chance: percent(chance), difficulty: call.difficulty ?? 0 })}
    command={{ type: "answerCall", call: call.id, hero: hero.id, trait, unrelated, ...help }}
  >
    <span class="wl-grow">
      {t(isNamed ? "call.rollFor" : "roll.rollTrait", words)}
      {#if notes.length > 0}<small>{notes.join(" · ")}</small>{/if}
    </span>
    {#if chance !== null}<span class="wl-value">{percent(chance)}</span>{/if}
  </CommandButton>
  <Menu small label={t("call.optionsFor", words)} aria-label={t("call.optionsFor", words)} tip={t("call.optionsHint")}>
    {t("call.options")}
    {#snippet panel()}
      {#if call.traits.length > 1}
        <Segmented
          label={t("roll.trait")}
          value={trait}
          options={call.traits.map((value) => ({
            value,
            label: `${wordName("trait", value)} ${signed(statOf(hero, value))}`,
          }))}
          onchange={(value) => (chosen = value)}
        />
      {/if}
      <HelpChoices {hero} reaction={!isStakeFor(call, hero.id)} bind:help />
      {#if call.kind !== "reaction" && !call.forced}
        <CommandButton small command={{ type: "dropCall", call: call.id, hero: hero.id }}>
          {t("call.standBack")}
        </CommandButton>
      {/if}
    {/snippet}
  </Menu>
</div>

<style>
  .answer {
    display: flex;
    gap: 0.25rem;

    > :global(.roll) {
      flex: 1;
      min-width: 0;
      text-align: start;
    }

    > :global(.roll.wl-primary) {
      min-height: 2.25rem;
    }
  }

  small {
    display: block;
    font-size: 0.6875rem;
    font-weight: 400;
  }
</style>
