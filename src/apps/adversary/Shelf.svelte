<script lang="ts">
  import { abilityText, modifiersText, type Voice } from "../../rules/text/index.ts";
  import type { Feature } from "../../rules/table/creatures.ts";
  import { t } from "../shell/index.ts";
  import { shelvedFeatures } from "./library.ts";

  /** The ready-made features, as a list to search and pick from. */
  let { voice, onpick }: { voice: Voice; onpick: (uuid: string) => unknown } = $props();
  let typed = $state("");
  let list = $state<HTMLElement>();

  const MOST = 60;
  const loading = shelvedFeatures();
  const textOf = ({ ability, modifiers }: Feature): string =>
    [ability && (abilityText(ability, voice) || ability.manual), modifiersText(modifiers, voice)].join(" ").trim();
  const matches = (text: string): boolean => text.toLocaleLowerCase().includes(typed.trim().toLocaleLowerCase());

  function enterList(event: KeyboardEvent): void {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    list?.querySelector("button")?.focus();
  }
</script>

<input
  type="search"
  aria-label={t("adversary.shelf.search")}
  placeholder={t("adversary.shelf.search")}
  bind:value={typed}
  onkeydown={enterList}
/>
<div class="list" bind:this={list}>
  {#await loading}
    <p class="wl-dim" role="status">{t("adversary.shelf.loading")}</p>
  {:then shelved}
    {const all = $derived(shelved.map(({ uuid, feature }) => ({ uuid, name: feature.name, text: textOf(feature) })))}
    {const found = $derived(all.filter(({ name, text }) => matches(`${name} ${text}`)))}
    {#each found.slice(0, MOST) as { uuid, name, text } (uuid)}
      <button type="button" onclick={({ detail }) => detail < 2 && onpick(uuid)}>
        <span class="wl-name">{name}</span>
        <span class="wl-small wl-dim">{text}</span>
      </button>
    {:else}
      <p class="wl-dim" role="status">{t("adversary.shelf.none")}</p>
    {/each}
    {#if found.length > MOST}<p class="wl-dim">{t("adversary.shelf.more", { count: found.length - MOST })}</p>{/if}
  {:catch}
    <p class="wl-notice" role="alert">{t("adversary.shelf.failed")}</p>
  {/await}
</div>

<style>
  .list {
    width: 26rem;
    max-width: 100%;
    height: 17rem;
    overflow: hidden auto;
    scrollbar-width: thin;
    text-align: left;
  }

  button,
  p {
    padding: 0.35rem 0.5rem;
  }

  button {
    display: grid;
    width: 100%;
    border-radius: 4px;
    outline-offset: -2px;
    overflow-wrap: anywhere;

    &:hover {
      background: var(--wl-hover);
    }
  }
</style>
