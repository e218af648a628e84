<script lang="ts">
  import { fightRefusal, hasGear } from "../../../../rules/index.ts";
  import Button from "../../../controls/Button.svelte";
  import { refusalText, t } from "../../../host/index.ts";
  import type { HeroView } from "../view.ts";
  import { draftOf } from "./draft.ts";
  import { openGuide } from "./window.ts";

  let { view }: { view: HeroView } = $props();

  const { hero, table } = $derived(view);
  const refusal = $derived(fightRefusal(table, hero));
</script>

<Button variant="primary" refused={refusal && refusalText(refusal)} onclick={() => openGuide(hero.id, "making")}>
  {t(draftOf(hero, "making") ? "growth.carryOn" : hasGear(hero) ? "growth.adopt" : "growth.build")}
</Button>
