<script lang="ts">
  import FromLibrary from "../shared/FromLibrary.svelte";
  import Button from "../../controls/Button.svelte";
  import { t } from "../../host/index.ts";
  import type { AdversaryActions } from "./actions.ts";

  let { uuid, actions }: { uuid: string; actions: AdversaryActions } = $props();
</script>

<div class="wl-row">
  <FromLibrary {uuid} label={t("adversary.chooseFeature")} />
  <Button small mark="plus" onclick={() => actions.addFeature()}>
    {t("adversary.addFeature")}
  </Button>
</div>
