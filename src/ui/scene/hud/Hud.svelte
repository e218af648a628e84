<script lang="ts">
  import { heroesInPlay, isDown, standingFoes, usesTension } from "../../../rules/index.ts";
  import { seat, t } from "../../host/index.ts";
  import Approvals from "./Approvals.svelte";
  import Circumstances from "./Circumstances.svelte";
  import Clock from "./Clock.svelte";
  import Countdowns from "./Countdowns.svelte";
  import Footer from "./Footer.svelte";
  import Frame from "./Frame.svelte";
  import Heroes from "./Heroes.svelte";
  import Pools from "./Pools.svelte";
  import Summary from "./Summary.svelte";

  const { scene, fight, world, flow } = $derived(seat.table);
  const isCalled = $derived(flow.calls.length > 0);
  const title = $derived(scene ? scene.name || t("hud.scene") : t("hud.noScene"));
</script>

{#snippet choices()}
  {#if world.rest || heroesInPlay(seat.table).some(isDown)}
    {#await import("./Choices.svelte") then { default: Choices }}<Choices />{/await}
  {/if}
{/snippet}

{#snippet calls()}
  {#if isCalled}{#await import("./Calls.svelte") then { default: Calls }}<Calls />{/await}{/if}
{/snippet}

<Frame {title} subtitle={world.act > 0 ? t("hud.act", { act: world.act }) : ""}>
  {#snippet summary()}<Summary /><Approvals />{@render choices()}{@render calls()}{/snippet}
  {@render calls()}
  <div class="parts">
    <Approvals />
    {@render choices()}
    <Clock />
    <Countdowns />
    {#if scene}<Circumstances {scene} />{/if}
    <Pools />
    {#if seat.isGM && world.tracker && !fight && !flow.move}
      {#await import("./GmMove.svelte") then { default: GmMove }}<GmMove />{/await}
    {/if}
    {#if scene}<Heroes {scene} />{/if}
    {#if seat.isGM && scene?.environment}
      {#await import("./Environment.svelte") then { default: Environment }}<Environment />{/await}
    {/if}
    {#if usesTension(seat.table) && standingFoes(seat.table).length > 0}
      {#await import("./Adversaries.svelte") then { default: Adversaries }}<Adversaries />{/await}
    {/if}
  </div>
  <Footer />
</Frame>

<style>
  .parts {
    position: relative;
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: thin;

    > :global(*) {
      padding: 0.3rem 0.5rem;
    }

    > :global(* + *) {
      border-top: 1px solid var(--wl-line);
    }

    :global(.wl-hud-line) {
      display: flex;
      align-items: center;
      gap: 0.3rem;
      min-width: 0;
      min-height: 1.5rem;
      border-radius: 4px;
    }

    :global(button.wl-hud-line:hover) {
      background: var(--wl-hover);
    }
  }
</style>
