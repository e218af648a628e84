<script lang="ts">
  import {
    actionTypeOf,
    beginsPhase,
    type Feature,
    holdsAlways,
    isInPhase,
    modifiersText,
    phaseOf,
    type Voice,
  } from "../../../rules/index.ts";
  import { usesX } from "../editor/advice.ts";
  import Reorder from "../editor/Reorder.svelte";
  import AbilityText from "../../widgets/AbilityText.svelte";
  import AimedUse from "../../widgets/AimedUse.svelte";
  import Menu from "../../controls/Menu.svelte";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import ConfirmButton from "../../controls/ConfirmButton.svelte";
  import FormulaField from "../../widgets/FormulaField.svelte";
  import Price from "../../widgets/Price.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import TypeBadge from "../../widgets/TypeBadge.svelte";
  import { t } from "../../host/index.ts";
  import ActButton from "./ActButton.svelte";
  import Entry from "./Entry.svelte";
  import type { AdversaryActions } from "./actions.ts";
  import type { AdversaryView } from "./view.ts";

  interface Props {
    feature: Feature;
    /** Its neighbours in its group. */
    above: Feature | undefined;
    below: Feature | undefined;
    view: AdversaryView;
    voice: Voice;
    actions: AdversaryActions;
    editing: boolean;
  }

  let { feature, above, below, view, voice, actions, editing }: Props = $props();

  const { name, ability } = $derived(feature);
  // F2: whatever has a trigger is offered when that occurs, and a free passive applies by itself.
  const byClick = $derived(
    ability !== null &&
      (ability.trigger?.kind ?? "cue") === "cue" &&
      !holdsAlways(ability) &&
      isInPhase(feature, phaseOf(view.foe)),
  );
  const usesLeft = $derived((ability?.cost.usesPerScene ?? 0) - view.foe.uses.filter((id) => id === feature.id).length);
</script>

<Entry
  aria-label={name}
  data-item-id={feature.id}
  draggable={view.sight === "all"}
  ondragstart={(event) => actions.dragFeature(feature, event)}
>
  {#snippet heading()}
    <Button variant="bare" class="wl-name wl-link" onclick={() => actions.openFeature(feature)}>{name}</Button>
    {#if ability?.kind === "action"}<TypeBadge type={actionTypeOf(ability)} />{/if}
    {#if ability?.great}<Chip tone="danger">{t("ground.great.name")}</Chip>{/if}
    {#if beginsPhase(feature) && view.foe.uses.includes(feature.id)}
      <Chip tone="accent">{t("ground.phase.reached")}</Chip>
    {:else if !isInPhase(feature, phaseOf(view.foe))}
      <Chip>{t("ground.phase.notNow")}</Chip>
    {/if}
    {#if ability}<Price {ability} {voice} />{/if}
    {#if ability?.cost.usesPerScene && view.playable}<Chip>
        {t("adversary.usesLeft", { left: Math.max(0, usesLeft) })}
      </Chip>{/if}
  {/snippet}
  {#snippet controls()}
    {#if !editing}
      {#if view.editable}
        <span class="wl-small wl-dim">
          <Toggle
            label={t("adversary.revealed")}
            aria-label={t("adversary.featureRevealed", { name })}
            tip={t("adversary.revealFeatureHint")}
            checked={feature.revealed}
            onchange={(revealed) => actions.reveal(revealed, feature)}
          />
        </span>
      {/if}
      {#if ability && byClick && view.playable && view.foe.kind === "environment"}
        <!-- An environment has no token, so no target is the nearest. -->
        <Menu small label={t("adversary.useNamed", { name })} aria-label={t("adversary.useNamed", { name })}>
          {t("adversary.use")}
          {#snippet panel(close)}
            <div class="wl-row"><strong>{name}</strong><Price {ability} {voice} /></div>
            <AimedUse
              foe={view.foe}
              {ability}
              command={(targets) => ({ type: "act", adversary: view.foe.id, choice: { ability: feature.id, targets } })}
              ondone={close}
            >
              {t("adversary.useNow")}
            </AimedUse>
          {/snippet}
        </Menu>
      {:else if ability && byClick && view.playable}
        <ActButton
          adversary={view.foe.id}
          ability={feature.id}
          aimed={ability.targets.who !== "self" && ability.targets.pick !== "all"}
          aria-label={t("adversary.useNamed", { name })}
        >
          {t("adversary.use")}
        </ActButton>
      {/if}
    {/if}
  {/snippet}
  {#if ability}<AbilityText {ability} {voice} cost={false} />{/if}
  {#if view.unreadable.includes(feature.id)}<p class="wl-notice wl-small">{t("adversary.unreadable")}</p>{/if}
  {#if feature.modifiers.length > 0}<p>{modifiersText(feature.modifiers, voice)}</p>{/if}
  {#if editing}
    <div class="wl-row tools">
      <Button small aria-label={t("adversary.editNamed", { name })} onclick={() => actions.editFeature(feature)}>
        {t("kit.unlock")}
      </Button>
      {#if ability && usesX(ability)}
        <FormulaField
          label={t("item.x")}
          tip={t("item.xHint")}
          value={ability.x}
          onchange={(x) => actions.setX(feature, x)}
        />
      {/if}
      <span class="wl-grow"></span>
      <Reorder
        {name}
        up={above && (() => actions.swapFeatures(feature, above))}
        down={below && (() => actions.swapFeatures(feature, below))}
      />
      <ConfirmButton
        small
        aria-label={t("kit.removeNamed", { name })}
        question={t("adversary.removeQuestion", { name })}
        label={t("kit.remove")}
        onconfirm={() => actions.removeFeature(feature)}
      />
    </div>
  {/if}
</Entry>

<style>
  .tools :global(.wl-field) {
    flex-flow: row wrap;
    align-items: center;
    gap: 0.4rem;
  }

  .tools :global(input) {
    width: 6rem;
    min-height: 1.5rem;
    padding-block: 0;
  }
</style>
