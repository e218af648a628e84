<script lang="ts">
  import upgrade from "~glyph/upgrade";
  import { levelRefusal } from "../../../../rules/index.ts";
  import Button, { type ButtonProps } from "../../../controls/Button.svelte";
  import { refusalText, seat, t } from "../../../host/index.ts";
  import type { HeroView } from "../view.ts";
  import { openGuide } from "./window.ts";

  let { view, variant, onopen }: { view: HeroView; variant?: ButtonProps["variant"]; onopen?: () => void } = $props();

  const refusal = $derived(levelRefusal(view.table, view.hero, seat.isGM));

  function open(): void {
    void openGuide(view.hero.id, "level");
    onopen?.();
  }
</script>

<Button
  small
  {variant}
  glyph={upgrade}
  tip={t("growth.gainHint")}
  refused={refusal && refusalText(refusal)}
  onclick={open}
>
  {t("growth.gain")}
</Button>
