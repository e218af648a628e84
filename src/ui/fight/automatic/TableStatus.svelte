<script lang="ts">
  import { verdictOf } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import { eventText, seat, t } from "../../host/index.ts";
  import { latestReason } from "./reason.ts";
  import { automatic } from "./state.svelte.ts";
  import TableQuestion from "./TableQuestion.svelte";

  /** Why the table made its last move, the way to stop it, and whatever it has stopped for. */

  const { pause, halt, isOn, isGamePaused, mayDirect } = $derived(automatic);
  const reason = $derived(latestReason(seat.table, seat.log));
  /** Only a GM's table can tell, since a player's lacks the unseen. */
  const isOver = $derived(mayDirect && seat.table.flow.waits.length === 0 && !!verdictOf(automatic.wholeTable));
  const isPaused = $derived(!!pause || isGamePaused);
  const text = $derived.by(() => {
    // A feature's text is the GM's secret, and so is the fact that it has any.
    if (pause) return t(`automatic.paused.${mayDirect ? pause.why : "asked"}`);
    if (isGamePaused) return t("automatic.paused.game");
    return reason ? eventText(reason) : t("automatic.playing");
  });
</script>

{#if isOn && !isOver}
  <div class="wl-stack status" role="group" aria-label={t("automatic.table")}>
    <div class="line">
      <p class="wl-grow wl-small" role="status">{text}</p>
      {#if mayDirect}
        <Button
          small
          variant={isPaused ? "primary" : "plain"}
          tip={isPaused ? null : t("automatic.pauseHint")}
          onclick={isPaused ? automatic.resume : automatic.stop}
        >
          {t(isPaused ? "automatic.resume" : "automatic.pause")}
        </Button>
      {/if}
    </div>
    <TableQuestion {pause} halt={isPaused ? null : halt} />
  </div>
{/if}

<style>
  .status {
    flex: none;
    gap: 0.125rem;
    padding: 0.125rem 0.625rem;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  p {
    font-style: italic;
    overflow-wrap: anywhere;
  }
</style>
