<script lang="ts">
  import {
    COUNTDOWN_SIZE_MAX,
    type CountdownPlan,
    CountdownPlanSchema,
    isDynamic,
    isStartInRange,
    OUTCOMES,
    TICK_TABLES,
  } from "../../../rules/index.ts";
  import NumberField from "../../controls/NumberField.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import Controls from "./Controls.svelte";
  import { controlsOf } from "./controls.ts";

  interface Props {
    plan: CountdownPlan;
    onchange: (plan: CountdownPlan) => unknown;
    /** Hears the start as it is typed, and null once it is saved. */
    ontype?: (start: string | null) => void;
  }

  let { plan, onchange, ontype }: Props = $props();

  const check = (start: string): string | null =>
    isStartInRange(start) ? null : t("editor.startRange", { most: COUNTDOWN_SIZE_MAX });

  const controls = $derived(
    controlsOf(CountdownPlanSchema.entries, isDynamic(plan) ? [] : ["task"], { kind: "ticking" }).map((control) =>
      control.type === "formula" ? { ...control, check, ontype } : control,
    ),
  );
  const ticks = $derived(
    plan.kind === "standard" || plan.kind === "manual" ? null : (plan.ticks ?? TICK_TABLES[plan.kind]),
  );

  /** Each way of ticking has its own table, which comes back when that way is chosen again. */
  const tables: Partial<Record<CountdownPlan["kind"], CountdownPlan["ticks"]>> = {};

  function edit(next: CountdownPlan): unknown {
    tables[plan.kind] = plan.ticks;
    return onchange({ ...next, ticks: tables[next.kind] ?? null });
  }
</script>

<Controls {controls} value={plan} onchange={edit} />
{#if ticks}
  <p class="wl-small wl-dim">{t("editor.ticksBy")}</p>
  <div class="wl-fields" style:--field="4.5rem" style:align-items="end">
    {#each OUTCOMES as outcome (outcome)}
      <NumberField
        label={wordName("outcome", outcome)}
        value={ticks[outcome]}
        min={-20}
        max={20}
        onchange={(by) => onchange({ ...plan, ticks: { ...ticks, [outcome]: by } })}
      />
    {/each}
  </div>
{/if}
