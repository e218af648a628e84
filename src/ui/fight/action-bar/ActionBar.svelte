<script lang="ts">
  import {
    companionOf,
    type Hero,
    type HeroOffer,
    heroOffers,
    removableConditions,
    turnOf,
  } from "../../../rules/index.ts";
  import { seat, t } from "../../host/index.ts";
  import { onOwnTurn } from "../../widgets/own-turn.ts";
  import { isBasic } from "../roll/voice.ts";
  import { SLOTS } from "./keys.ts";
  import CompanionSlot from "./CompanionSlot.svelte";
  import OtherActions from "./OtherActions.svelte";
  import Slot from "./Slot.svelte";
  import Vitals from "./Vitals.svelte";

  /** A hero's Stamina, Setup Actions and abilities. */
  let { hero }: { hero: Hero } = $props();

  const ORDER = ["weapon", "shield", "armor", "ability", "perk", "relic", "consumable", "goods"];
  /** A hero of high level has more abilities than the bar has room for. */
  const MOST_ENGAGES = 10;

  const acting = $derived(onOwnTurn(seat.table, hero));
  const offers = $derived(heroOffers(acting.table, acting.hero));
  const isLive = $derived(turnOf(acting.table, acting.hero) !== null);
  const isOwnTurn = $derived(turnOf(seat.table, hero) !== null);
  const isAiling = $derived(removableConditions(hero).length > 0);

  const isOwn = ({ quote }: HeroOffer): boolean => !isBasic(quote.usable) || quote.usable.id === "disrupt";
  const isPutBy = ({ quote }: HeroOffer): boolean => quote.usable.ability.outsideFight && !!seat.table.fight;
  const isRecover = ({ quote }: HeroOffer): boolean => quote.usable.id === "recover";
  // Disrupt comes and goes, so it is last and moves no other key.
  const rankOf = ({ quote: { item } }: HeroOffer): number => (item ? ORDER.indexOf(item.kind) : ORDER.length);
  const byKind = (a: HeroOffer, b: HeroOffer): number => rankOf(a) - rankOf(b);

  const hasSlot = ({ quote }: HeroOffer, at: number): boolean => at < MOST_ENGAGES || !quote.item;
  const setups = $derived([
    ...offers.setup.filter((offer) => !isOwn(offer) && (isAiling || !isRecover(offer))),
    ...offers.setup.filter(isOwn),
  ]);
  const engages = $derived(offers.engage.filter((offer) => isOwn(offer) && !isPutBy(offer)).sort(byKind));
  const companion = $derived.by(() => {
    const own = companionOf(seat.table, hero);
    return own && seat.table.fight?.members.includes(own.id) ? own : undefined;
  });
  const others = $derived([
    ...engages.filter((offer, at) => !hasSlot(offer, at)),
    ...offers.engage.filter((offer) => isAiling && !isOwn(offer)),
  ]);
  // Recover comes and goes, so it is numbered last and moves no other key.
  const keyed = $derived(
    isOwnTurn
      ? [
          ...setups.filter((offer) => !isRecover(offer)),
          ...engages,
          ...(companion ? [companion] : []),
          ...setups.filter(isRecover),
        ].slice(0, SLOTS)
      : [],
  );
</script>

{#snippet slots(list: HeroOffer[])}
  {#each list as offer (offer.command.ability)}
    <Slot hero={acting.hero} {offer} {isLive} number={keyed.indexOf(offer) + 1 || undefined} />
  {/each}
{/snippet}

<div class="actions wl-hero">
  <Vitals {hero} coming={acting.hero.stamina.value - hero.stamina.value} />
  <div
    class={["slots", { crowded: setups.length + engages.length > SLOTS }]}
    role="group"
    aria-label={t("fight.slot.label")}
    data-next={isOwnTurn ? "any" : undefined}
  >
    <!-- Drawn anew once the Setup Action is gone, so that the keyboard's focus moves on. -->
    {#key turnOf(acting.table, acting.hero)?.setup}
      <div class="setups" role="group" aria-label={t("hero.actions.setup")}>{@render slots(setups)}</div>
    {/key}
    {@render slots(engages.filter(hasSlot))}
    {#if companion}
      <CompanionSlot {hero} {companion} table={acting.table} number={keyed.indexOf(companion) + 1 || undefined} />
    {/if}
    {#if isLive}<OtherActions {hero} offers={others} />{/if}
  </div>
</div>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.4rem;
  }

  .slots {
    display: flex;
    flex: 1 1 17rem;
    flex-wrap: wrap;
    gap: 3px;
  }

  .setups {
    display: contents;
  }

  .slots :global(.slot) {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1px;
    flex: 1 1 3.25rem;
    min-width: 0;
    max-width: 4.75rem;
    padding: 0.3rem 1px 2px;
    border: 1px solid var(--wl-edge);
    border-radius: var(--wl-radius);
    background-color: var(--wl-raised);
    text-align: center;
    transition:
      translate var(--wl-quick),
      border-color var(--wl-quick);
  }

  .slots :global(.slot) :global {
    > .picture {
      display: grid;
      place-items: center;
      height: 1.875rem;
      color: var(--wl-accent);
    }

    > kbd,
    > .price {
      position: absolute;
      top: 1px;
      display: flex;
      align-items: center;
      padding: 0 0.15rem;
      border: 0;
      border-radius: 4px;
      background: var(--wl-raised);
      box-shadow: none;
      color: var(--wl-ink);
      font: inherit;
      font-size: var(--wl-small);
      font-weight: 700;
      line-height: 1.2;
    }

    > kbd {
      left: 1px;
      color: var(--wl-dim);
    }

    > .price {
      right: 1px;
    }

    > .second {
      top: 1.125rem;
      font-size: 0.6875rem;
    }

    > .winds {
      background: var(--wl-warning-wash);
      color: var(--wl-warning);
    }

    > .name {
      height: 2lh;
      font-size: 0.6875rem;
      font-weight: 600;
      line-height: 1.05;
      max-width: 100%;
      overflow: hidden;
      overflow-wrap: normal;
      text-overflow: ellipsis;
    }
  }

  /* It takes two rows in any case, so the names can have room. */
  .crowded :global(.slot) {
    flex-basis: 4.25rem;
  }

  /* They get most of the spare room, which "Reposition" and "Catch your" need. */
  .setups :global(.slot) {
    flex-grow: 3;
    border-radius: 0.875rem 0.875rem var(--wl-radius) var(--wl-radius);
    border-color: var(--wl-accent);
  }

  .slots :global(.slot:is(:hover, [aria-pressed="true"])) {
    border-color: var(--wl-accent);
    translate: 0 -2px;
  }

  .slots :global(.slot[aria-pressed="true"]) {
    background-color: var(--wl-wash);
    box-shadow: 0 0 0 1px var(--wl-accent);
  }

  .slots :global(.slot:is(.barred, .far)) {
    color: var(--wl-dim);

    :global(.picture) {
      opacity: 0.5;
      filter: grayscale(1);
    }
  }

  .slots :global(.slot.barred) {
    border: 1px dashed var(--wl-edge);
    background-color: transparent;
    translate: none;
  }
</style>
