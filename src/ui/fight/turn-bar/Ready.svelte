<script lang="ts">
  import {
    abilityText,
    costsOf,
    type Grant,
    grantOf,
    type Hero,
    type Intent,
    interruptsFor,
    readiedBy,
    withRolledMomentum,
  } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Chip from "../../controls/Chip.svelte";
  import Token from "../../controls/Token.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { labelText, listText, seat, t } from "../../host/index.ts";
  import { playsNow } from "../action-bar/bar-hero.ts";
  import { supposingInterrupt } from "../prompts/supposing-interrupt.ts";
  import Redirect, { asksWhom, likelyOnto } from "../roll/Redirect.svelte";
  import { heroVoice } from "../roll/voice.ts";
  import Face from "../tracker/Face.svelte";
  import { briefNameOf } from "../tracker/names.ts";

  /** A hero's Interrupts against one telegraph (X7). Other users see only the one that is ready. */
  let { hero, intent, isOffered }: { hero: Hero; intent: Intent; isOffered: boolean } = $props();

  const readied = $derived(readiedBy(seat.table, hero.id, intent.id));
  const ready = $derived(readied && grantOf(hero, readied.ability));
  const possible = $derived(interruptsFor(seat.table, withRolledMomentum(seat.table, hero), intent));
  const offers = $derived(
    [...(isOffered ? possible : [])].concat(
      ready && !(isOffered && possible.some(({ id }) => id === ready.id)) ? ready : [],
    ),
  );
  const not = $derived([intent.adversary]);
  const onto = $derived(readied?.redirect ?? likelyOnto(not) ?? hero.id);
  const base = $derived({ type: "readyInterrupt", hero: hero.id, intent: intent.id } as const);

  const wordsOf = ({ name }: Grant) => ({ hero: briefNameOf(hero), name: brief(labelText(name)) });
  function tipOf(grant: Grant): { title: string; text: string } {
    const price = listText(costsOf(grant.ability, heroVoice(hero)).map(({ text }) => text));
    const does = `${abilityText(grant.ability, heroVoice(hero), { cost: false })} ${grant.ability.manual}`;
    return { title: labelText(grant.name), text: `${does}\n${t("fight.ready.hint", { price })}` };
  }
</script>

{#if playsNow(hero)}
  {#each offers as grant (grant.id)}
    {const isReady = $derived(grant.id === ready?.id)}
    {const turns = $derived(asksWhom(grant.ability.effects))}
    {const isPossible = $derived(possible.some(({ id }) => id === grant.id))}
    <span class="wl-row wl-hero" {@attach supposingInterrupt(hero, grant, intent.adversary, onto)}>
      <CommandButton
        small
        mark={isReady ? "check" : undefined}
        aria-label={t("fight.ready.named", wordsOf(grant))}
        aria-pressed={isReady}
        tip={tipOf(grant)}
        command={isReady ? base : { ...base, ability: grant.id, redirect: turns ? onto : undefined }}
      >
        <Face creature={hero} size="1.125rem" />
        {t(!isReady ? "fight.ready.offer" : isPossible ? "fight.ready.is" : "fight.ready.cannot", wordsOf(grant))}
        <Token shape="momentum" size="0.9em" />
      </CommandButton>
      {#if isReady && turns}
        <Redirect
          {not}
          bind:value={() => onto, (redirect) => void seat.send({ ...base, ability: grant.id, redirect })}
        />
      {/if}
    </span>
  {/each}
{:else if ready}
  <Chip tone="hero" shape="momentum">{t("fight.ready.others", wordsOf(ready))}</Chip>
{/if}
