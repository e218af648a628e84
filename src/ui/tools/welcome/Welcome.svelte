<script lang="ts">
  import lighthouse from "~glyph/lighthouse";
  import Button from "../../controls/Button.svelte";
  import Glyph from "../../controls/Glyph.svelte";
  import Section from "../../controls/Section.svelte";
  import Page from "../../scene/windows/Page.svelte";
  import { requests, seat, t } from "../../host/index.ts";
  import { openRules } from "./adventure.ts";
  import Alone from "./Alone.svelte";
  import ForPlayer from "./ForPlayer.svelte";
  import { openNewHeroes } from "./new-heroes-window.ts";
  import Players from "./Players.svelte";
  import Presets from "./Presets.svelte";
  import Starter from "./Starter.svelte";

  let { close, tour }: { close: () => void; tour: () => void } = $props();
</script>

<header class="wl-banner">
  <span class="lamp"><Glyph path={lighthouse} size="3rem" /></span>
  <div>
    <h2 class="wl-title">{t("welcome.name")}</h2>
    <p>{t("welcome.pitch")}</p>
  </div>
</header>
<Page>
  <Alone {close} />
  {#if seat.isGM}
    <Starter {close} />
    <Section title={t("welcome.own")}>
      <div class="wl-row">
        <p class="wl-grow">{t("welcome.ownHint")}</p>
        <Button onclick={() => (requests.library.send(undefined), close())}>{t("welcome.library")}</Button>
      </div>
    </Section>
    <Players>
      <Button small tip={t("growth.ready.openHint")} onclick={openNewHeroes}>{t("growth.ready.open")}</Button>
    </Players>
    <Presets />
  {:else}
    <ForPlayer {close} />
  {/if}
  {#snippet buttons()}
    <span class="wl-grow wl-small wl-dim">{t("welcome.again")}</span>
    <Button onclick={() => openRules(seat.isGM ? "rules" : "aid")}>
      {t(seat.isGM ? "welcome.rules" : "welcome.aid")}
    </Button>
    <Button onclick={tour}>{t("welcome.tour")}</Button>
  {/snippet}
</Page>

<style>
  .lamp {
    flex: none;
    color: var(--wl-accent);
  }
</style>
