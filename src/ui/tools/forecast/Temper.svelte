<script lang="ts" module>
  import { type Temper, TEMPERS } from "../../../forecast/index.ts";
  import { preference, t } from "../../host/index.ts";

  const remembered = preference<Temper>("forecast.temper", "fair");
  /** How hard the GM of every forecast plays. Reactive. */
  export const temper = (): Temper => TEMPERS.find((each) => each === remembered.value) ?? "fair";
</script>

<script lang="ts">
  import Segmented from "../../controls/Segmented.svelte";

  const options = TEMPERS.map((value) => ({
    value,
    label: t(`forecast.gm.${value}.name`),
    tip: t(`forecast.gm.${value}.hint`),
  }));
</script>

<span class="wl-label">{t("forecast.gm.label")}</span>
<Segmented label={t("forecast.gm.label")} {options} value={temper()} onchange={(value) => (remembered.value = value)} />
