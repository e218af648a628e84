<script lang="ts">
  import { type Trigger, triggerFrom, TriggerSchema, triggersOfferedTo } from "../../../rules/index.ts";
  import SelectField from "../../controls/SelectField.svelte";
  import { t } from "../../host/index.ts";
  import Controls from "./Controls.svelte";
  import { controlsOf, entriesOf } from "./controls.ts";

  interface Props {
    trigger: Trigger | null;
    isHero: boolean;
    /** What having no trigger means for this kind of ability. */
    none: string;
    onchange: (trigger: Trigger | null) => unknown;
  }

  let { trigger, isHero, none, onchange }: Props = $props();

  const LABELS = { amount: "hpMarked", name: "countdownName", forced: "forcedToo" };
  const options = $derived([
    { value: null, label: none },
    ...triggersOfferedTo(isHero ? "hero" : "foe").map((kind) => ({ value: kind, label: t(`editor.trigger.${kind}`) })),
  ]);
</script>

<SelectField
  bare
  label={t("editor.section.trigger")}
  {options}
  value={trigger?.kind ?? null}
  onchange={(kind) => onchange(kind && triggerFrom({ kind }))}
/>
{#if trigger}
  <Controls
    controls={controlsOf(entriesOf(TriggerSchema, trigger.kind), isHero ? ["standard"] : ["grants", "own"], LABELS)}
    value={trigger}
    {onchange}
  />
{/if}
