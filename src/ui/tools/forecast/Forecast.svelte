<script lang="ts">
  import { dequal } from "dequal";
  import { onDestroy, untrack } from "svelte";
  import spyglass from "~glyph/spyglass";
  import { obstacleTo, recast, stocksOf } from "../../../forecast/index.ts";
  import { idsOf } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Button from "../../controls/Button.svelte";
  import Empty from "../../controls/Empty.svelte";
  import Section from "../../controls/Section.svelte";
  import Stepper from "../../controls/Stepper.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import { castOf, currentEncounter, environmentIn, inputsOf, loadSummons } from "./encounter.ts";
  import LeftOut from "./LeftOut.svelte";
  import Results from "./Results.svelte";
  import { MOST_FIGHTS, Run } from "./run.svelte.ts";
  import TableTemper from "./TableTemper.svelte";
  import Temper, { temper } from "./Temper.svelte";
  import { stillToChange, type WhatIf } from "./what-if.ts";

  const MOST_COPIES = 30;

  const run = new Run();
  onDestroy(() => run.cancel());
  const gm = $derived(temper());
  let whatIfs = $state.raw<Record<string, WhatIf>>({});
  let played = $state.raw<object | null>(null);

  const actual = $derived(currentEncounter());
  const stocks = $derived(stocksOf(actual));
  const changes = $derived(
    Object.fromEntries(
      Object.entries(whatIfs).map(([stock, whatIf]) => [stock, stillToChange(whatIf, stocks.get(stock)?.length ?? 0)]),
    ),
  );
  // One that has come true is over, and does not return when a copy is defeated.
  $effect(() => {
    const open = Object.entries(whatIfs).filter(([stock]) => changes[stock]);
    if (open.length < Object.keys(whatIfs).length) whatIfs = Object.fromEntries(open);
  });

  const encounter = $derived(recast(actual, changes));
  const obstacle = $derived(obstacleTo(encounter));
  const { fight, settings, bestiary } = $derived(encounter.table);
  /** A change of cast or of rules runs it again. Anything else, such as a blow, only marks it as out of date. */
  const cast = $derived(JSON.stringify([idsOf(castOf(encounter)), Object.keys(bestiary), settings, gm, obstacle]));

  function start(): void {
    played = inputsOf(encounter);
    if (obstacle) run.clear();
    else void run.start(encounter, gm);
  }

  $effect(() => {
    void cast;
    let isCurrent = true;
    void untrack(() => loadSummons(encounter)).then(() => isCurrent && start());
    return () => {
      isCurrent = false;
      run.clear();
    };
  });

  const environment = $derived(environmentIn(actual));
  const done = $derived(run.result?.fights ?? 0);
  const isStale = $derived(run.result !== null && !dequal(played, inputsOf(encounter)));
  const status = $derived(isStale && run.status !== "running" ? "stale" : run.status);
</script>

<div class="wl-row top">
  <p class="wl-grow wl-dim">
    {t(fight ? "forecast.fromNow" : "forecast.fromStart", {
      order: wordName("order", settings.order),
      round: fight?.round ?? 1,
    })}
  </p>
  <Temper />
</div>
<div class="wl-body">
  <TableTemper />
  {#if stocks.size > 0}
    <Section title={t("forecast.whatIf.name")} tip={t("forecast.whatIf.hint")}>
      {#snippet aside()}
        {#if Object.values(changes).some(Boolean)}
          <Button small variant="quiet" onclick={() => (whatIfs = {})}>{t("forecast.whatIf.reset")}</Button>
        {/if}
      {/snippet}
      <div class="wl-row stocks">
        {#each stocks as [stock, copies] (stock)}
          {const label = $derived(copies[0]?.name.replace(/ \d+$/, "") ?? "")}
          <div class="wl-row stock">
            <span class="wl-name wl-clip">{brief(label)}</span>
            <Stepper
              {label}
              value={Math.max(0, copies.length + (changes[stock] ?? 0))}
              min={0}
              max={Math.max(MOST_COPIES, copies.length)}
              onchange={(wanted) => (whatIfs = { ...whatIfs, [stock]: { real: copies.length, wanted } })}
            />
          </div>
        {/each}
        {#if environment}<span class="wl-dim">{t("forecast.whatIf.environment", { name: environment.name })}</span>{/if}
      </div>
    </Section>
  {/if}
  {#if obstacle}
    <Empty glyph={spyglass} text={t(obstacleTo(actual) ? `forecast.${obstacle}` : "forecast.whatIf.none")} />
  {:else if run.result}
    {#if isStale}<p class="wl-notice">{t("forecast.outOfDate")}</p>{/if}
    <Results result={run.result} />
    <LeftOut result={run.result} />
  {/if}
</div>
{#if !obstacle}
  <div class="wl-row foot">
    {#if status === "running"}
      <progress class="wl-grow" aria-label={t("forecast.progress")} value={done} max={MOST_FIGHTS}></progress>
      <span class="wl-small wl-dim">{t("forecast.status.running", { done, of: MOST_FIGHTS })}</span>
      <Button small onclick={() => run.cancel()}>{t("forecast.cancel")}</Button>
    {:else}
      <p class="wl-grow wl-small" role="status">{t(`forecast.status.${status}`, { done })}</p>
      {#if status !== "done"}<Button small variant="primary" onclick={start}>{t("forecast.again")}</Button>{/if}
    {/if}
  </div>
{/if}

<style>
  .top,
  .foot {
    flex: none;
    min-height: 2.5rem;
    padding: 0.375rem 0.75rem;
  }

  .top {
    border-bottom: 1px solid var(--wl-line);
  }

  .foot {
    border-top: 1px solid var(--wl-line);
  }

  .stocks {
    flex-wrap: wrap;
    gap: 0.25rem 1.25rem;
  }

  .stock {
    max-width: 100%;
  }

  progress {
    accent-color: var(--wl-accent);
  }
</style>
