<script lang="ts">
  import { tierOf } from "../../../rules/index.ts";
  import Chip from "../../controls/Chip.svelte";
  import Mark from "../../controls/Mark.svelte";
  import Menu from "../../controls/Menu.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { wordTip } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import GainLevel from "./growth/GainLevel.svelte";
  import TakeBack from "./growth/TakeBack.svelte";
  import { type HeroView, isBlank } from "./view.ts";

  let { view }: { view: HeroView } = $props();

  const { hero } = $derived(view);
  const label = $derived(t("hero.level", { level: hero.level }));
  const about = $derived({ ...wordTip("term", "level"), title: t("hero.tier", { tier: tierOf(hero) }) });
  /** A blank hero is made first, or the level would pass with nothing of their calling to pick. */
  const isDue = $derived(hero.awarded > hero.level && !view.inFight && !isBlank(hero));
</script>

{#if view.plays}
  <Menu variant="bare" tip={about} {label}>
    <Chip>{label}<Mark name="down" /></Chip>
    {#snippet panel(close)}
      <p class="wl-small"><b>{about.title}.</b> {about.text}</p>
      <div class="wl-row">
        {#if !isDue}<GainLevel {view} onopen={close} />{/if}
        {#if seat.isGM}
          <CommandButton
            small
            tip={t("growth.awardHint")}
            command={{ type: "awardLevel", heroes: [hero.id] }}
            ondone={close}
          >
            {t("growth.award")}
          </CommandButton>
        {/if}
        {#if hero.level > 1}<TakeBack {view} ondone={close} />{/if}
      </div>
    {/snippet}
  </Menu>
  {#if isDue}<GainLevel {view} variant="primary" />{/if}
{:else}
  <Chip tip={about}>{label}</Chip>
{/if}
