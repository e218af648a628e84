<script lang="ts">
  import { statOf, type Hero } from "../../rules/index.ts";
  import CommandButton from "../kit/CommandButton.svelte";
  import TokenPool from "../kit/TokenPool.svelte";
  import { wordName, wordTip } from "../kit/words.ts";
  import { seat, t } from "../shell/index.ts";

  interface Props {
    hero: Hero;
    stamina: number;
    winds?: boolean;
    losesSetup?: boolean;
  }

  /** The Stamina that a choice would spend, and what else it would cost the hero. */
  let { hero, stamina, winds = false, losesSetup = false }: Props = $props();

  const { breath } = $derived(seat.table.settings);
</script>

{#if stamina > 0}
  <div class="wl-row">
    <span class="wl-grow wl-small">
      <b>{t("roll.stamina", { count: stamina })}</b>
      <span class="wl-dim">{t("roll.leaves", { count: Math.max(0, hero.stamina.value - stamina) })}</span>
    </span>
    <TokenPool
      shape="stamina"
      size="0.75rem"
      label={wordName("gauge", "stamina")}
      tip={wordTip("gauge", "stamina")}
      value={hero.stamina.value}
      max={statOf(hero, "staminaMax")}
      spending={stamina}
    />
  </div>
{/if}
{#if winds}<p class="wl-notice wl-small">{t("roll.warn.short")} {t("roll.warn.winds")}</p>{/if}
{#if losesSetup}
  <div class="wl-notice wl-small wl-row">
    <p class="wl-grow">{t("roll.warn.setup")}</p>
    {#if hero.stamina.value < statOf(hero, "staminaMax")}
      <CommandButton
        small
        command={{ type: "use", hero: hero.id, ability: "breath" }}
        tip={t("roll.breathHint", { count: breath })}
      >
        {t("roll.breath", { count: breath })}
      </CommandButton>
    {/if}
  </div>
{/if}
