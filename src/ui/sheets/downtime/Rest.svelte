<script lang="ts">
  import { allOf, type Hero, heroOf, type Id, idsOf, isDead, partyOf } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";
  import { byName } from "../shared/order.ts";
  import BeginRest from "./BeginRest.svelte";
  import Projects from "./Projects.svelte";
  import RestingHero from "./RestingHero.svelte";

  /** The rest that is under way, or else the way to begin one. With no `hero`, it is for the party. */
  let { hero: first, close }: { hero: Id | null; close: () => void } = $props();

  let root = $state<HTMLElement>();
  let shown: string | undefined;

  const open = $derived(seat.table.world.rest);
  const ids = $derived([...new Set([...idsOf(partyOf(seat.table)), ...(open?.due ?? []), ...(first ? [first] : [])])]);
  const heroes = $derived(byName(allOf(seat.tableWith(...ids), ids, heroOf).filter((hero) => !isDead(hero))));
  const mine = $derived(heroes.filter(({ id }) => seat.myHeroes.includes(id)));
  /** Whom the window is for. A player may be allowed to play everyone's hero, as with the ready-made ones. */
  const lead = $derived(first ?? (seat.isGM ? null : (seat.myHeroes.find((id) => idsOf(mine).includes(id)) ?? null)));
  const rank = (hero: Hero): number => Number(hero.id === lead) + Number(mine.includes(hero));
  const toChoose = $derived(mine.filter(({ id }) => !open?.done.includes(id)));
  // A rest that others could still join is over for one who has had it, and nobody is waited for.
  const rest = $derived(open && (open.due.length > 0 || toChoose.length > 0) ? open : null);
  const card = $derived(rest?.card);

  $effect(() => {
    if (shown && !card) return close();
    shown = card;
    // The window is not on the page until it has been drawn.
    requestAnimationFrame(() => root?.querySelector<HTMLElement>("[aria-checked=true], select")?.focus());
  });

  function closeIfDone(): void {
    if (!toChoose.some(({ id }) => open?.due.includes(id))) close();
  }
</script>

<div class="wl-body" style:max-height="calc(100vh - 8rem)" bind:this={root}>
  {#if rest}
    <div>
      <h3 class="wl-name">{t(`heading.${rest.length}Rest`)}</h3>
      <p class="wl-small wl-dim">{t(`party.rest.${rest.length}Moves`)}</p>
    </div>
    <ul class="wl-stack" style:--gap="0.3rem">
      {#each heroes.toSorted((a, b) => rank(b) - rank(a)) as hero (hero.id)}
        <RestingHero {hero} {rest} chooses={toChoose.includes(hero)} ondone={closeIfDone} />
      {/each}
    </ul>
    <Projects />
    <div class="wl-row" style:justify-content="end">
      <Button onclick={close}>{t("party.rest.later")}</Button>
      {#if seat.isGM}
        <CommandButton command={{ type: "endRest" }} tip={t("party.rest.endHint")}>{t("party.rest.end")}</CommandButton>
      {/if}
    </div>
  {:else}
    <BeginRest heroes={mine} first={lead} {close} />
  {/if}
</div>
