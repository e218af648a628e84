<script lang="ts">
  import { stacking } from "./stacking.svelte.ts";

  import { seat } from "../../host/index.ts";

  /** Blanks the sheet's row that the panel's top edge would cut in half. The numbers are that edge's, in the page. */
  let { left, top, width }: { left: number; top: number; width: number } = $props();

  /** Whatever is taller holds rows, and is not one. */
  const TALLEST_ROW = 96;
  const COLUMNS = [0.1, 0.5, 0.9];

  let height = $state(0);

  function measure(): void {
    const crossed = COLUMNS.flatMap((part) => document.elementsFromPoint(left + part * width, top));
    const rows = crossed
      .filter((element) => element.closest(".sheet"))
      .map((element) => element.getBoundingClientRect())
      .filter((box) => box.height <= TALLEST_ROW);
    height = top - Math.min(top, ...rows.map((row) => row.top));
  }

  $effect(() => {
    // The sheet's rows move with play.
    void [left, top, seat.table];
    const frame = requestAnimationFrame(measure);
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:document onscrollcapture={measure} onclick={() => requestAnimationFrame(measure)} />

{#if height > 0}
  <div
    style:z-index={stacking.depth - 1}
    style:left="{left + 1}px"
    style:top="{top - height}px"
    style:width="{width - 2}px"
    style:height="{height + 8}px"
  ></div>
{/if}

<style>
  /* Just under the panel, and behind its round corners. */
  div {
    position: fixed;
    background: var(--wl-surface);
  }
</style>
