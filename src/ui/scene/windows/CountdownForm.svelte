<script lang="ts">
  import { tick, untrack } from "svelte";
  import { type Countdown, countdownPlan, type CountdownPlan, isDynamic } from "../../../rules/index.ts";
  import CountdownFields from "../../sheets/editor/CountdownFields.svelte";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { discardDraft, keptDraft } from "../../controls/drafts.ts";
  import { optimistic } from "../../controls/optimistic.svelte.ts";
  import Stepper from "../../controls/Stepper.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { seat, t } from "../../host/index.ts";

  /** A running countdown's changes take effect as they are made. With none, it starts a new one, from `given` if there is that. */
  let { countdown, given, ondone }: { countdown?: Countdown; given?: CountdownPlan; ondone: () => void } = $props();

  const planOf = ({ name, size, kind, ticks, loop, hidden, lasting, task }: Countdown): CountdownPlan => {
    return { name, start: String(size), kind, ticks, loop, hidden, lasting, task };
  };

  const first = untrack(() => given);
  const DRAFT = `new countdown ${JSON.stringify(first)}`;
  const form = keptDraft(() => DRAFT, { plan: first ?? countdownPlan() });
  let fields: HTMLElement;
  const plan = optimistic(
    () => (countdown ? planOf(countdown) : form.plan),
    (next) =>
      countdown ? seat.send({ type: "editCountdown", countdown: countdown.id, plan: next }) : (form.plan = next),
  );

  async function start(): Promise<void> {
    // A field has just read what was typed, and is about to say if it made no sense.
    await tick();
    if (fields.querySelector("[aria-invalid=true]")) return;
    if (await seat.send({ type: "addCountdown", plan: form.plan })) return;
    discardDraft(DRAFT);
    ondone();
  }

  async function startOnEnter({ key, target, isComposing }: KeyboardEvent): Promise<void> {
    if (countdown || key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    await start();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the fields inside have the focus) -->
<div
  class="wl-stack wl-gm"
  style:width="18.5rem"
  bind:this={fields}
  onkeydown={startOnEnter}
  {@attach (form) => form.querySelector<HTMLElement>("button, input")?.focus()}
>
  {#if countdown}
    {const { id, left, size, selected } = $derived(countdown)}
    <div class="wl-row">
      <span class="wl-label wl-grow">{t("scene.left")}</span>
      <Stepper
        label={t("scene.left")}
        value={left}
        max={size}
        onchange={(_to, by) => seat.send({ type: "tickCountdown", countdown: id, by: -by })}
      />
    </div>
    <CountdownFields plan={plan.value} onchange={plan.set} />
    <div class="wl-row" style:justify-content="space-between">
      {#if isDynamic(countdown)}
        <Toggle
          label={t("scene.selected")}
          tip={t("scene.selectedHint")}
          checked={selected}
          onchange={(on) => seat.send({ type: "selectCountdown", countdown: id, selected: on })}
        />
      {/if}
      <CommandButton small variant="danger" command={{ type: "removeCountdown", countdown: id }}>
        {t("kit.remove")}
      </CommandButton>
    </div>
  {:else}
    <CountdownFields plan={plan.value} onchange={plan.set} />
    <Button variant="primary" onclick={start}>{t("scene.startCountdown")}</Button>
  {/if}
</div>
