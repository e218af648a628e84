<script lang="ts">
  import { type Creature, isAlly, keeperOf } from "../../../rules/index.ts";
  import Portrait from "../../controls/Portrait.svelte";
  import { seat } from "../../host/index.ts";
  import { highlight } from "./highlight.ts";
  import { numberOf } from "./names.ts";

  let { creature, size = "2rem", faded = false }: { creature: Creature; size?: string; faded?: boolean } = $props();

  const id = $derived(creature.id);
  const number = $derived(creature.kind === "adversary" && numberOf(creature));
  /** A companion has its hero's colour. */
  const ring = $derived.by(() => {
    const hero = creature.kind === "hero" ? creature : keeperOf(seat.table, creature);
    return hero ? seat.colourOf(hero.id) : isAlly(creature) ? "hero" : "gm";
  });
</script>

<span class="face" aria-hidden="true" {@attach highlight(id)}>
  <Portrait src={creature.img} name={creature.name} {ring} square={creature.kind === "environment"} {size} {faded} />
  {#if number}<b>{number}</b>{/if}
</span>

<style>
  .face {
    position: relative;
    display: inline-flex;
    flex: none;
  }

  b {
    position: absolute;
    right: -0.2rem;
    bottom: -0.15rem;
    min-width: 0.875rem;
    border-radius: 0.5rem;
    background: var(--wl-ink);
    color: var(--wl-surface);
    font-size: 0.625rem;
    line-height: 0.875rem;
    text-align: center;
  }
</style>
