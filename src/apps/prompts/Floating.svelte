<script lang="ts">
  import type { Snippet } from "svelte";
  import { clamp } from "../../rules/table/lookup.ts";
  import Button from "../kit/Button.svelte";
  import { tip } from "../kit/tip.ts";
  import { preference, t } from "../shell/index.ts";

  /** K12: it moves, folds, remembers its place and stays on screen. */
  let { label, folded = $bindable(), children }: { label: string; folded: boolean; children: Snippet } = $props();

  const KEY_STEP = 24;
  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  // Held by its lower corner, so that Roll and then Confirm appear under the pointer.
  const kept = preference("prompts.place", { right: 372, bottom: 68 });
  let dragged = $state.raw<{ right: number; bottom: number } | null>(null);
  let grip: { x: number; y: number; right: number; bottom: number } | null = null;
  let [width, height, pageWidth, pageHeight] = $state([0, 0, window.innerWidth, window.innerHeight]);

  const wanted = $derived(dragged ?? kept.value);
  const right = $derived(clamp(wanted.right, 0, pageWidth - width));
  const bottom = $derived(clamp(wanted.bottom, 0, pageHeight - height));

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, y: event.clientY, right, bottom };
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (grip) dragged = { right: grip.right + grip.x - clientX, bottom: grip.bottom + grip.y - clientY };
  }

  function drop(): void {
    if (dragged) kept.value = { right, bottom };
    grip = dragged = null;
  }

  function nudge(event: KeyboardEvent): void {
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    // Foundry would move the selected token.
    event.stopPropagation();
    kept.value = { right: right - dx * KEY_STEP, bottom: bottom - dy * KEY_STEP };
  }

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

  /** Outside a form Foundry takes these keys for itself: Tab cycles tokens, and Space pauses the game. */
  function keepKey(event: KeyboardEvent): void {
    if (["Tab", " ", "Enter"].includes(event.key)) event.stopPropagation();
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
  onkeydown={keepKey}
>
  <div class="bar">
    <button
      type="button"
      class="grip wl-label"
      aria-label={t("prompts.move", { label })}
      {@attach tip(t("prompts.moveHint"))}
      onpointerdown={grab}
      onpointermove={drag}
      onlostpointercapture={drop}
      onkeydown={nudge}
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
