<script lang="ts">
  import { conditionsOf, type Hero, isDead } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import { conditionName, conditionTip } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import FateButton from "../downtime/FateButton.svelte";
  import Tracks from "../downtime/Tracks.svelte";

  let { hero }: { hero: Hero } = $props();

  const { id, name, level } = $derived(hero);
  /** Tracks show on tokens and cards. The rest of a sheet is for those who may read it. */
  const mayRead = $derived(seat.actor(id)?.limited === false);
</script>

<li
  class="wl-card wl-row"
  style:flex-wrap="nowrap"
  style:gap="0.5rem"
  style:padding="0.3rem 0.5rem"
  data-hero={id}
  aria-label={name}
>
  <Portrait src={hero.img} {name} ring={seat.colourOf(id)} faded={isDead(hero)} />
  <div class="wl-stack wl-grow">
    <div class="wl-row">
      {#if mayRead}
        <Button variant="bare" class="wl-name wl-link" tip={t("hud.openSheet")} onclick={() => seat.openSheet(id)}>
          {name}
        </Button>
        <span class="wl-small wl-dim">{t("party.levelIs", { level })} · {t("party.coins", { count: hero.coins })}</span>
        {#if hero.awarded > level}<Chip tone="accent">{t("party.levelWaits")}</Chip>{/if}
      {:else}
        <span class="wl-name">{name}</span>
      {/if}
      {#if hero.fate}
        <Chip tone="danger" tip={t(`party.fate.is.${hero.fate}Hint`)}>{t(`party.fate.is.${hero.fate}`)}</Chip>
      {:else}
        {#each conditionsOf(hero) as condition (condition)}
          <Chip tone="warning" tip={conditionTip(condition)}>{conditionName(condition)}</Chip>
        {/each}
      {/if}
      <FateButton {hero} />
    </div>
    {#if !isDead(hero)}<Tracks {hero} />{/if}
  </div>
</li>
