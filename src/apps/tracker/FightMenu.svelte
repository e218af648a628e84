<script lang="ts">
  import Button from "../kit/Button.svelte";
  import CommandButton from "../kit/CommandButton.svelte";
  import { seat, t } from "../shell/index.ts";
  import Menu from "../kit/Menu.svelte";

  let { variant }: { variant?: "quiet" } = $props();
</script>

<Menu small {variant} label={t("fight.more")}>
  {#snippet panel(close)}
    <Button refused={seat.canUndo ? null : t("refusal.table.nothingToUndo")} onclick={() => (close(), seat.undoTurn())}>
      {t("fight.undoTurn")}
    </Button>
    <CommandButton command={{ type: "nextRound" }} ondone={close}>{t("fight.nextRound")}</CommandButton>
    <CommandButton tip={t("fight.endHint")} command={{ type: "endFight" }}>{t("fight.end")}</CommandButton>
  {/snippet}
</Menu>
