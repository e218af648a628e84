<script lang="ts">
  import ShelfMenu from "../kit/ShelfMenu.svelte";
  import { t } from "../shell/index.ts";
  import { destinationsOf } from "./destinations.ts";

  let { uuid }: { uuid: string } = $props();
</script>

<div class="wl-stack" style:--popover="18rem" style:--shelf="auto">
  <ShelfMenu
    label={t("item.copy.open")}
    search={t("item.copy.search")}
    load={() => destinationsOf(uuid)}
    onpick={({ copy }) => copy()}
  />
</div>
