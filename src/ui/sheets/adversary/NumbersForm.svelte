<script lang="ts">
  import { DAMAGE_TYPES, ENVIRONMENT_ROLES, RANGES, ROLES, SCENERY_ROLES, STYLES } from "../../../rules/index.ts";
  import { environmentDifficultyOf, usualFieldsOf } from "../../../scale/index.ts";
  import { wordName, wordOptions, wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import { settingFrom, settingName, SETTINGS } from "./settings.ts";
  import { hasUsualNumbers, type Rank, reranked, rowOf } from "./usual.ts";
  import type { AdversaryFields, AdversaryView } from "./view.ts";
  import ConfirmButton from "../../controls/ConfirmButton.svelte";
  import Choices from "../../controls/Choices.svelte";
  import Experiences from "../../widgets/Experiences.svelte";
  import FormulaField from "../../widgets/FormulaField.svelte";
  import NumberField from "../../controls/NumberField.svelte";
  import Section from "../../controls/Section.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import Usual from "./Usual.svelte";

  let {
    view,
    hasTension,
    edit,
  }: { view: AdversaryView; hasTension: boolean; edit: (fields: AdversaryFields) => unknown } = $props();

  const THRESHOLDS = ["major", "severe"] as const;
  const { foe, texts } = $derived(view);
  const roles = $derived(
    wordOptions<string>("role", foe.kind === "adversary" ? [...ROLES, ...SCENERY_ROLES] : ENVIRONMENT_ROLES),
  );
  const stat = (id: string) => ({ label: wordName("stat", id), tip: wordTip("stat", id) });
  const term = (id: string) => ({ label: wordName("term", id), tip: wordTip("term", id) });

  let typedTier = $state<string | null>(null);
  const tier = $derived(Number(typedTier ?? foe.tier));
  const row = $derived(foe.kind === "adversary" ? rowOf({ ...foe, tier }) : undefined);
  const rerank = (rank: Rank): unknown => edit(reranked(foe, rank));
</script>

<div class="wl-fields" style:--field="6rem">
  <NumberField
    {...term("tier")}
    min={1}
    max={4}
    value={foe.tier}
    ontype={(typed) => (typedTier = typed)}
    onchange={(tier) => rerank({ tier })}
  />
  <SelectField
    label={t("adversary.role")}
    options={roles}
    placeholder={foe.role}
    value={foe.role}
    onchange={(role) => rerank({ role })}
  />
  <Usual
    field="difficulty"
    own={foe.difficulty}
    usual={foe.kind === "environment" ? environmentDifficultyOf(tier) : row?.difficulty}
  >
    {#snippet children(ontype)}<NumberField
        {...stat("difficulty")}
        min={1}
        value={foe.difficulty}
        onchange={(difficulty) => edit({ difficulty })}
        onclear={foe.kind === "environment" ? () => edit({ difficulty: null }) : undefined}
        {ontype}
      />{/snippet}
  </Usual>
  {#if foe.kind === "adversary"}
    <Usual field="lunge" own={foe.lunge} usual={row?.lunge}>
      {#snippet children(ontype)}<NumberField
          {...term("lunge")}
          value={foe.lunge}
          onchange={(lunge) => edit({ lunge })}
          {ontype}
        />{/snippet}
    </Usual>
    <Usual field="hp" own={foe.hp.max} usual={row?.hp}>
      {#snippet children(ontype)}<NumberField
          label={wordName("gauge", "hp")}
          tip={wordTip("stat", "hpMax")}
          min={1}
          max={999}
          value={foe.hp.max}
          onchange={(max) => edit({ hp: { max } })}
          {ontype}
        />{/snippet}
    </Usual>
    <Usual field="stress" own={foe.stress.max} usual={row?.stress}>
      {#snippet children(ontype)}<NumberField
          label={wordName("gauge", "stress")}
          tip={wordTip("stat", "stressMax")}
          value={foe.stress.max}
          onchange={(max) => edit({ stress: { max } })}
          {ontype}
        />{/snippet}
    </Usual>
    {#each THRESHOLDS as threshold (threshold)}
      <Usual field={threshold} own={foe.thresholds[threshold]} usual={row?.thresholds[threshold]}>
        {#snippet children(ontype)}<NumberField
            label={wordName("severity", threshold)}
            tip={wordTip("stat", threshold)}
            placeholder={t("adversary.none")}
            min={1}
            max={999}
            value={foe.thresholds[threshold]}
            onchange={(value) => edit({ thresholds: { [threshold]: value } })}
            onclear={() => edit({ thresholds: { [threshold]: null } })}
            {ontype}
          />{/snippet}
      </Usual>
    {/each}
    {#if hasTension}
      <NumberField
        label={t("adversary.bringsTension")}
        tip={t("adversary.bringsTensionHint")}
        value={foe.bringsTension}
        onchange={(bringsTension) => edit({ bringsTension })}
      />
    {/if}
    <NumberField
      label={t("adversary.hpPerHero")}
      tip={t("adversary.hpPerHeroHint")}
      placeholder={t("adversary.none")}
      value={foe.hpPerHero || null}
      onchange={(hpPerHero) => edit({ hpPerHero })}
      onclear={() => edit({ hpPerHero: 0 })}
    />
    <div class="wl-toggle-cell">
      <Toggle {...term("boss")} checked={foe.boss} onchange={(boss) => rerank({ boss })} />
    </div>
  {/if}
</div>

{#if foe.kind === "adversary"}
  {const { attack } = $derived(foe)}
  <Section title={t("adversary.standardAttack")}>
    <div class="wl-fields" style:--field="6rem">
      <div style:grid-column="span 2">
        <TextField
          label={t("adversary.attackName")}
          placeholder={t("adversary.standardAttack")}
          value={attack.name}
          onchange={(name) => edit({ attack: { name } })}
        />
      </div>
      <Usual field="modifier" own={attack.modifier} usual={row?.modifier}>
        {#snippet children(ontype)}<FormulaField
            label={t("editor.field.modifier")}
            value={attack.modifier}
            onchange={(modifier) => edit({ attack: { modifier } })}
            {ontype}
          />{/snippet}
      </Usual>
      <Usual field="damage" own={attack.damage} usual={row?.damage}>
        {#snippet children(ontype)}<FormulaField
            label={wordName("stat", "damage")}
            value={attack.damage}
            onchange={(damage) => edit({ attack: { damage } })}
            {ontype}
          />{/snippet}
      </Usual>
      <SelectField
        label={t("editor.field.range")}
        options={wordOptions("range", RANGES)}
        value={attack.range}
        onchange={(range) => edit({ attack: { range } })}
      />
      <SelectField
        label={t("adversary.style")}
        options={[{ value: null, label: t("adversary.byRange") }, ...wordOptions("style", STYLES)]}
        value={attack.style}
        onchange={(style) => edit({ attack: { style } })}
      />
      <div class="wl-row" style:align-items="end" style:justify-content="space-between" style:grid-column="span 2">
        <Choices
          label={t("editor.field.types")}
          options={wordOptions("damageType", DAMAGE_TYPES)}
          value={attack.types}
          onchange={(types) => edit({ attack: { types } })}
        />
        <Toggle {...term("direct")} checked={attack.direct} onchange={(direct) => edit({ attack: { direct } })} />
      </div>
    </div>
  </Section>
  {#if row && !hasUsualNumbers(foe)}
    <div class="wl-row">
      <ConfirmButton
        small
        variant="plain"
        label={t("adversary.usual.use")}
        question={t("adversary.usual.useQuestion")}
        onconfirm={() => edit(usualFieldsOf(row))}
      />
    </div>
  {/if}
  <Section title={t("adversary.experiences")}>
    <Experiences list={foe.experiences} onchange={(experiences) => edit({ experiences })} />
  </Section>
{/if}

<TextField rows={2} label={t("adversary.summary")} value={texts.summary} onchange={(summary) => edit({ summary })} />
<TextField
  rows={2}
  label={t(`adversary.motives.${foe.kind}`)}
  value={texts.motives}
  onchange={(motives) => edit({ motives })}
/>
<TextField rows={2} label={t("adversary.tactics")} value={texts.tactics} onchange={(tactics) => edit({ tactics })} />
<TextField
  label={t("adversary.setting")}
  suggestions={SETTINGS.map(settingName)}
  value={settingName(texts.setting)}
  onchange={(typed) => edit({ setting: settingFrom(typed) })}
/>
