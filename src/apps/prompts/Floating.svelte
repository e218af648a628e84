<script lang="ts">
  import type { Snippet } from "svelte";
  import { clamp, type Point } from "../../rules/index.ts";
  import Button from "../kit/Button.svelte";
  import { gripOn, keepKeys } from "../kit/grip.ts";
  import { tip } from "../kit/tip.ts";
  import { preference, t } from "../shell/index.ts";

  /** K12: it moves, folds, remembers its place and stays on screen. */
  let { label, folded = $bindable(), children }: { label: string; folded: boolean; children: Snippet } = $props();

  // Held by its lower corner, so that Roll and then Confirm appear under the pointer.
  const HOME = { x: -372, y: -68 };
  const kept = preference("prompts.corner", HOME);
  let dragged = $state.raw<Point | null>(null);
  let [width, height, pageWidth, pageHeight] = $state([0, 0, window.innerWidth, window.innerHeight]);

  const wanted = $derived(dragged ?? kept.value);
  const right = $derived(clamp(-wanted.x, 0, pageWidth - width));
  const bottom = $derived(clamp(-wanted.y, 0, pageHeight - height));

  const grip = gripOn({
    at: () => ({ x: -right, y: -bottom }),
    drag: (to) => (dragged = to),
    drop: (at) => ([kept.value, dragged] = [at ?? HOME, null]),
  });

  // One prompt follows another in the same place, and a double click or a held key must not answer both.
  let clicked: Element | null = null;

  function guardClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail > 1 && button !== clicked) event.stopPropagation();
    else clicked = button;
  }

  function guardKey(event: KeyboardEvent): void {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }
</script>

<svelte:window bind:innerWidth={pageWidth} bind:innerHeight={pageHeight} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only guards the controls inside) -->
<section
  class="wl-panel"
  aria-label={t("prompts.panel")}
  style:right="{right}px"
  style:bottom="{bottom}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  onclickcapture={guardClick}
  onkeydowncapture={guardKey}
  onkeydown={keepKeys}
>
  <div class="bar">
    <button
      type="button"
      class="grip wl-label"
      aria-label={t("prompts.move", { label })}
      {@attach tip(t("prompts.moveHint"))}
      {...grip}
    >
      {label}
    </button>
    <Button
      small
      variant="quiet"
      mark={folded ? "up" : "down"}
      aria-expanded={!folded}
      onclick={() => (folded = !folded)}
    >
      {t(folded ? "prompts.unfold" : "prompts.fold")}
    </Button>
  </div>
  <div class={["content", { folded }]}>{@render children()}</div>
</section>

<style>
  section {
    position: fixed;
    /* Above Foundry's windows, which count up from 100, since play waits on it. */
    z-index: 900;
    display: flex;
    flex-direction: column;
    width: min(21.5rem, 100vw);
    max-height: calc(100vh - 5rem);
    overflow: hidden;
  }

  .bar {
    display: flex;
    flex: none;
    align-items: center;
    padding-right: 0.25rem;
    background: var(--wl-sunken);
  }

  .grip {
    flex: 1;
    align-self: stretch;
    padding-left: 0.75rem;
    text-align: start;
    cursor: move;
    touch-action: none;
  }

  .content {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .folded {
    display: none;
  }
</style>
