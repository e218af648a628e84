<script lang="ts">
  import books from "~glyph/bookshelf";
  import Button from "../../controls/Button.svelte";
  import Empty from "../../controls/Empty.svelte";
  import { t } from "../../host/index.ts";
  import Rescale from "../../sheets/adversary/Rescale.svelte";
  import CopyTo from "../../sheets/item/CopyTo.svelte";
  import { openAt } from "./documents.ts";
  import { encounterOfOne, encounters } from "./encounters.svelte.ts";
  import { type Entry, isFoe, isItem } from "./entries.ts";
  import { factsOf } from "./labels.ts";
  import Page from "./Page.svelte";
  import { place } from "./place.ts";
  import Saved from "./Saved.svelte";

  interface Props {
    entry: Entry | undefined;
    addition: { label: string; add: () => unknown } | null;
    hasBuilder: boolean;
  }

  let { entry, addition, hasBuilder }: Props = $props();

  const saved = $derived(encounters.saved.find(({ id }) => id === entry?.uuid));
</script>

<section aria-label={t("library.reader")}>
  {#if entry}
    <header class="wl-stack">
      <div>
        <h2 class="wl-title">{entry.name}</h2>
        <p class="wl-small wl-dim">{[factsOf(entry), entry.pack].filter(Boolean).join(" · ")}</p>
      </div>
      {#if !saved}
        <div class="wl-row">
          {#if addition}<Button small data-repeats variant="primary" onclick={addition.add}>
              {addition.label}
            </Button>{/if}
          {#if hasBuilder && isFoe(entry)}
            <Button small tip={t("library.place.hint")} onclick={() => place(encounterOfOne(entry))}>
              {t("library.place.one")}
            </Button>
            <Rescale uuid={entry.uuid} />
          {/if}
          {#if isItem(entry)}<CopyTo uuid={entry.uuid} />{/if}
          <Button small onclick={() => openAt(entry.uuid)}>{t("library.openSheet")}</Button>
        </div>
      {/if}
    </header>
    {#if saved}<Saved encounter={saved} />{:else}{#key entry.uuid}<Page uuid={entry.uuid} />{/key}{/if}
  {:else}
    <div class="wl-body"><Empty glyph={books} text={t(hasBuilder ? "library.chooseAsGm" : "library.choose")} /></div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  header {
    flex: none;
    padding: 0.625rem 0.75rem;
    border-bottom: 1px solid var(--wl-line);
  }
</style>
