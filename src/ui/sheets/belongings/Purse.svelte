<script lang="ts">
  import coinsGlyph from "~glyph/two-coins";
  import type { Snippet } from "svelte";
  import type { Id } from "../../../rules/index.ts";
  import Glyph from "../../controls/Glyph.svelte";
  import { t } from "../../host/index.ts";
  import GiveMenu from "./GiveMenu.svelte";

  /** `gives`: this user may part with them. The children go at the row's end. */
  let { holder, coins, gives, children }: { holder: Id; coins: number; gives: boolean; children?: Snippet } = $props();
</script>

<div class="wl-row" role="group" aria-label={t("word.gauge.coins.name")}>
  <Glyph path={coinsGlyph} />
  <span class="wl-value">{t("party.coins", { count: coins })}</span>
  {#if gives && coins > 0}<GiveMenu from={holder} />{/if}
  <span class="wl-grow"></span>
  {@render children?.()}
</div>
