<script lang="ts">
  import {
    abilityText,
    type Action,
    actionOf,
    burdensOf,
    centreOf,
    type Choice,
    type Foe,
    type Id,
    type Point,
    removableConditions,
  } from "../../../rules/index.ts";
  import ImproviseRoll from "../../widgets/ImproviseRoll.svelte";
  import Button from "../../controls/Button.svelte";
  import Mark from "../../controls/Mark.svelte";
  import Price from "../../widgets/Price.svelte";
  import Segmented from "../../controls/Segmented.svelte";
  import TypeBadge from "../../widgets/TypeBadge.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { conditionName, labelText, listText, pointing, seat, t } from "../../host/index.ts";
  import ActionList from "./ActionList.svelte";
  import Boost from "./Boost.svelte";
  import { voiceOf } from "../../widgets/foe-voice.ts";
  import { aimable } from "./choices.ts";
  import Face from "../tracker/Face.svelte";
  import Menu from "../../controls/Menu.svelte";
  import { briefNameOf, seen } from "../tracker/names.ts";

  interface Props {
    /** Which of its actions this is: "Setup", "Engage". */
    label: string;
    foe: Foe;
    actions: Action[];
    choice: Choice;
    /** A paired Reposition heads for the Engage's target, and so has none of its own. */
    paired?: boolean;
    onchange: (choice: Choice) => unknown;
    /** Makes a click on the map aim this action. It is given any click that does not, and says whether it took it. */
    onmap?: (spot: { at: Point; creature: Id | null }) => boolean;
  }

  let { label, foe, actions, choice, paired = false, onchange, onmap }: Props = $props();

  const action = $derived(actionOf(foe, choice.ability));
  const name = $derived(action ? labelText(action.name) : "");
  const targets = $derived(choice.targets ?? []);
  const candidates = $derived(action && !(paired && action.moves) ? seen(aimable(seat.table, foe, action)) : []);
  const isSingle = $derived(action?.ability.targets.pick === "count" && action.ability.targets.count === 1);
  const conditions = $derived.by(() => {
    if (choice.ability === "shakeOff") return removableConditions(foe);
    const cure = action?.ability.effects.find(({ kind }) => kind === "recover");
    const isOwn = cure?.to === "self" || action?.ability.targets.who === "self";
    const bearer = cure && (isOwn ? foe : seat.table.creatures[targets[0] ?? ""]);
    return bearer ? burdensOf(seat.table, bearer) : [];
  });
  /** Enemies are few, and are picked in one click. Allies can be dozens. */
  const inline = $derived(action?.ability.targets.who !== "allies" && candidates.length <= 6);

  function toggle(id: Id): void {
    const others = targets.filter((target) => target !== id);
    // Where it was to stand was chosen for the old targets.
    const aimAt = (ids: Id[]): unknown => onchange({ ...choice, at: undefined, to: undefined, targets: ids });
    if (isSingle || !targets.includes(id)) aimAt(isSingle ? [id] : [...others, id]);
    else if (others.length > 0) aimAt(others);
  }

  const listens = $derived(!!onmap);
  const takesPoint = $derived(listens && !!action && !!centreOf(seat.table, foe, action.ability, { x: 0, y: 0 }));
  let hovered = $state.raw<Point>();

  $effect(() => {
    if (!listens) return;
    return pointing.listen({
      click(spot) {
        const { at, creature } = spot;
        const isTarget = !!creature && candidates.some(({ id }) => id === creature);
        if (takesPoint && (isTarget || !creature)) onchange({ ...choice, at });
        else if (creature && isTarget) toggle(creature);
        else return onmap?.(spot) ?? false;
        return true;
      },
      hover(spot) {
        if (spot?.at.x !== hovered?.x || spot?.at.y !== hovered?.y) hovered = spot?.at;
      },
    });
  });

  $effect(() => {
    if (takesPoint && hovered && action)
      return pointing.show("aim", { user: foe, ability: action.ability, at: hovered });
  });
</script>

{#snippet aims(done?: () => void)}
  {#each candidates as creature (creature.id)}
    <Button
      small
      aria-pressed={targets.includes(creature.id)}
      aria-label={t("fight.aim.at", { name: briefNameOf(creature) })}
      onclick={() => (toggle(creature.id), isSingle && done?.())}
    >
      <Face {creature} size="1.125rem" /><span class="wl-clip">{briefNameOf(creature)}</span>
    </Button>
  {/each}
{/snippet}

{#if action}
  <div class="wl-stack" style:gap="0.2rem" role="group" aria-label={label}>
    <span class="wl-label" aria-hidden="true">{label}</span>
    <Menu
      full
      tip={typeof action.name === "string" && action.id !== "attack" ? abilityText(action.ability, voiceOf(foe)) : null}
      label={t("fight.choose", { label })}
      aria-label="{label}: {name}"
    >
      <TypeBadge type={action.type} />
      <span class="wl-grow wl-clamp name">{name === wordName("actionType", action.type) ? "" : name}</span>
      <Price ability={action.ability} voice={voiceOf(foe)} />
      <Mark name="down" />
      {#snippet panel(close)}
        <ActionList
          {foe}
          {actions}
          {targets}
          chosen={action.id}
          onpick={(ability) => (ability !== choice.ability && onchange({ ability }), close())}
        />
      {/snippet}
    </Menu>
    <div class="wl-row" style:gap="0.25rem">
      {#if inline}
        {@render aims()}
      {:else if candidates.length > 0}
        <Menu small label={t("fight.aim.label")}>
          {t("fight.aim.on", { names: listText(seen(targets).map(briefNameOf)) })}<Mark name="down" />
          {#snippet panel(close)}<div class="wl-row">{@render aims(close)}</div>{/snippet}
        </Menu>
      {/if}
      {#if takesPoint}<span class="wl-dim wl-small">{t("fight.aim.point")}</span>{/if}
      {#if action.id === "improvise" && foe.kind === "adversary"}<ImproviseRoll adversary={foe} />{/if}
      {#if conditions.length > 1}
        <Segmented
          label={t("fight.condition")}
          options={conditions.map((value) => ({ value, label: conditionName(value) }))}
          value={choice.condition ?? conditions[0]}
          onchange={(condition) => onchange({ ...choice, condition })}
        />
      {/if}
      <Boost
        {foe}
        {action}
        {targets}
        boost={choice.boost}
        pool={choice.pool}
        onchange={(paid) => onchange({ ...choice, ...paid })}
      />
    </div>
  </div>
{/if}

<style>
  .name {
    line-height: 1.1;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
