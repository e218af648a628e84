<script lang="ts">
  import { untrack } from "svelte";
  import type { Hero } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Token from "../../controls/Token.svelte";
  import { preference, seat, t } from "../../host/index.ts";
  import { automatic } from "../automatic/state.svelte.ts";
  import { currenciesOf, momentsOf } from "./first-times.ts";

  /** One sentence on a moment of play or a currency, the first time that it comes. It goes by itself, with no click. */
  let { hero }: { hero: Hero | undefined } = $props();

  const seen = preference<string[]>("fight.hintsSeen", []);
  const isNew = (name: string): boolean => !seen.value.includes(name);
  const see = (name: string): void => untrack(() => void (isNew(name) && (seen.value = [...seen.value, name])));

  const moment = $derived(automatic.isAlone ? momentsOf(seat.table, seen.value).find(isNew) : undefined);
  // A moment counts as seen once something else has taken its place.
  let last: string | undefined;
  $effect(() => {
    const old = last;
    last = moment;
    if (old && old !== last) see(old);
  });

  const usable = $derived(moment ? [] : currenciesOf(seat.table, hero));
  const turn = $derived([seat.table.fight?.round, seat.table.fight?.acted.length].join());
  /** A turn brings one currency at most, and it goes with that turn. */
  let told = $state.raw<{ name: string | null; turn: string } | null>(null);
  $effect(() => {
    const due = told?.turn === turn ? undefined : usable.find(({ name }) => isNew(name));
    if (!due) return;
    told = { name: due.name, turn };
    see(due.name);
  });
  const currency = $derived(usable.find(({ name }) => name === told?.name && told.turn === turn));
</script>

{#if moment || currency}
  <div class="hint wl-small" role="note">
    {#if currency}
      <Token shape={currency.shape} />
      <p class="wl-grow">{t(`fight.currency.${currency.name}`)}</p>
    {:else}
      <p class="wl-grow"><b>{t(`automatic.hint.${moment}.name`)}</b> {t(`automatic.hint.${moment}.hint`)}</p>
    {/if}
    <Button
      small
      variant="quiet"
      mark="close"
      aria-label={t("fight.currency.hide")}
      onclick={() => (moment ? see(moment) : (told = { name: null, turn }))}
    />
  </div>
{/if}

<style>
  .hint {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.25rem 0 0.5rem;
    border-top: 1px solid var(--wl-line);
    background: var(--wl-warning-wash);
    line-height: 1.2;
  }
</style>
