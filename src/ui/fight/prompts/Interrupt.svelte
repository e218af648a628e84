<script lang="ts">
  import {
    abilityText,
    allOf,
    fighterOf,
    type Hero,
    type Id,
    intentOf,
    interruptsFor,
    type WaitOf,
  } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import Price from "../../widgets/Price.svelte";
  import TypeBadge from "../../widgets/TypeBadge.svelte";
  import Redirect, { asksWhom, likelyOnto } from "../roll/Redirect.svelte";
  import { heroVoice } from "../roll/voice.ts";
  import { labelText, listText, seat, t, whoText } from "../../host/index.ts";
  import { answerDraft } from "../frame/answer-draft.ts";
  import { supposingInterrupt } from "./supposing-interrupt.ts";
  import Frame from "../frame/Frame.svelte";

  let { wait, hero }: { wait: WaitOf<"interrupt">; hero: Hero } = $props();

  const intent = $derived(intentOf(seat.table, wait.intent));
  const foe = $derived(intent && seat.table.creatures[intent.adversary]);
  const offers = $derived(intent ? interruptsFor(seat.table, hero, intent) : []);
  const targets = $derived(allOf(seat.table, intent?.targets ?? [], fighterOf).filter(({ id }) => id !== foe?.id));

  const form = answerDraft(() => ({ wait: wait.id, hero: hero.id }), { onto: undefined as Id | undefined });
  const not = $derived(foe ? [foe.id] : []);
  const redirect = $derived(form.onto ?? likelyOnto(not) ?? hero.id);
</script>

<Frame
  creature={hero}
  title={t("prompts.interrupt.title")}
  subtitle={t("prompts.interrupt.has", { name: brief(hero.name), count: hero.momentum.value })}
>
  {#if intent && foe}
    <p class="wl-wide">
      <TypeBadge type={intent.type} />
      {t(targets.length > 0 && intent.type !== "reposition" ? "prompts.interrupt.aimed" : "prompts.interrupt.about", {
        who: whoText(foe),
        name: labelText(intent.name),
        targets: listText(targets.map(whoText)),
      })}
    </p>
  {/if}
  {#each offers as grant (grant.id)}
    {const { id, name, ability } = $derived(grant)}
    {const turns = $derived(asksWhom(ability.effects))}
    <div class="wl-card wl-stack" style:gap="0.3rem" {@attach supposingInterrupt(hero, grant, foe?.id, redirect)}>
      <div class="wl-row">
        <span class="wl-name wl-grow">{labelText(name)}</span>
        <Price {ability} voice={heroVoice(hero)} />
      </div>
      <p class="wl-small">
        {abilityText(ability, heroVoice(hero), { cost: false })}
        {ability.manual}
      </p>
      {#if turns}<Redirect {not} bind:value={() => redirect, (id) => (form.onto = id)} />{/if}
      <CommandButton
        variant={offers.length === 1 ? "primary" : "plain"}
        command={{
          type: "interrupt",
          wait: wait.id,
          hero: hero.id,
          ability: id,
          redirect: turns ? redirect : undefined,
        }}
      >
        {t("prompts.use", { name: brief(labelText(name)) })}
      </CommandButton>
    </div>
  {/each}

  {#snippet buttons()}
    <CommandButton full command={{ type: "pass", wait: wait.id, hero: hero.id }}>
      {t("prompts.interrupt.pass")}
    </CommandButton>
  {/snippet}
</Frame>
