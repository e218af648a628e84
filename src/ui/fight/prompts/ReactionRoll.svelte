<script lang="ts">
  import {
    type Command,
    type Hero,
    isUnseenCause,
    reactionEdgeOf,
    rollModifierOf,
    signsIn,
    type WaitOf,
  } from "../../../rules/index.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { signed, wordName } from "../../widgets/words.ts";
  import Chance from "../roll/Chance.svelte";
  import { noHelp } from "../roll/help.ts";
  import Claims from "../roll/Claims.svelte";
  import HelpChoices from "../roll/HelpChoices.svelte";
  import { labelText, seat, t } from "../../host/index.ts";
  import { answerDraft } from "../frame/answer-draft.ts";
  import Frame from "../frame/Frame.svelte";

  let { wait, hero }: { wait: WaitOf<"reactionRoll">; hero: Hero } = $props();

  const form = answerDraft(() => ({ wait: wait.id }), { help: noHelp() });
  const { help } = $derived(form);

  const trait = $derived(wordName("trait", wait.trait));
  const modifier = $derived(rollModifierOf(seat.table, hero, wait.trait, help, true));
  const edge = $derived(reactionEdgeOf(hero));
  const command: Command = $derived({ type: "reactionRoll", wait: wait.id, ...help });

  const cause = $derived(isUnseenCause(wait.name) ? t("prompts.reactionRoll.unseen") : labelText(wait.name));
</script>

<Frame {command} creature={hero} title={t("prompts.reactionRoll.title", { trait })}>
  <p>{t("prompts.reactionRoll.against", { name: hero.name, difficulty: wait.difficulty, cause })}</p>
  {#if edge !== 0}<p>{t(`prompts.reactionRoll.${edge > 0 ? "advantage" : "disadvantage"}`)}</p>{/if}
  <Claims {hero} trait={wait.trait} reaction bind:help={form.help} />
  <HelpChoices {hero} reaction bind:help={form.help} />

  {#snippet outcome()}
    <Chance {hero} {modifier} advantage={reactionEdgeOf(hero, ...signsIn(hero, help))} difficulty={wait.difficulty} />
  {/snippet}

  {#snippet buttons()}
    <CommandButton variant="primary" {command}>{t("roll.rollTrait", { trait, bonus: signed(modifier) })}</CommandButton>
  {/snippet}
</Frame>
