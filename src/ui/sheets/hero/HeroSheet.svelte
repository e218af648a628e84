<script lang="ts">
  import { turnOf } from "../../../rules/index.ts";
  import Tabs from "../../controls/Tabs.svelte";
  import { t, type ActorHandle } from "../../host/index.ts";
  import Actions from "./Actions.svelte";
  import Defense from "./Defense.svelte";
  import Gear from "./Gear.svelte";
  import Header from "./Header.svelte";
  import { onSheetKey } from "./keys.ts";
  import Numbers from "./Numbers.svelte";
  import { openSheets } from "../../widgets/open-sheets.svelte.ts";
  import Story from "./Story.svelte";
  import TurnBar from "./TurnBar.svelte";
  import { viewOf } from "./view.ts";
  import Vitals from "./Vitals.svelte";

  let { sheet }: { sheet: ActorHandle } = $props();

  const PLAYING = ["actions", "defense", "gear", "story"];
  const EDITING = ["numbers", "gear", "story"];

  let unlocked = $state(false);
  let chosen = $state("actions");

  const id = $derived(sheet.id);
  const view = $derived(viewOf(sheet));
  const editing = $derived(unlocked && sheet.editable);
  const names = $derived(editing ? EDITING : PLAYING);
  const tab = $derived(names.includes(chosen) ? chosen : (names[0] ?? chosen));
</script>

{#if view}
  <div class="wl-contents" role="presentation" onkeydown={onSheetKey} {@attach openSheets.watch(id)}>
    <Header {view} bind:unlocked />
    {#if sheet.limited}
      <div class="wl-body"><p>{sheet.summary || t("hero.unknown")}</p></div>
    {:else}
      {#if !editing}
        <Vitals {view} />
        <TurnBar {view} />
      {/if}
      <Tabs
        next={!editing && turnOf(view.table, view.hero) !== null}
        label={t("hero.tabs")}
        tabs={names.map((value) => ({ value, label: t(`hero.tab.${value}`) }))}
        bind:value={() => tab, (value) => (chosen = value)}
      >
        {#if tab === "actions"}
          <Actions {view} ongear={() => (chosen = "gear")} />
        {:else if tab === "defense"}
          <Defense {view} />
        {:else if tab === "numbers"}
          <Numbers {view} />
        {:else if tab === "gear"}
          <Gear {view} {editing} />
        {:else}
          <Story {view} {editing} />
        {/if}
      </Tabs>
    {/if}
  </div>
{/if}

<style>
  /* The window grows with the font. Where the screen is too low for that, the whole sheet scrolls. */
  :global(.wedgelight.wl-hero-sheet.application) {
    min-width: min(23.5rem, 98vw);

    :global([role="tabpanel"]) {
      min-height: 12rem;
    }
  }
</style>
