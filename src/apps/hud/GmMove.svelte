<script lang="ts">
  import { usesFear } from "../../rules/index.ts";
  import CommandButton from "../kit/CommandButton.svelte";
  import { wordName } from "../kit/words.ts";
  import { seat, t } from "../shell/index.ts";
  import Exchange from "./Exchange.svelte";

  /** A1, A5: GM moves with no fight. In a fight they are the turn bar's. */
  const { fight, flow, world } = $derived(seat.table);
  const currency = $derived(wordName("gauge", usesFear(seat.table) ? "fear" : "tension"));
</script>

{#if !fight && (flow.move || (world.tracker && seat.isGM))}
  <div class={["wl-row wl-gm", { moving: flow.move }]} style:gap="0.25rem">
    {#if flow.move}
      <strong class="wl-grow" role="status">{t(seat.isGM ? "hud.yourMove" : "hud.gmMove")}</strong>
      {#if seat.isGM}
        <CommandButton small variant="primary" command={{ type: "endMove" }}>{t("hud.endMove")}</CommandButton>
      {/if}
    {:else}
      <CommandButton small command={{ type: "cutIn" }} tip={t("hud.cutInHint")}>
        {t("hud.cutIn", { currency })}
      </CommandButton>
      <CommandButton small command={{ type: "cutIn", story: true }} tip={t("hud.storyHint")}>
        {t("hud.story")}
      </CommandButton>
    {/if}
    {#if seat.isGM && world.tracker?.length === 0}<Exchange offers={["tokens"]} />{/if}
  </div>
{/if}

<style>
  .moving {
    background: var(--wl-wash);
    color: var(--wl-accent);
  }
</style>
