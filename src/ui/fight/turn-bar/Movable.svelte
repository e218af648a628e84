<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ClassValue } from "svelte/elements";
  import { clamp, type Point } from "../../../rules/index.ts";
  import { keepPanelKeys } from "../../controls/focus.ts";
  import { gripOn } from "../../controls/grip.ts";
  import { places } from "../../widgets/places.svelte.ts";
  import { tip } from "../../controls/tip.ts";
  import { floorBetween, layout, preference, t } from "../../host/index.ts";

  interface Props {
    class: ClassValue;
    head: Snippet;
    children?: Snippet;
  }

  /** The bar's frame. It stands above the hotbar and grows upward, is moved by its head, and stays on the screen. */
  let { class: extra, head, children }: Props = $props();

  const HOME = { x: 0, y: 0 };
  const GAP = 8;
  /** It is no wider than the first, and gives way to what is beside it until it would be narrower than the second. */
  const [WIDEST_REM, NARROWEST_REM] = [54, 36];

  /** Any narrower, and its main button has a line of its own. */
  const STACKED_REM = 26;

  const remembered = preference("turnBar.moved", HOME);

  let dragged = $state.raw<Point | null>(null);
  let [screenWidth, screenHeight] = $state([innerWidth, innerHeight]);
  let ownHeight = $state(0);

  const { rem, sidebar, chat, low } = $derived(layout());
  const scale = $derived(layout().scale * layout().fit);
  const least = $derived(NARROWEST_REM * rem * scale);
  const rightmost = $derived((chat >= least + 2 * GAP ? chat : sidebar) - GAP);
  const leftmost = $derived.by(() => {
    const beside = [...Object.values(places.sheets), ...low.filter(({ left }) => left < 4 * GAP)];
    const edges = [places.hudEdge, ...beside.map((box) => box?.right ?? 0)];
    return GAP + Math.max(0, ...edges.filter((edge) => rightmost - edge - GAP >= least));
  });
  const width = $derived(Math.min(WIDEST_REM * rem * scale, rightmost - leftmost));
  const height = $derived(ownHeight * scale);
  /** Its lower left corner. */
  const home = $derived.by(() => {
    const x = clamp((screenWidth - width) / 2, leftmost, rightmost - width);
    return { x, y: Math.min(screenHeight, floorBetween(x, x + width)) - GAP };
  });
  const offset = $derived(dragged ?? remembered.value);
  const x = $derived(Math.round(clamp(home.x + offset.x, 0, screenWidth - width)));
  const y = $derived(Math.round(clamp(home.y + offset.y, height, screenHeight)));

  $effect(() => {
    places.turnBar = { left: x, right: x + width, top: y - height, bottom: y };
  });
  $effect(() => () => (places.turnBar = null));

  const { onkeydown, ...dragging } = gripOn({
    at: () => ({ x: x - home.x, y: y - home.y }),
    drag: (to) => (dragged = to),
    drop: (at) => ([remembered.value, dragged] = [at ?? HOME, null]),
  });
</script>

<svelte:window bind:innerWidth={screenWidth} bind:innerHeight={screenHeight} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only keeps keys from Foundry) -->
<div
  class={["wl-panel", { "wl-narrow": width < STACKED_REM * rem * scale }, extra]}
  role="region"
  aria-label={t("fight.bar.label")}
  tabindex="-1"
  data-next
  data-rest="waiting"
  style:left="{x}px"
  style:bottom="{screenHeight - y}px"
  style:width="{width / scale}px"
  style:max-height="{((places.docked ? 0.25 : 0.5) * screenHeight) / scale}px"
  style:scale
  bind:offsetHeight={ownHeight}
  onkeydown={keepPanelKeys}
>
  <div class="head" role="presentation" {...dragging}>
    <button
      type="button"
      class="grip"
      aria-label={t("fight.bar.move")}
      {onkeydown}
      {@attach tip(t("fight.bar.moveHint"))}
    ></button>
    {@render head()}
  </div>
  {@render children?.()}
</div>

<style>
  .wl-panel {
    position: fixed;
    /* Over Foundry's interface and under its windows. */
    z-index: 60;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    overflow: hidden auto;
    scrollbar-width: thin;
    transform-origin: bottom left;
    transition: border-color 0.3s;

    > :global(:where(*)) {
      flex-shrink: 0;
    }

    &:global(.mine) {
      border-color: var(--wl-accent);
    }
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
    min-height: 1.75rem;
    padding: 0.125rem 0.25rem;
    background: linear-gradient(112deg, var(--wl-wash) 0 40%, var(--wl-surface) 70%);
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .grip {
    flex: none;
    width: 0.75rem;
    height: 1.125rem;
    margin-left: 0.125rem;
    background: radial-gradient(var(--wl-dim) 1.2px, transparent 1.6px) 0 0 / 6px 6px;
    cursor: grab;
  }
</style>
