<script lang="ts">
  import {
    type CommandOf,
    type ConfirmPreview,
    critPriceText,
    critText,
    type Hero,
    type Id,
    previewConfirm,
    previewEffects,
    type Usable,
    timesIn,
    without,
  } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import Section from "../../controls/Section.svelte";
  import Stepper from "../../controls/Stepper.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { pointing, seat, t } from "../../host/index.ts";
  import { whilePointedAt } from "../frame/supposing.ts";
  import { marksOf } from "./help.ts";
  import { heroVoice } from "./voice.ts";

  interface Props {
    hero: Hero;
    usable: Usable;
    redirect: Id;
    preview: ConfirmPreview;
    spending: CommandOf<"confirm">;
    crits: number[];
  }

  let { hero, usable, redirect, preview, spending, crits = $bindable() }: Props = $props();

  const { ability } = $derived(usable);

  let pointed = $state<number | null>(null);
  function pointAt(index: number): () => void {
    pointed = index;
    return () => void (pointed === index && (pointed = null));
  }

  // The map shows the Crits that are bought, and the one that is pointed at.
  $effect(() => {
    const shown = pointed === null || crits.includes(pointed) ? crits : [...crits, pointed];
    if (shown.length === 0) return;
    const effects = shown.flatMap((each) => ability.crits[each]?.effects ?? []);
    return pointing.show("supposed", previewEffects(seat.table, hero, usable, preview.targets, { effects, redirect }));
  });

  const buy = (index: number, times: number): void =>
    void (crits = [...without(crits, index), ...Array(times).fill(index)]);

  /** Its Hits can be spared: the targets would mark as much without them. */
  const isSpare = (index: number): boolean =>
    preview.wounds.length > 0 &&
    marksOf(previewConfirm(seat.table, { ...spending, crits: [...crits, index] })) >= marksOf(preview);
</script>

<Section title={t("roll.spendHits")} tip={wordTip("term", "crit")}>
  {#snippet aside()}
    <span class="wl-small wl-dim">{t("roll.hitsLeft", { count: Math.max(0, preview.added) })}</span>
  {/snippet}
  <div class="wl-stack" style:gap="0.3rem" style:margin-top="-0.25rem">
    {#each ability.crits as crit, index (index)}
      {const name = $derived(crit.name || wordName("term", "crit"))}
      {const times = $derived(timesIn(crits, index))}
      {const affordable = $derived(crit.hits <= preview.added)}
      {const spare = $derived(affordable && (crit.repeatable || times === 0) && isSpare(index))}
      <div class="crit" {@attach whilePointedAt(() => pointAt(index))}>
        <div class="wl-grow">
          <b>{name}</b>
          <span class="wl-small wl-dim">{critPriceText(crit, heroVoice(hero))}</span>
          <!-- It keeps its room, so that no control moves as Hits are spent. -->
          <span style:visibility={spare ? null : "hidden"}>
            <Chip tone="hero" tip={t("roll.spareHint")}>{t("roll.spare")}</Chip>
          </span>
          <p class="wl-small wl-dim">{critText(crit, ability, heroVoice(hero))}</p>
        </div>
        {#if crit.repeatable}
          <Stepper
            label={name}
            value={times}
            max={times + Number(affordable)}
            onchange={(value) => buy(index, value)}
          />
        {:else}
          <Button
            small
            aria-label={t("roll.buyNamed", { name })}
            aria-pressed={times > 0}
            mark={times > 0 ? "check" : undefined}
            style="min-width: 3.5rem"
            refused={times > 0 || affordable ? null : t("roll.needsHits", { count: crit.hits })}
            onclick={() => buy(index, 1 - times)}
          >
            {t("roll.buy")}
          </Button>
        {/if}
      </div>
    {/each}
  </div>
</Section>

<style>
  .crit {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }
</style>
