<script lang="ts">
  import { clockLeftOf, usesFear, usesTension } from "../../../rules/index.ts";
  import TokenPool from "../../widgets/TokenPool.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import { poolTip } from "./why.ts";

  /** The collapsed HUD: a number for each shared pool that holds anything. */
  const { table } = $derived(seat);
  const pools = $derived([
    { gauge: "clock", shape: "clock", value: clockLeftOf(table) },
    { gauge: "fear", shape: "fear", value: usesFear(table) ? table.world.fear : null },
    { gauge: "actTension", shape: "tension", value: usesTension(table) ? table.world.actTension : null },
    { gauge: "sceneTension", shape: "tension", value: usesTension(table) ? table.scene?.tension : null },
    { gauge: "actionTokens", shape: "action", value: table.world.tracker?.length },
  ] as const);
  // A player's HUD may collapse by itself in a fight, and a countdown must not run out unseen.
  const countdowns = $derived(seat.isGM ? [] : table.world.countdowns.filter(({ project }) => !project));
</script>

<div class="pools">
  {#each pools as { gauge, shape, value } (gauge)}
    {#if value || (value === 0 && gauge === "clock")}
      <span>
        <TokenPool
          {shape}
          label={wordName("gauge", gauge)}
          {value}
          most={0}
          size="0.95rem"
          tip={poolTip(gauge, value)}
        /><small aria-hidden="true">{t(`hud.short.${gauge}`)}</small>
      </span>
    {/if}
  {/each}
</div>
{#each countdowns as { id, name, left } (id)}
  {const label = $derived(name || wordName("gauge", "countdown"))}
  <div class="wl-row">
    <span class="wl-grow wl-clip">{label}</span>
    <TokenPool shape="countdown" {label} value={left} most={0} size="0.75rem" />
  </div>
{/each}

<style>
  div {
    --gap: 0.875rem;
    padding: 0.25rem 0.5rem;
  }

  .pools {
    display: flex;
    justify-content: space-around;
  }

  .pools > span {
    display: flex;
    flex-direction: column;
    align-items: center;
    line-height: 1.1;
  }

  small {
    color: var(--wl-dim);
    font-size: 0.6875rem;
  }
</style>
