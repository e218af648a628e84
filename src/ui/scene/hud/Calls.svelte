<script lang="ts">
  import { allOf, type Call, complicationFor, heroOf, isStakeFor } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { signed, wordName } from "../../widgets/words.ts";
  import { listText, seat, t } from "../../host/index.ts";
  import CallAnswer from "./CallAnswer.svelte";

  /** The rolls that the GM has called for (R6, R8). */
  const { table } = $derived(seat);

  /** What the call's stakes would be spent on, even if it was bought after the call was made (N9). */
  const complicationsOf = (call: Call) =>
    new Set(call.heroes.flatMap((id) => (isStakeFor(call, id) && complicationFor(table, id)) || []));
</script>

<div class="calls">
  {#each table.flow.calls as call (call.id)}
    {const heroes = $derived(allOf(table, call.heroes, heroOf))}
    {const others = $derived(heroes.filter(({ id }) => !seat.owns(id)).map(({ name }) => brief(name)))}
    {const leader = $derived(heroOf(table, call.leader))}
    <div class="wl-stack wl-hero call" role="group" aria-label={t(`call.kind.${call.kind}`)}>
      <div class="head">
        <div class="wl-grow" role="status">
          <span class="wl-label">{t(`call.kind.${call.kind}`)}</span>
          {#if call.stake}<strong class="wl-name">{call.stake}</strong>{/if}
          <p class="wl-small">
            {listText(
              call.traits.map((trait) => wordName("trait", trait)),
              "disjunction",
            )} ·
            {call.difficulty === null
              ? t("call.unposted")
              : t(call.posted ? "card.difficulty" : "call.keptBack", { difficulty: call.difficulty })}
          </p>
          {#if leader}
            <p class="wl-small">{t("call.leads", { name: brief(leader.name), bonus: signed(call.support) })}</p>
          {/if}
        </div>
        {#if seat.isGM}
          <CommandButton
            small
            variant="quiet"
            mark="close"
            aria-label={t("call.withdraw")}
            tip={t("call.withdraw")}
            command={{ type: "dropCall", call: call.id }}
          />
        {/if}
      </div>
      {#each complicationsOf(call) as complication (complication)}
        {const name = $derived(heroOf(table, complication.hero)?.name)}
        {const text = $derived(complication.text || t("purchase.unnamed"))}
        <p class="wl-notice wl-small" role="status">
          {name ? t("call.takenFrom", { name: brief(name), text }) : t("call.taken", { text })}
        </p>
      {/each}
      {#each heroes.filter(({ id }) => seat.owns(id)) as hero (hero.id)}<CallAnswer {call} {hero} />{/each}
      {#if others.length > 0}<p class="wl-small wl-dim">{t("call.waitingFor", { names: listText(others) })}</p>{/if}
    </div>
  {/each}
</div>

<style>
  .calls {
    /* The rest of the HUD gives way first. */
    flex: 0 0.001 auto;
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  div.call {
    --gap: 0.25rem;
    padding: 0.35rem 0.5rem 0.45rem;
    border-bottom: 1px solid var(--wl-line);
    background: var(--wl-wash);
    box-shadow: inset 3px 0 var(--wl-accent);
  }

  .head {
    display: flex;
    align-items: start;
  }

  .wl-label {
    display: block;
    color: var(--wl-accent);
  }
</style>
