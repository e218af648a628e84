<script lang="ts">
  import { type Hero, holds, type Stat, statOf, TRAITS } from "../../../../rules/index.ts";
  import Mark from "../../../controls/Mark.svelte";
  import Portrait from "../../../controls/Portrait.svelte";
  import Section from "../../../controls/Section.svelte";
  import { tip } from "../../../controls/tip.ts";
  import { t } from "../../../host/index.ts";
  import { signed, wordName, wordTip } from "../../../widgets/words.ts";
  import { identityOf, lineOf } from "../lines.ts";

  /** The hero before and after, with gear counted in as the sheet shows it. */
  let { before, after }: { before: Hero; after: Hero } = $props();

  const NUMBERS = [
    "hpMax",
    "stressMax",
    "armorMax",
    "staminaMax",
    "refresh",
    "speed",
    "evasion",
    "major",
    "severe",
  ] as const;

  const isNew = $derived(before.items.length === 0);
  const gained = $derived(after.items.filter((item) => item.kind !== "calling" && !holds(before, item)));
  const experiences = $derived(after.experiences.slice(before.experiences.length));
</script>

{#snippet row(name: string, old: string | number, now: string | number, about?: { title: string; text: string })}
  {const changes = $derived(!isNew && old !== now)}
  <li class={["wl-row", { changes }]} {@attach tip(about)}>
    <span class="wl-grow">{name}</span>
    {#if changes}{old}<Mark name="right" /><span class="wl-unseen">{t("growth.becomes")}</span>{/if}
    <b class="wl-value">{now}</b>
  </li>
{/snippet}

{#snippet stats(list: readonly Stat[], text: (value: number) => string)}
  {#each list as stat (stat)}
    {@render row(wordName("stat", stat), text(statOf(before, stat)), text(statOf(after, stat)), wordTip("stat", stat))}
  {/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="wl-body preview wl-small" role="group" aria-label={t("growth.preview")} tabindex="0">
  <div class="wl-row">
    <Portrait src={after.img} name={after.name} size="3.5rem" />
    <div class="wl-grow">
      <p class="wl-name">{after.name}</p>
      <p class="wl-dim">{identityOf(after)}</p>
    </div>
  </div>
  <ul>
    {@render row(wordName("term", "level"), before.level, after.level)}
    {@render stats(NUMBERS, String)}
    {@render stats(TRAITS, signed)}
  </ul>
  {#if gained.length + experiences.length > 0}
    <Section title={t("growth.gains")}>
      <ul class="wl-stack" style:gap="0.15rem">
        {#each gained as item (item.id)}
          <li class="wl-row" {@attach tip({ title: item.name, text: lineOf(item) })}>
            <Portrait square size="1.25rem" src={item.img} name={item.name} /><span class="wl-grow">{item.name}</span>
          </li>
        {/each}
        {#each experiences as { name, bonus }, index (index)}<li><i>{name}</i> {signed(bonus)}</li>{/each}
      </ul>
    </Section>
  {/if}
</div>

<style>
  div.preview {
    flex: 0 0 14.5rem;
    gap: 0.5rem;
    border-left: 1px solid var(--wl-line);
    outline-offset: -2px;
    background: var(--wl-raised);
    overflow-wrap: anywhere;
  }

  li {
    padding-inline: 0.25rem;
    border-radius: 3px;
  }

  .changes {
    background: var(--wl-wash);
    color: var(--wl-accent);
    font-weight: 600;
  }
</style>
