<script lang="ts">
  import type { Snippet } from "svelte";
  import { clamp, type Point } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import { keepPanelKeys } from "../../controls/focus.ts";
  import { gripOn } from "../../controls/grip.ts";
  import { places } from "../../widgets/places.svelte.ts";
  import { floorBetween, layout, preference, seat, t } from "../../host/index.ts";

  interface Props {
    title: string;
    subtitle: string;
    /** What still shows while it is collapsed. */
    summary: Snippet;
    children: Snippet;
  }

  let { title, subtitle, summary, children }: Props = $props();

  /** The least height that an open HUD is squeezed to, at the foot of the screen. */
  const LEAST_HEIGHT = 220;

  /** The least that it leaves clear at home, before scaling: below, and above by the tools. */
  const [FOOT, UNDER_MAPS] = [84, 112];
  const GAP = 8;
  /** On a narrower screen, the turn bar and a player's open HUD leave too little of the map. */
  const ROOMY_REM = 106;
  /** The turn bar needs this much beside the GM's open HUD. */
  const BAR_REM = 38;

  const place = preference<Point | null>("hud.place", null);
  const chosenCollapse = preference<boolean | null>("hud.collapsed", null);

  let dragged = $state.raw<Point | null>(null);
  let [screenWidth, screenHeight] = $state([innerWidth, innerHeight]);
  let [ownWidth, ownHeight] = $state([0, 0]);

  const { scale: uiScale, fit, rem, tools, maps, top, sidebar, chat } = $derived(layout());
  const scale = $derived(uiScale * fit);
  const [width, height] = $derived([ownWidth * scale, ownHeight * scale]);
  const isRoomy = $derived(screenWidth >= ROOMY_REM * rem * scale);

  // The GM's is beside Foundry's tools. A hero's sheet opens there, so a player's stands by the sidebar, and the
  // GM's does too while a sheet would hide it.
  const byTools = $derived(
    seat.isGM && !Object.values(places.sheets).some((box) => box && box.left < tools + width && box.right > tools),
  );
  const isOverMap = $derived(!seat.isGM || (!byTools && !place.value));
  const inFight = $derived(seat.table.fight !== null);
  const isCramped = $derived(inFight && (isOverMap ? !isRoomy : sidebar - tools - width < BAR_REM * rem * scale));
  const collapsed = $derived(chosenCollapse.value ?? isCramped);
  // Where there is no room beside the floating chat, it stands above the chat box.
  const left = $derived(byTools ? tools + 12 * scale : (isRoomy ? chat : sidebar) - GAP / 2 - width);
  const floor = $derived.by(() => {
    const bar = places.turnBar;
    const isBelow = bar && bar.left < left + width && bar.right > left && bar.top > screenHeight / 3;
    return Math.min(
      screenHeight - FOOT * uiScale,
      floorBetween(left, left + width) - GAP,
      isBelow ? bar.top - GAP : Infinity,
    );
  });
  // In a fight the turn bar has the foot of the map.
  const head = $derived(byTools ? Math.max(UNDER_MAPS * uiScale, maps + GAP) : top + GAP);
  const home = $derived({ x: left, y: byTools || inFight ? head : floor - height });
  // The remembered place is kept as it is, so the HUD goes back there when the screen grows again.
  const wanted = $derived(dragged ?? place.value ?? home);
  const x = $derived(clamp(wanted.x, 0, screenWidth - width));
  const y = $derived(clamp(wanted.y, 0, screenHeight - Math.min(height, LEAST_HEIGHT)));
  const isHome = $derived(wanted === home);
  const tallest = $derived(isHome ? Math.max(LEAST_HEIGHT, floor - head) : screenHeight - y);

  $effect(() => {
    places.hudEdge = byTools && isHome && !collapsed ? x + width : 0;
  });

  const grip = gripOn({
    at: () => ({ x, y }),
    drag: (to) => (dragged = to),
    drop: (at) => ([place.value, dragged] = [at, null]),
  });
</script>

<svelte:window bind:innerWidth={screenWidth} bind:innerHeight={screenHeight} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only keeps keys from Foundry) -->
<section
  class={["wl-panel", { home: isHome }]}
  aria-label={t("hud.label")}
  style:left="{x}px"
  style:top="{y}px"
  style:max-height="{tallest / scale}px"
  style:scale
  bind:offsetWidth={ownWidth}
  bind:offsetHeight={ownHeight}
  onkeydown={keepPanelKeys}
>
  <header>
    <Button variant="bare" class="grip" data-rest tip={dragged ? null : t("hud.moveHint")} {...grip}>
      <span class="wl-unseen">{t("hud.move")}</span>
      <span class="wl-name wl-clip">{title}</span>
      <span class="wl-label">{subtitle}</span>
    </Button>
    <Button
      small
      variant="quiet"
      mark={collapsed ? "down" : "up"}
      aria-label={t(collapsed ? "hud.expand" : "hud.collapse")}
      aria-expanded={!collapsed}
      onclick={() => (chosenCollapse.value = !collapsed)}
    />
  </header>
  {@render (collapsed ? summary : children)()}
</section>

<style>
  section {
    position: fixed;
    z-index: 60;
    display: flex;
    flex-direction: column;
    width: 16rem;
    overflow: hidden;
    font-size: 0.8125rem;
    transform-origin: top left;
  }

  /* Foundry's list of maps opens over it. Anywhere else it is on top, so that the sidebar cannot swallow it. */
  .home {
    z-index: 29;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    padding-right: 0.15rem;
    border-bottom: 2px solid var(--wl-accent);
    background: var(--wl-wash);

    :global(.grip) {
      display: flex;
      flex: 1;
      align-items: baseline;
      justify-content: space-between;
      gap: 0.5rem;
      min-width: 0;
      padding: 0.3rem 0.25rem 0.3rem 0.5rem;
      outline-offset: -2px;
      cursor: grab;
      touch-action: none;
    }
  }

  .wl-label {
    flex: none;
  }
</style>
