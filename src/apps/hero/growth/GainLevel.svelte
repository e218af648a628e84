<script lang="ts">
  import upgrade from "~glyph/upgrade";
  import { TOP_LEVEL } from "../../../rules/heroes/growth.ts";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../shell/index.ts";

  let { level, onclick }: { level: number; onclick: () => void } = $props();
</script>

<div>
  <Button
    small
    glyph={upgrade}
    tip={t("hero.growth.levelHint")}
    refused={level >= TOP_LEVEL ? t("hero.growth.top", { level: TOP_LEVEL }) : null}
    {onclick}
  >
    {t("hero.growth.level")}
  </Button>
</div>
