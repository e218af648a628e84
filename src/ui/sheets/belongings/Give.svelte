<script lang="ts">
  import {
    type Command,
    countOf,
    heroOf,
    holdingsOf,
    type Id,
    idsOf,
    isBelonging,
    partyOf,
    salePriceOf,
    STASH,
    TUNING,
  } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";
  import { byName } from "../shared/order.ts";

  /** How many of an item, or with none of the holder's coins, go where. With `to`, that is already settled. */
  let { from, item, to, ondone }: { from: Id; item?: string; to?: Id; ondone: () => void } = $props();

  let typed = $state<number | null>(1);

  const table = $derived(seat.tableWith(...[from, to ?? STASH].filter((id) => id !== STASH)));
  const held = $derived(holdingsOf(table, from));
  const thing = $derived(held?.items.filter(isBelonging).find(({ id }) => id === item));
  const most = $derived(thing ? countOf(thing) : item ? 0 : (held?.coins ?? 0));
  const count = $derived(most === 1 ? 1 : (typed ?? 0));
  const party = $derived(idsOf(byName(partyOf(table))));
  const receivers = $derived(to ? [to] : [...party, STASH].filter((id) => id !== from));
  const share = $derived(from === STASH && !item ? Math.floor(most / party.length) : 0);

  const gift = (receiver: Id | null): Command => ({ type: "give", from, to: receiver, item, count });

  async function shareOut(): Promise<void> {
    const [each, heroes, done] = [share, party, ondone];
    for (const hero of heroes) if (await seat.send({ type: "give", from: STASH, to: hero, count: each })) return;
    done();
  }
</script>

<div class="wl-stack" style:--gap="0.25rem">
  {#if to && thing}<h3 class="wl-name">{thing.name}</h3>{/if}
  {#if most > 1}
    <div class="wl-row" style:flex-wrap="nowrap">
      <label class="wl-row wl-grow" style:gap="0.5rem">
        <span class="wl-label">{t("party.give.count")}</span>
        <input type="number" min="1" max={most} style:width="5rem" bind:value={typed} />
      </label>
      <Button small variant="quiet" onclick={() => (typed = most)}>{t("party.give.all", { count: most })}</Button>
    </div>
  {/if}
  {#if most === 0}
    <p class="wl-dim" role="status">{t("party.give.none")}</p>
  {:else if !Number.isInteger(count) || count < 1 || count > most}
    <p class="wl-notice wl-small" role="alert">{t("kit.field.whole", { min: 1, max: most })}</p>
  {:else}
    {#if table.fight?.members.includes(from)}
      <p class="wl-small wl-dim">{t("party.give.inFight", { count: TUNING.efforts[0] })}</p>
    {/if}
    {#each receivers as receiver (receiver)}
      <CommandButton small variant={to ? "primary" : "plain"} command={gift(receiver)} {ondone}>
        {t("party.give.to", { name: heroOf(table, receiver)?.name ?? t("party.theStash") })}
      </CommandButton>
    {/each}
    {#if share > 0 && party.length > 1}
      <Button small onclick={shareOut}>{t("party.give.share", { count: share })}</Button>
    {/if}
    {#if !to && thing && salePriceOf(thing) > 0}
      <CommandButton small command={{ type: "sell", from, item: thing.id, count }} {ondone}>
        {t("party.give.sell", { count: salePriceOf(thing) * count })}
      </CommandButton>
    {/if}
    {#if !to}
      <CommandButton small variant="danger" command={gift(null)} {ondone}>
        {t(item ? "party.give.drop" : "party.give.spend")}
      </CommandButton>
    {/if}
  {/if}
</div>
