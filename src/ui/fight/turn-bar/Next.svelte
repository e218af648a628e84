<script lang="ts">
  import { actionOf, BASIC_ABILITIES, has, heroOf, isTelegraphed, winnerOf } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { refusalText, seat, t } from "../../host/index.ts";
  import { byHand } from "../gm-turn/by-hand.svelte.ts";
  import { suggestion } from "../gm-turn/suggestion.svelte.ts";
  import { draft } from "../roll/draft.svelte.ts";
  import { now } from "../tracker/now.svelte.ts";
  import { offerText } from "../tracker/offers.ts";
  import { withNextKey } from "./next-key.ts";

  /** The button that moves play on, and any that belong beside it. */
  let { small = false }: { small?: boolean } = $props();

  const { phase, wait, mine } = $derived(now.status);
  const { plan, isSending } = $derived(suggestion);
  const [first] = $derived(now.offers);
  const isWon = $derived(seat.isGM && !wait && winnerOf(seat.table) !== null);
  const isMoving = $derived(seat.isGM && phase === "move" && !isSending);
  const main = $derived({ small, class: "wl-wider wl-next" });
  /** Until a hero has done something, ending the turn is not the obvious step. */
  const hasActed = $derived.by(() => {
    const turn = seat.table.fight?.turn;
    const isSpent = heroOf(seat.table, turn?.hero)?.stamina.value === 0;
    return isSpent || turn?.used.some((id) => id === "disrupt" || !BASIC_ABILITIES.some((basic) => basic === id));
  });
</script>

{#snippet endMove(leads: boolean)}
  <CommandButton
    {...leads ? main : { small: true }}
    variant={leads ? "primary" : "plain"}
    tip={leads ? withNextKey() : null}
    command={{ type: "endMove" }}
  >
    {t("fight.endMove")}
  </CommandButton>
{/snippet}

{#if !seat.gmOnline}
  <p class="wl-notice wl-small">{t("fight.noGm")}</p>
{:else if plan?.steps.length}
  <Button
    {...main}
    variant="primary"
    tip={withNextKey(t("fight.plan.acceptHint"))}
    refused={plan.refusal && refusalText(plan.refusal)}
    aria-busy={isSending || undefined}
    onclick={suggestion.accept}
  >
    {t(plan.steps.some((step) => step.isTelegraphed) ? "fight.telegraph" : "fight.act")}
  </Button>
  {#if isMoving}{@render endMove(false)}{/if}
{:else if byHand.choosing}
  {const { foe, command } = $derived(byHand.choosing)}
  {const action = $derived(command.type === "act" && actionOf(foe, command.choice.ability))}
  {const isAtOnce = $derived(wait?.kind === "activation" && action && !isTelegraphed(seat.table, foe, action, wait))}
  <CommandButton {...main} variant="primary" tip={withNextKey(action ? "" : t("fight.telegraphHint"))} {command}>
    {t(isAtOnce ? "fight.act" : "fight.telegraph")}
  </CommandButton>
{:else if isWon}
  <CommandButton {...main} variant="primary" command={{ type: "endFight" }}>{t("fight.end")}</CommandButton>
  {#if first?.key === "endTurn"}
    <CommandButton small aria-label={offerText(first)} command={first.command}>
      {t("fight.offer.endTurn.short")}
    </CommandButton>
  {:else if isMoving}{@render endMove(false)}{/if}
{:else if isMoving}
  {@render endMove(true)}
{:else if first}
  {const isPrimary = $derived(mine && (first.key !== "endTurn" || hasActed))}
  <!-- A new button for each kind of step, so that a second Enter does not end the turn that the first one took. -->
  {#key first.key}
    <CommandButton
      {...main}
      variant={isPrimary ? "primary" : "plain"}
      aria-label={offerText(first)}
      tip={first.key === "endTurn" ? t("fight.turn.endHint") : isPrimary ? withNextKey() : null}
      command={first.command}
      ondone={first.key === "endTurn" ? draft.close : undefined}
    >
      {first.key === "endTurn" ? t("fight.offer.endTurn.short") : offerText(first)}
    </CommandButton>
  {/key}
  {#if first.key === "takeTurn" && has(first.creature, "winded")}
    <CommandButton
      small
      tip={t("fight.clearWindedHint")}
      command={{ type: "takeTurn", hero: first.creature.id, clearWinded: true }}
    >
      {t("fight.clearWinded")}
    </CommandButton>
  {/if}
{/if}

<style>
  :global(.wedgelight .wl-next:not(.wl-small, .wl-narrow *)) {
    min-height: 3.75rem;
    padding-inline: 0.3rem;
  }
</style>
