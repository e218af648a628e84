<script lang="ts" module>
  import { type Temper, TEMPERS } from "../../../forecast/index.ts";
  import { preference, t } from "../../host/index.ts";

  /** Our numbers are set for it, and a gentler GM needs a crowd to make a fight Fair. */
  const USUAL: Temper = "ruthless";
  const remembered = preference<Temper>("forecast.temper", USUAL);
  /** How hard the GM of every forecast plays. Reactive. */
  export const temper = (): Temper => TEMPERS.find((each) => each === remembered.value) ?? USUAL;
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
