<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import Section from "../../controls/Section.svelte";
  import { notify, t } from "../../host/index.ts";
  import { loadStarter, type Starter } from "./adventure.ts";
  import { showTracker } from "./tours.ts";

  let { close }: { close: () => void } = $props();

  let busy = $state(false);

  async function once(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      console.warn(error);
      notify("warn", t("welcome.failed"));
    } finally {
      busy = false;
    }
  }

  async function fromStart(starter: Starter): Promise<void> {
    if (!(await starter.playFromStart())) return;
    close();
    starter.openNotes();
  }

  async function firstFight(starter: Starter): Promise<void> {
    if (!(await starter.playFirstFight())) return;
    close();
    showTracker();
  }
</script>

{#await loadStarter() then starter}
  {#if starter}
    <Section title={t("welcome.starter")}>
      <p><b class="wl-name">{starter.name}.</b> {t("welcome.starterHint")}</p>
      {const presence = $derived(starter.presence())}
      {#if presence === "whole" || presence === "playable"}
        <div class="wl-row">
          <Button variant="primary" tip={t("welcome.firstFightHint")} onclick={() => once(() => firstFight(starter))}>
            {t("welcome.firstFight")}
          </Button>
          <Button tip={t("welcome.fromStartHint")} onclick={() => once(() => fromStart(starter))}>
            {t("welcome.fromStart")}
          </Button>
          <Button variant="quiet" onclick={starter.openNotes}>{t("welcome.notes")}</Button>
          {#if presence === "playable"}
            <Button variant="quiet" tip={t("welcome.restoreHint")} onclick={() => once(starter.importIt)}>
              {t("welcome.restore")}
            </Button>
          {/if}
        </div>
      {:else}
        <div class="wl-row">
          <Button variant="primary" onclick={() => once(starter.importIt)}>
            {t(busy ? "welcome.importing" : presence === "none" ? "welcome.import" : "welcome.restore")}
          </Button>
          {#if presence === "part" && !busy}<p class="wl-small wl-dim">{t("welcome.restoreHint")}</p>{/if}
        </div>
      {/if}
    </Section>
  {/if}
{/await}
