<script lang="ts">
  import { SPOTLIGHT_TOKENS } from "../../../rules/index.ts";
  import Lock from "../../controls/Lock.svelte";
  import PortraitPicker from "../../controls/PortraitPicker.svelte";
  import TextField from "../../controls/TextField.svelte";
  import TokenPool from "../../widgets/TokenPool.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import LevelBadge from "./LevelBadge.svelte";
  import { identityOf } from "./lines.ts";
  import type { HeroView } from "./view.ts";

  let { view, unlocked = $bindable() }: { view: HeroView; unlocked: boolean } = $props();

  const LONG_NAME = 22;

  const { hero, sheet, table } = $derived(view);
  const editing = $derived(unlocked && sheet.editable);
  const inScene = $derived(table.scene?.heroes.includes(hero.id) ?? false);
</script>

{#snippet held(gauge: "spotlight" | "tension")}
  <span class="wl-row" style:gap="0.2rem">
    <span class="wl-small wl-dim">{wordName("gauge", gauge)}</span>
    <TokenPool
      shape={gauge}
      size="0.875rem"
      most={4}
      label={wordName("gauge", gauge)}
      tip={wordTip("gauge", gauge)}
      value={hero[gauge]}
      max={gauge === "spotlight" ? SPOTLIGHT_TOKENS : undefined}
      onchange={seat.isGM ? view.setter(gauge) : undefined}
    />
  </span>
{/snippet}

<header class="wl-banner">
  <PortraitPicker
    size="3.25rem"
    ring={sheet.inCompendium ? "hero" : seat.colourOf(hero.id)}
    src={hero.img}
    name={hero.name}
    onchange={editing ? view.repaint : undefined}
  />
  <div class="wl-stack wl-grow" style:gap="0.2rem">
    <div class="top">
      <div class="wl-grow">
        {#if editing}
          <TextField bare title required label={t("hero.name")} value={hero.name} onchange={view.rename} />
        {:else}
          <h2 class={hero.name.length > LONG_NAME ? "wl-name" : "wl-title"}>{hero.name}</h2>
        {/if}
      </div>
      {#if sheet.editable}<Lock bind:unlocked />{/if}
    </div>
    {#if !sheet.limited}
      <div class="wl-row" style:gap="0.1rem 0.5rem">
        <LevelBadge {view} />
        {#if !inScene && identityOf(hero)}<span class="wl-small wl-dim">{identityOf(hero)}</span>{/if}
        {#if inScene && table.settings.spotlight}{@render held("spotlight")}{/if}
        {#if inScene && table.settings.currency !== "fear" && hero.tension > 0}{@render held("tension")}{/if}
      </div>
    {/if}
  </div>
</header>

<style>
  header.wl-banner {
    padding-block: 0.45rem;
  }

  .top {
    display: flex;
    align-items: start;
    gap: 0.5rem;
  }
</style>
