<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { clamp, type Id, type Point } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import { keepPanelKeys } from "../../controls/focus.ts";
  import { gripOn } from "../../controls/grip.ts";
  import { places } from "../../widgets/places.svelte.ts";
  import { tip } from "../../controls/tip.ts";
  import { floorBetween, layout, preference, seat, t, uncover } from "../../host/index.ts";
  import Margin from "./Margin.svelte";
  import { stacking } from "./stacking.svelte.ts";

  interface Props {
    label: string;
    /** The creature whose question it shows. */
    about: Id | undefined;
    showing: "draft" | "question" | null;
    folded: boolean;
    children: Snippet;
  }

  /** It stands on the turn bar if it can. Anywhere else it moves, remembers its place and stays on screen. */
  let { label, about, showing, folded = $bindable(), children }: Props = $props();

  const GAP = 4;
  /** From the first width its buttons stand beside its choices, and from the second those stand in columns. */
  const [LOW_REM, WIDE_REM] = [30, 38];

  // Held by its lower corner, so that Roll and then Confirm appear under the pointer.
  const kept = preference<Point | null>("prompts.corner", null);
  let dragged = $state.raw<Point | null>(null);
  let [ownWidth, ownHeight, pageWidth, pageHeight] = $state([0, 0, window.innerWidth, window.innerHeight]);
  const { fit, rem } = $derived(layout());
  const [width, height] = $derived([ownWidth * fit, ownHeight * fit]);

  // It lies over the foot of a hero's sheet, so that the two together hide no more of the map than the sheet does.
  // With none open, it takes the side of the screen that the HUD leaves free.
  const sheet = $derived(places.sheets[about ?? ""] ?? Object.values(places.sheets).find(Boolean));
  const dock = $derived(sheet || kept.value || dragged ? null : places.turnBar);
  const home = $derived.by(() => {
    if (sheet) return { x: sheet.right - pageWidth, y: sheet.bottom - pageHeight };
    if (dock)
      return { x: dock.right - pageWidth, y: (isAbove ? dock.top - GAP : dock.bottom + GAP + height) - pageHeight };
    const { scale, sidebar } = layout();
    const edge = seat.isGM ? sidebar - 8 : 8 + width;
    return { x: edge - pageWidth, y: Math.min(-70 * scale, floorBetween(edge - width, edge) - 8 - pageHeight) };
  });
  const isAbove = $derived(!!dock && dock.top > pageHeight - dock.bottom);
  const wanted = $derived(dragged ?? kept.value ?? home);
  const right = $derived(clamp(-wanted.x, 0, pageWidth - width));
  const bottom = $derived(clamp(-wanted.y, 0, pageHeight - height));
  const remsWide = $derived(dock ? (dock.right - dock.left) / rem / fit : 0);
  const isWide = $derived(remsWide >= WIDE_REM);

  const docked = $derived(dock && !folded ? showing : null);
  $effect(() => {
    places.docked = docked && { showing: docked, isTall: !isWide };
    return () => (places.docked = null);
  });

  let panel: HTMLElement;
  const subject = $derived(about);
  // A roll's panel is taller than its draft's.
  const stage = $derived(showing);
  // A sheet has already moved the map from under itself.
  $effect(() => {
    const id = subject;
    if (!id || !stage || untrack(() => sheet)) return;
    // The panel has no place until it has been measured.
    const frame = requestAnimationFrame(() => {
      const { x, y, width: across, height: down } = panel.getBoundingClientRect();
      uncover(id, new DOMRect(x, y, across, isAbove ? pageHeight - y : down));
    });
    return () => cancelAnimationFrame(frame);
  });

  const grip = gripOn({
    at: () => ({ x: -right, y: -bottom }),
    drag: (to) => (dragged = to),
    drop: (at) => ([kept.value, dragged] = [at, null]),
  });
</script>

<svelte:window bind:innerWidth={pageWidth} bind:innerHeight={pageHeight} />

{#if sheet && wanted === home && height > 0}
  <Margin left={pageWidth - right - width} top={pageHeight - bottom - height} {width} />
{/if}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only guards the controls inside) -->
<section
  class={["wl-panel", { "wl-gm": seat.isGM, "wl-docked": remsWide >= LOW_REM && !folded, "wl-slim": !isWide }]}
  aria-label={t("prompts.panel")}
  style:right="{right}px"
  style:bottom="{bottom}px"
  style:width={dock ? `${(dock.right - dock.left) / fit}px` : null}
  style:max-height={dock ? `${((isAbove ? dock.top : pageHeight - dock.bottom) - 2 * GAP) / fit}px` : null}
  style:scale={fit}
  style:z-index={stacking.depth}
  bind:this={panel}
  bind:offsetWidth={ownWidth}
  bind:offsetHeight={ownHeight}
  onpointerdown={stacking.raise}
  onfocusin={stacking.raise}
  onkeydown={keepPanelKeys}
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
    display: flex;
    flex-direction: column;
    width: min(23.5rem, 100vw);
    box-sizing: border-box;
    max-height: calc(100vh - 78px);
    transform-origin: bottom right;
    overflow: hidden;
    border-color: var(--wl-edge);
    border-top: 3px solid var(--wl-accent);
    box-shadow:
      0 -8px 16px #0004,
      var(--wl-shadow);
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
    outline-offset: -2px;
    cursor: move;
    touch-action: none;
  }

  .wl-docked {
    box-shadow: var(--wl-shadow);

    .bar {
      position: absolute;
      z-index: 1;
      top: 0;
      right: 0;
      background: none;
    }

    .grip {
      display: none;
    }

    /* Clear of the button that folds it. */
    :global(.others li:first-child) {
      padding-right: 4.5rem;
    }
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
