<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../host/index.ts";
  import type { ItemView } from "../view.ts";
  import { isKeptFromPlayers, offerToPlayers } from "./offer.ts";

  let { item }: { item: ItemView } = $props();
</script>

{#if item.editable && isKeptFromPlayers(item.uuid)}
  <p class="wl-notice wl-row wl-small">
    <span class="wl-grow">{t("growth.sheet.unseen")}</span>
    <Button small onclick={() => offerToPlayers(item.uuid)}>{t("growth.sheet.offer")}</Button>
  </p>
{/if}
