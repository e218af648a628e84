<script lang="ts">
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import {
    type Ability,
    aimAt,
    allOf,
    candidatesOf,
    type Creature,
    centreOf,
    distanceOf,
    type Fighter,
    fighterOf,
    groupAround,
    hindranceOf,
    type Id,
    isInRange,
    type Point,
    rangeOf,
    reachOf,
  } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Button from "../../controls/Button.svelte";
  import Mark from "../../controls/Mark.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Section from "../../controls/Section.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { pointing, seat, t } from "../../host/index.ts";
  import { knows, toggled } from "./help.ts";

  interface Props {
    user: Creature;
    ability: Ability;
    value: Id[];
    onchange: (targets: Id[]) => void;
    /** What would happen to a chosen target. */
    outcomeOf?: (id: Id) => string | undefined;
    /** Before the dice are down, a group can be put on a point, and a click on the map that settles the aim goes ahead. */
    aiming?: { at: Point | undefined; onpoint(at: Point): void; onaimed(): void; oncancel(): void };
  }

  let { user, ability, value, onchange, outcomeOf, aiming }: Props = $props();

  const SHORT_LIST = 3;
  let showsAll = $state(false);

  const { pick, count } = $derived(ability.targets);
  const distanceTo = ({ place }: Fighter): number | null => distanceOf(seat.table, user.place, place);
  const reaches = (target: Fighter): boolean => isInRange(seat.table, user, ability, target);

  const everyone = $derived(
    [...new Set([...candidatesOf(seat.table, user, ability.targets), ...allOf(seat.table, value, fighterOf)])]
      .filter(({ id }) => knows(id))
      .sort((a, b) => (distanceTo(a) ?? Infinity) - (distanceTo(b) ?? Infinity) || 0),
  );
  const listed = $derived(
    everyone.filter((target, at) => showsAll || value.includes(target.id) || (at < SHORT_LIST && reaches(target))),
  );

  // Targeting on the map changes the choice here, and the other way round.
  let pointed = seat.targets;
  $effect(() => {
    if (seat.targets === pointed) return;
    pointed = seat.targets;
    untrack(() => {
      const echo = pointed.length === value.length && pointed.every((id) => value.includes(id));
      const aimed = echo ? null : aimAt(seat.table, user, ability, pointed);
      if (aimed) onchange(aimed);
    });
  });

  const isSingle = $derived(pick === "count" && count === 1);
  const withPicked = (id: Id): Id[] => (isSingle ? [id] : toggled(value, id).slice(pick === "count" ? -count : 0));

  function choose(id: Id): void {
    const targets = withPicked(id);
    onchange(targets);
    seat.setTargets(targets);
  }

  const isOnMap = $derived(user.place !== null);
  const takesPoint = $derived(!!aiming && centreOf(seat.table, user, ability, { x: 0, y: 0 }) !== null);
  let hovered = $state.raw<Point>();
  const clicked = new SvelteSet<Id>();

  /** The user's own token is left to Foundry, so that it can still be dragged into range. */
  function click({ at, creature }: { at: Point; creature: Id | null }): boolean {
    if (creature === user.id) return false;
    const centre = takesPoint ? centreOf(seat.table, user, ability, at) : null;
    if (centre) {
      aiming?.onpoint(at);
      if (groupAround(seat.table, user, ability, centre).length > 0) aiming?.onaimed();
      return true;
    }
    if (!creature || !everyone.some(({ id }) => id === creature)) return false;
    // A first click on a target that came preselected means "this one", and must not take it off the list.
    const confirms = !!aiming && !isSingle && value.includes(creature) && !clicked.has(creature);
    if (pick === "count") onchange(confirms ? value : withPicked(creature));
    else if (pick === "group") onchange(aimAt(seat.table, user, ability, [creature]) ?? value);
    clicked.add(creature);
    if (isSingle || (pick === "all" && value.includes(creature))) aiming?.onaimed();
    return true;
  }

  $effect(() => {
    if (isOnMap) return pointing.show("aim", { user, ability, targets: value, at: hovered ?? aiming?.at });
  });

  $effect(() => {
    if (!isOnMap) return;
    return pointing.listen({
      click,
      hover(spot) {
        const at = takesPoint ? spot?.at : undefined;
        if (at?.x !== hovered?.x || at?.y !== hovered?.y) hovered = at;
      },
      cancel: untrack(() => aiming?.oncancel),
    });
  });

  function noteOn(target: Fighter): string {
    if (target.id === user.id) return t("roll.targets.self");
    const count = distanceTo(target);
    const hindrance = hindranceOf(seat.table, user.place, target.place, reachOf(user, ability));
    if (hindrance === "elsewhere") return t("roll.targets.elsewhere");
    if (count === null) return "";
    return t(`roll.targets.${hindrance === "outOfRange" ? "tooFar" : (hindrance ?? "away")}`, { count });
  }
</script>

<Section
  title={t(`roll.targets.${pick}`, { count, range: wordName("range", rangeOf(user, ability)) })}
  tip={t("roll.targets.hint")}
>
  {#snippet aside()}
    {const count = $derived(everyone.length - listed.length)}
    {#if !showsAll}
      <Button small variant="quiet" onclick={() => (showsAll = true)}>
        {t(count > 0 ? "roll.targets.more" : "roll.targets.others", { count })}
      </Button>
    {/if}
  {/snippet}
  <div class="targets">
    {#each listed as target (target.id)}
      {const on = $derived(value.includes(target.id))}
      {const outcome = $derived(on ? outcomeOf?.(target.id) : undefined)}
      <Button variant="bare" class="target" aria-pressed={on} onclick={() => choose(target.id)}>
        <Portrait size="1.5rem" src={target.img} name={target.name} />
        <span class="wl-grow name">{brief(target.name)}</span>
        <span class={["wl-small", outcome ? "wl-value" : "wl-dim"]}>{outcome ?? noteOn(target)}</span>
        <span class="mark">
          {#if on}<Mark name="check" />{/if}
        </span>
      </Button>
    {/each}
    {#if aiming && isOnMap && (isSingle || takesPoint) && value.length > 0}
      <p class="wl-small wl-dim">{t(takesPoint ? "roll.targets.clickPoint" : "roll.targets.click")}</p>
    {/if}
    {#if value.length === 0}<p class="wl-small wl-dim">
        {t(aiming && isOnMap && !everyone.some(reaches) ? "roll.targets.moveCloser" : "roll.targets.none")}
      </p>{/if}
    {#if showsAll && value.length > 0}
      <Button small variant="quiet" onclick={() => (onchange([]), seat.setTargets([]))}>
        {t("roll.targets.object")}
      </Button>
    {/if}
  </div>
</Section>

<style>
  .targets {
    display: flex;
    flex-direction: column;
    gap: 2px;
    margin-top: -0.25rem;
  }

  .targets :global(.target) {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 2px 0.35rem;
    border: 1px solid var(--wl-line);
    border-radius: var(--wl-radius);
    text-align: start;
  }

  .targets :global(.target:hover) {
    border-color: var(--wl-accent);
  }

  .targets :global(.target[aria-pressed="true"]) {
    border-color: var(--wl-accent);
    background: var(--wl-wash);
  }

  .name {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .mark {
    display: flex;
    flex: 0 0 1em;
    color: var(--wl-accent);
  }
</style>
