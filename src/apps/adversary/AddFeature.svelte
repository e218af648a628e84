<script lang="ts">
  import type { Voice } from "../../rules/text/index.ts";
  import Button from "../kit/Button.svelte";
  import Menu from "../kit/Menu.svelte";
  import { t } from "../shell/index.ts";
  import type { FoeActions } from "./actions.ts";
  import Shelf from "./Shelf.svelte";

  let { voice, actions }: { voice: Voice; actions: FoeActions } = $props();
</script>

<div class="wl-row" style:--popover="28rem">
  <Menu small mark="down" label={t("adversary.shelf.open")}>
    {#snippet panel(close)}
      <Shelf
        {voice}
        onpick={(uuid) => {
          close();
          return actions.copyFeature(uuid);
        }}
      />
    {/snippet}
  </Menu>
  <Button small mark="plus" onclick={(event) => event.detail < 2 && actions.addFeature()}>
    {t("adversary.addFeature")}
  </Button>
</div>
