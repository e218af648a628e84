<script lang="ts">
  import { type Command, usesSpotlight, usesTracker } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { viewedMap } from "../windows/maps.ts";
  import { openWindow, type SceneWindow } from "../windows/open.ts";
  import { openRest } from "../../sheets/downtime/open.ts";
  import { requests, seat, t } from "../../host/index.ts";

  let { ondone }: { ondone: () => void } = $props();

  const { table } = $derived(seat);
  const { scene, fight, world } = $derived(table);
  const map = viewedMap();

  function rest(): void {
    ondone();
    void openRest();
  }
</script>

{#snippet opens(key: string, window: SceneWindow)}
  <Button small onclick={() => (openWindow(window), ondone())}>{t(`hud.menu.${key}`)}</Button>
{/snippet}

{#snippet does(key: string, command: Command)}
  <CommandButton small {command} {ondone} tip={t(`hud.menu.${key}Hint`)}>{t(`hud.menu.${key}`)}</CommandButton>
{/snippet}

<div class="wl-stack" style:--gap="0.25rem">
  <h3 class="wl-label">{t("hud.menu.now")}</h3>
  {#if scene}{@render opens("edit", { kind: "edit" })}{/if}
  {#if !fight && world.tracker}
    {@render does("trackerAway", { type: "tracker", out: false })}
  {:else if !fight && usesTracker(table)}
    {@render does("trackerOut", { type: "tracker", out: true })}
  {/if}
  {#if !scene || scene.over}{@render opens("call", { kind: "call" })}{/if}
  {@render opens("damage", { kind: "damage" })}
  {#if map}{@render opens("ground", { kind: "ground" })}{/if}
  <Button small onclick={rest}>{t("hud.menu.rest")}</Button>
  {#if usesSpotlight(table)}{@render does("refill", { type: "refillSpotlight" })}{/if}
  {#if scene}{@render does("end", { type: "endScene" })}{/if}
  <h3 class="wl-label">{t("hud.menu.next")}</h3>
  {@render opens("begin", { kind: "begin" })}
  <Button small onclick={() => (requests.library.send(undefined), ondone())}>{t("library.open")}</Button>
  {@render opens("ready", { kind: "ready" })}
  {@render does("act", { type: "beginAct" })}
  {#if map}{@render opens("prepare", { kind: "prepare", map })}{/if}
</div>

<style>
  div :global(> .wl-button) {
    justify-content: start;
  }

  h3:not(:first-child) {
    margin-top: 0.25rem;
  }
</style>
