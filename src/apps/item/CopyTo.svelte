<script lang="ts">
  import Menu from "../kit/Menu.svelte";
  import Shelf from "../kit/Shelf.svelte";
  import { t } from "../shell/index.ts";
  import { destinationsOf } from "./destinations.ts";

  let { uuid }: { uuid: string } = $props();
</script>

<div class="wl-stack" style:--popover="18rem" style:--shelf="auto">
  <Menu small mark="down" label={t("item.copy.open")}>
    {#snippet panel(close)}
      <Shelf
        label={t("item.copy.search")}
        load={() => destinationsOf(uuid)}
        onpick={({ copy }) => {
          close();
          return copy();
        }}
      />
    {/snippet}
  </Menu>
</div>
