<script lang="ts">
  import { has, winnerOf } from "../../rules/index.ts";
  import Button from "../kit/Button.svelte";
  import CommandButton from "../kit/CommandButton.svelte";
  import { seat, t } from "../shell/index.ts";
  import Acting from "./Acting.svelte";
  import Face from "./Face.svelte";
  import { now } from "./now.svelte.ts";
  import { offerText } from "./offers.ts";

  /** The roster has a button for each of the others that could take the step, but may be scrolled out of sight. */
  const MOST = 7;
  const { phase, wait, mine } = $derived(now.moment);
  const [first, ...rest] = $derived(now.offers);
  const isWon = $derived(seat.isGM && !wait && winnerOf(seat.table) !== null);
</script>

{#if !seat.gmOnline}
  <p class="wl-notice wl-small">{t("fight.noGm")}</p>
{:else if seat.isGM && wait?.kind === "activation"}
  {#key wait.id}<Acting {wait} />{/key}
{:else if now.planning}
  <CommandButton variant="primary" tip={t("fight.telegraphHint")} command={now.planning.command}>
    {t("fight.telegraph")}
  </CommandButton>
{:else if first || isWon || (seat.isGM && phase === "move")}
  <div class="wl-row">
    {#if isWon}
      <CommandButton variant="primary" full command={{ type: "endFight" }}>{t("fight.end")}</CommandButton>
    {/if}
    {#if first}
      {const { id } = $derived(first.creature)}
      <CommandButton variant={mine && !isWon ? "primary" : "plain"} class="wl-wider" command={first.command}>
        {offerText(first)}
      </CommandButton>
      {#if first.key === "takeTurn" && has(first.creature, "winded")}
        <CommandButton tip={t("fight.clearWindedHint")} command={{ type: "takeTurn", hero: id, clearWinded: true }}>
          {t("fight.clearWinded")}
        </CommandButton>
      {:else if first.key === "endTurn"}
        <Button onclick={() => seat.openSheet(id)}>{t("fight.sheet")}</Button>
      {/if}
    {/if}
    {#each rest.slice(0, MOST) as offer (offer.creature.id)}
      <CommandButton variant="bare" aria-label={offerText(offer)} tip={offerText(offer)} command={offer.command}>
        <Face creature={offer.creature} size="1.75rem" />
      </CommandButton>
    {/each}
    {#if seat.isGM && phase === "move"}
      <CommandButton variant={first || isWon ? "plain" : "primary"} class="wl-wider" command={{ type: "endMove" }}>
        {t("fight.endMove")}
      </CommandButton>
    {/if}
  </div>
{/if}
