<script lang="ts">
  import { usesFear } from "../../../rules/index.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import Exchange from "./Exchange.svelte";

  /** A1, A5: with the tracker out and no fight, a GM move begins here. The turn bar then runs it. */
  const { world } = $derived(seat.table);
  const currency = $derived(wordName("gauge", usesFear(seat.table) ? "fear" : "tension"));
</script>

<div class="wl-row wl-gm" style:gap="0.25rem">
  <CommandButton small command={{ type: "cutIn" }} tip={t("hud.cutInHint")}>
    {t("hud.cutIn", { currency })}
  </CommandButton>
  <CommandButton small command={{ type: "cutIn", story: true }} tip={t("hud.storyHint")}>
    {t("hud.story")}
  </CommandButton>
  {#if world.tracker?.length === 0}<Exchange offers={["tokens"]} />{/if}
</div>
