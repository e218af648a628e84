<script lang="ts">
  import { onDestroy, type Snippet, untrack } from "svelte";
  import { GOALS } from "../../../forecast/index.ts";
  import { isScenery, partyOf } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Section from "../../controls/Section.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { listText, seat, t } from "../../host/index.ts";
  import { tierOfParty } from "../../widgets/party-tier.ts";
  import { rested } from "./cast.ts";
  import { type Encounter, sizeOf } from "./encounters.svelte.ts";
  import type { Entry } from "./entries.ts";
  import { Judge } from "./judge.svelte.ts";
  import { shelf } from "./shelf.svelte.ts";

  interface Props {
    /** The forecast's own parts, which are large and are fetched only for a GM. */
    parts: typeof import("../forecast/index.ts");
    draft: Encounter;
    byUuid: ReadonlyMap<string, Entry>;
    found: readonly Entry[];
    /** Who is in the encounter. */
    children: Snippet;
  }

  let { parts, draft, byUuid, found, children }: Props = $props();

  const { Run, Summary, TableTemper, Temper, temper, Why } = untrack(() => parts);
  let isRested = $state(true);
  const party = $derived(
    partyOf(seat.table).map((hero) => ({ ...(isRested ? rested(hero) : hero), place: null, auras: [] })),
  );
  const judge = new Judge(new Run(), () => ({ encounter: draft, party, settings: seat.table.settings, gm: temper() }));
  const { run } = judge;

  $effect(() => judge.follow());
  $effect(() => {
    const { uuid } = shelf.changed;
    untrack(() => {
      if ([...draft.lines, draft.environment].some((each) => each?.uuid === uuid)) judge.restart();
    });
  });
  onDestroy(() => judge.close());

  const refused = $derived(
    party.length === 0
      ? t("library.verdict.noParty")
      : found.some(({ kind }) => kind === "adversary")
        ? null
        : t("library.verdict.noneFound"),
  );
  const status = $derived(
    judge.goal
      ? t("library.verdict.filling", { verdict: t(`forecast.verdict.${judge.goal}.name`) })
      : run.status === "failed"
        ? t("forecast.status.failed")
        : run.status === "idle"
          ? ""
          : t(run.status === "done" ? "library.verdict.done" : "library.verdict.running", {
              done: run.result?.fights ?? 0,
            }),
  );
  const takesTurns = (entry?: Entry): boolean => !!entry && entry.role !== "minion" && !isScenery(entry);
  /** The gentler tempers hold most of a crowd back, which a GM who spends everything does not. */
  const isCrowd = $derived(
    temper() !== "ruthless" &&
      party.length > 0 &&
      sizeOf(draft.lines.filter(({ uuid }) => takesTurns(byUuid.get(uuid)))) > 1.5 * party.length,
  );
  const leftOut = $derived(
    run.result?.omissions.filter(({ why }) => why !== "unused").map(({ feature }) => feature) ?? [],
  );
</script>

<div class="wl-row"><Temper /></div>
<TableTemper />
<div class="wl-row">
  {#each GOALS as goal (goal)}
    <Button
      class="wl-grow"
      {refused}
      tip={t("library.verdict.fillHint")}
      onclick={() => judge.fill(goal, found, byUuid)}
    >
      {t("library.verdict.fill", { verdict: t(`forecast.verdict.${goal}.name`) })}
    </Button>
  {/each}
</div>
{#if party.length === 0}
  <p class="wl-notice wl-small">{t("library.verdict.noParty")}</p>
{:else if draft.lines.length > 0}
  <!-- It keeps its height while it is worked out, so that the steppers under it hold still. -->
  <div class="wl-stack verdict">
    <Summary compact odds={run.result} />
    <div class="wl-row wl-small wl-dim status">
      <p class="wl-grow">{status}</p>
      {#if judge.goal}<Button small variant="quiet" onclick={() => judge.restart()}>
          {t("library.verdict.stop")}
        </Button>{/if}
    </div>
  </div>
{/if}
{@render children()}
{#if isCrowd && !judge.goal}<p class="wl-notice wl-small">{t("library.verdict.crowd")}</p>{/if}
{#if judge.missed}
  <p class="wl-notice wl-small" role="status">
    {t("library.verdict.missed", { verdict: t(`forecast.verdict.${judge.missed}.name`) })}
  </p>
{/if}
{#if party.length > 0 && draft.lines.length > 0}
  {#if run.result}<Why result={run.result} most={3} />{/if}
  {#if leftOut.length > 0}<p class="wl-small wl-dim">
      {t("library.verdict.leftOut", { features: listText(leftOut) })}
    </p>{/if}
{/if}
{#if party.length > 0}
  <Section
    title={t("library.verdict.party", { count: party.length, tier: tierOfParty(party) })}
    tip={listText(party.map(({ name }) => name))}
  >
    <Toggle
      label={t("library.verdict.rested")}
      tip={t("library.verdict.restedHint")}
      checked={isRested}
      onchange={(next) => (isRested = next)}
    />
  </Section>
{/if}

<style>
  .verdict {
    --gap: 0.125rem;
  }

  .status {
    min-height: 1.5rem;
  }
</style>
