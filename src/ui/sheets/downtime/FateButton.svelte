<script lang="ts">
  import { type Hero, isDead, isDown } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";
  import { openFate } from "./open.ts";

  /** What this user can do about a hero who is Fallen or dead, if anything (B8, B9). */
  let { hero }: { hero: Hero } = $props();
</script>

{#if isDead(hero) && seat.isGM}
  <CommandButton small command={{ type: "revive", hero: hero.id }} tip={t("party.fate.reviveHint")}>
    {t("party.fate.revive")}
  </CommandButton>
{:else if isDown(hero) && !hero.fate && seat.owns(hero.id)}
  <Button small variant="primary" onclick={() => openFate(hero.id)}>{t("party.fate.open")}</Button>
{/if}
