<script lang="ts">
  import { isScenery, removableConditions, type Voice } from "../../../rules/index.ts";
  import Empty from "../../controls/Empty.svelte";
  import Experiences from "../../widgets/Experiences.svelte";
  import ImproviseRoll from "../../widgets/ImproviseRoll.svelte";
  import RichText from "../../controls/RichText.svelte";
  import Section from "../../controls/Section.svelte";
  import Stat from "../../controls/Stat.svelte";
  import { conditionName, wordName, wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import ActButton from "./ActButton.svelte";
  import AddFeature from "./AddFeature.svelte";
  import Features from "./Features.svelte";
  import Marks from "./Marks.svelte";
  import Rescale from "./Rescale.svelte";
  import type { AdversaryActions } from "./actions.ts";
  import type { AdversaryView } from "./view.ts";
  import Vitals from "./Vitals.svelte";

  let {
    view,
    voice,
    actions,
    hasTools = false,
  }: { view: AdversaryView; voice: Voice; actions: AdversaryActions; hasTools?: boolean } = $props();

  const BASICS = ["stunt", "sprint", "improvise"] as const;
  const { foe, texts, sight } = $derived(view);
  const shakeable = $derived(removableConditions(foe));
</script>

{#if foe.kind === "adversary"}
  <div class="wl-stack top">
    {#if sight !== "face"}<Vitals {foe} playable={view.playable} />{/if}
    <Marks {view} {voice} />
  </div>
{/if}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="wl-body" role="group" aria-label={t("adversary.statBlock")} tabindex="0" style:gap="0.625rem">
  {#if sight === "face"}
    <Empty text={t(foe.items.length > 0 ? "adversary.partlyRevealed" : "adversary.unrevealed")} />
  {:else if foe.kind === "environment" || texts.summary || texts.motives || texts.tactics || foe.experiences.length > 0}
    <div class="about">
      {#if foe.kind === "environment"}
        <div>
          <Stat label={wordName("stat", "difficulty")} value={foe.difficulty} tip={wordTip("stat", "difficulty")} />
        </div>
      {/if}
      <div class="wl-stack wl-grow" style:gap="0.2rem">
        {#if texts.summary}<p><i>{texts.summary}</i></p>{/if}
        {#if texts.motives}<p>
            <span class="wl-label">{t(`adversary.motives.${foe.kind}`)}</span>
            {texts.motives}
          </p>{/if}
        {#if texts.tactics}<p><span class="wl-label">{t("adversary.tactics")}</span> {texts.tactics}</p>{/if}
        {#if foe.kind === "environment"}
          <Marks {view} {voice} />
        {:else if foe.experiences.length > 0}
          <div class="wl-row">
            <span class="wl-label">{t("adversary.experiences")}</span><Experiences list={foe.experiences} />
          </div>
        {/if}
      </div>
    </div>
  {/if}

  <Features {view} {voice} {actions} />
  {#if view.editable && foe.items.length === 0}<Empty text={t("adversary.noFeatures")}>
      <AddFeature uuid={view.uuid} {actions} />
    </Empty>{/if}

  {#if view.playable && foe.kind === "adversary" && !isScenery(foe)}
    <Section title={t("adversary.basics")}>
      <div class="wl-row">
        {#each BASICS as ability (ability)}
          <ActButton adversary={foe.id} {ability} tip={t(`adversary.basic.${ability}.hint`)}>
            {t(`adversary.basic.${ability}.name`)}
          </ActButton>
        {/each}
        <ImproviseRoll adversary={foe} />
        {#each shakeable as condition (condition)}
          <ActButton adversary={foe.id} ability="shakeOff" {condition}>
            {t("adversary.shakeOff", { name: conditionName(condition) })}
          </ActButton>
        {/each}
      </div>
    </Section>
  {/if}

  {#if hasTools && !isScenery(foe)}<div class="wl-row"><Rescale uuid={view.uuid} /></div>{/if}

  {#if texts.notes}
    <Section title={t("adversary.tab.notes")}>
      <RichText uuid={view.uuid} field="system.notes" html={texts.notes} />
    </Section>
  {/if}
</div>

<style>
  .top {
    flex: none;
    gap: 0.375rem;
    padding: 0.5rem 0.75rem;
    border-bottom: 1px solid var(--wl-line);

    &:not(:has(:global(.wl-value, .chip))) {
      display: none;
    }
  }

  .about {
    display: flex;
    align-items: start;
    gap: 0.75rem;
    overflow-wrap: anywhere;
    user-select: text;

    > :first-child:not(:last-child) {
      flex: none;
    }
  }
</style>
