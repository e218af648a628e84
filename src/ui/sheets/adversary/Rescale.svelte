<script lang="ts">
  import { TIERS } from "../../../scale/index.ts";
  import Button from "../../controls/Button.svelte";
  import Menu from "../../controls/Menu.svelte";
  import { t } from "../../host/index.ts";
  import { rescaledCopy } from "./rescale.ts";

  let { uuid }: { uuid: string } = $props();
</script>

<Menu small mark="down" label={t("adversary.rescale")} tip={t("adversary.rescaleHint")}>
  {#snippet panel(close)}
    {#each TIERS as tier (tier)}
      <Button variant="bare" class="wl-option" onclick={() => (close(), rescaledCopy(uuid, tier))}>
        {t("adversary.tier", { tier })}
      </Button>
    {/each}
  {/snippet}
</Menu>
