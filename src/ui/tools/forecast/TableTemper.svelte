<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import { seat, t } from "../../host/index.ts";
  import { temper } from "./Temper.svelte";

  /** A verdict holds for the table's suggestions and automatic play only if they have the forecast's temper. */
  const own = $derived(seat.table.world.control.temper);
</script>

{#if own !== temper()}
  <div class="wl-row wl-small">
    <p class="wl-grow wl-dim">{t("forecast.gm.table", { temper: t(`forecast.gm.${own}.name`) })}</p>
    <Button small tip={t("forecast.gm.matchHint")} onclick={() => seat.send({ type: "setControl", temper: temper() })}>
      {t("forecast.gm.match", { temper: t(`forecast.gm.${temper()}.name`) })}
    </Button>
  </div>
{/if}
