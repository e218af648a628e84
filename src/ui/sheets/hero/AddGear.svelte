<script lang="ts">
  import FromLibrary from "../shared/FromLibrary.svelte";
  import { t } from "../../host/index.ts";
  import type { HeroView } from "./view.ts";

  let { view }: { view: HeroView } = $props();
</script>

<div><FromLibrary uuid={view.sheet.uuid} label={t("hero.gear.add")} /></div>
