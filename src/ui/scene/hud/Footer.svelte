<script lang="ts">
  import { standingHeroes } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import { openLog } from "../../chat/log/open.ts";
  import { openWindow } from "../windows/open.ts";
  import { seat, t } from "../../host/index.ts";
  import Menu from "../../controls/Menu.svelte";
  import HelpAlly from "./HelpAlly.svelte";
  import { openParty } from "../../sheets/party/open.ts";

  const { scene, fight } = $derived(seat.table);
</script>

<footer class={["wl-row", { "wl-gm": seat.isGM }]}>
  {#if seat.isGM}
    {#if !scene || scene.over}
      <Button full variant="primary" tip={t("hud.beginHint")} onclick={() => openWindow({ kind: "begin" })}>
        {t(scene ? "hud.beginNext" : "hud.begin")}
      </Button>
    {/if}
    <Menu small mark="down" label={t("hud.scene")}>
      {#snippet panel(close)}
        {#await import("./SceneMenu.svelte") then { default: SceneMenu }}<SceneMenu ondone={close} />{/await}
      {/snippet}
    </Menu>
    {#if scene && !scene.over}
      <Button
        small
        variant={fight ? "plain" : "primary"}
        tip={t("call.openHint")}
        onclick={() => openWindow({ kind: "call" })}
      >
        {t("call.open")}
      </Button>
    {/if}
  {:else if !seat.gmOnline}
    <span class="wl-small wl-dim">{t("hud.noGm")}</span>
  {:else if scene && !scene.over}
    {#each standingHeroes(seat.table).filter(({ id }) => seat.myHeroes.includes(id)) as hero (hero.id)}<HelpAlly
        {hero}
      />{/each}
  {/if}
  <div class="windows">
    <Button small variant="quiet" tip={t("party.openHint")} onclick={openParty}>{t("party.open")}</Button>
    <Button small variant="quiet" tip={t(seat.isGM ? "hud.logHintGm" : "hud.logHint")} onclick={openLog}>
      {t("log.title")}
    </Button>
  </div>
</footer>

<style>
  footer {
    --gap: 0.25rem;
    flex: none;
    padding: 0.3rem 0.5rem;
    border-top: 1px solid var(--wl-line);
    background: var(--wl-raised);
  }

  /* Narrow, so that they share the line with the GM's two buttons. */
  .windows {
    display: flex;
    margin-left: auto;

    :global(> button.wl-button.wl-small) {
      min-width: 1.5rem;
      padding-inline: 0.15rem;
    }
  }
</style>
