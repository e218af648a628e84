<script lang="ts">
  import RichText from "../../controls/RichText.svelte";
  import { type ActorHandle, type ItemHandle, t } from "../../host/index.ts";
  import { actionsOf } from "../../sheets/adversary/actions.ts";
  import StatBlock from "../../sheets/adversary/StatBlock.svelte";
  import { viewOf as foeViewOf } from "../../sheets/adversary/view.ts";
  import Facts from "../../sheets/item/Facts.svelte";
  import Reading from "../../sheets/item/Reading.svelte";
  import { viewOf as itemViewOf } from "../../sheets/item/view.ts";
  import { voiceOf } from "../../widgets/foe-voice.ts";
  import { handleAt } from "./documents.ts";
  import { shelf } from "./shelf.svelte.ts";

  /** One document, read as its sheet shows it. It is the only one that the library loads. */
  let { uuid }: { uuid: string } = $props();

  let handle = $state.raw<ActorHandle | ItemHandle>();
  let isLoaded = false;

  $effect(() => {
    if (shelf.changed.uuid !== uuid && isLoaded) return;
    isLoaded = true;
    void handleAt(uuid).then((found) => (handle = found));
  });

  const foe = $derived(handle && "creature" in handle ? foeViewOf(handle) : null);
</script>

{#if handle && "creature" in handle && foe}
  <StatBlock view={{ ...foe, playable: false }} voice={voiceOf(foe.foe)} actions={actionsOf(handle)} />
{:else if handle}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="wl-body" role="group" aria-label={t("library.text")} tabindex="0">
    {#if "item" in handle}
      {const item = $derived(itemViewOf(handle))}
      <Facts {item} ability={item.fields.ability} />
      {#if "summary" in handle.item}<p><i>{handle.item.summary}</i></p>{/if}
      {#if handle.item.kind !== "calling"}
        <div class="wl-card wl-stack"><Reading {item} ability={item.fields.ability} /></div>
      {/if}
      <RichText {uuid} field="system.description" html={item.fields.description} />
    {:else}
      <p><i>{handle.summary}</i></p>
      <ul>
        {#each handle.creature.items as { id, name } (id)}<li>{name}</li>{/each}
      </ul>
    {/if}
  </div>
{/if}
