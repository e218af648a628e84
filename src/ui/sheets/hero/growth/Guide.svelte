<script lang="ts">
  import { callingOf, fightRefusal, type Hero, type Id, levelRefusal } from "../../../../rules/index.ts";
  import Button from "../../../controls/Button.svelte";
  import Empty from "../../../controls/Empty.svelte";
  import { actorOf, notify, refusalText, seat, t } from "../../../host/index.ts";
  import { type HeroView, viewOf } from "../view.ts";
  import { readShelf, type Shelf } from "./catalog.ts";
  import { discardDraft, type GuideName } from "./draft.ts";
  import Level from "./Level.svelte";
  import Making from "./Making.svelte";
  import { saveGrowth } from "./save.ts";

  let { id, guide, close }: { id: Id; guide: GuideName; close: () => void } = $props();

  /** While several writes are on their way, the guide goes on showing the hero that it began with. */
  let saving = $state.raw<HeroView | null>(null);
  const sheet = $derived(seat.actor(id));
  const view = $derived(saving ?? (sheet?.owner ? viewOf(sheet) : null));
  // svelte-ignore state_referenced_locally (it is read once for each window)
  const reading = readShelf(view?.hero.items);

  function obstacleOf({ table, hero }: HeroView): string | null {
    if (guide === "making" && callingOf(hero)) return t("growth.hasCalling", { hero: hero.name });
    const refusal = guide === "level" ? levelRefusal(table, hero, seat.isGM) : fightRefusal(table, hero);
    return refusal && refusalText(refusal);
  }

  async function finish(after: Hero, { entries }: Shelf): Promise<void> {
    const actor = actorOf(id);
    if (saving || !view || !actor) return;
    const { hero } = (saving = view);
    try {
      await saveGrowth(actor, hero, after, entries);
      discardDraft(hero, guide);
      notify("info", t(`growth.done.${guide}`, { hero: after.name, level: after.level }));
      if (guide === "making" || after.awarded <= after.level) close();
    } catch (error) {
      console.warn(error);
      notify("warn", t("growth.notSaved"));
    } finally {
      saving = null;
    }
  }
</script>

{#snippet stop(text: string)}
  <div class="wl-body"><Empty {text}><Button onclick={close}>{t("growth.close")}</Button></Empty></div>
{/snippet}

{#await reading}
  <div class="wl-body"><Empty text={t("growth.loading")} /></div>
{:then shelf}
  {const obstacle = $derived(view && obstacleOf(view))}
  {#if !view || obstacle}
    {@render stop(obstacle ?? t("growth.gone"))}
  {:else}
    {const Pages = $derived(guide === "making" ? Making : Level)}
    <Pages hero={view.hero} {shelf} busy={saving !== null} onfinish={(after) => finish(after, shelf)} onclose={close} />
  {/if}
{:catch}
  {@render stop(t("growth.failed"))}
{/await}
