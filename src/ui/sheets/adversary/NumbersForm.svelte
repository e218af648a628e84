<script lang="ts">
  import { DAMAGE_TYPES, ENVIRONMENT_ROLES, RANGES, ROLES, STYLES } from "../../../rules/index.ts";
  import Choices from "../../controls/Choices.svelte";
  import Experiences from "../../widgets/Experiences.svelte";
  import FormulaField from "../../widgets/FormulaField.svelte";
  import NumberField from "../../controls/NumberField.svelte";
  import Section from "../../controls/Section.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { wordName, wordOptions, wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import { settingFrom, settingName, SETTINGS } from "./settings.ts";
  import type { AdversaryFields, AdversaryView } from "./view.ts";

  let {
    view,
    hasTension,
    edit,
  }: { view: AdversaryView; hasTension: boolean; edit: (fields: AdversaryFields) => unknown } = $props();

  const THRESHOLDS = ["major", "severe"] as const;
  const { foe, texts } = $derived(view);
  const roles = $derived(wordOptions<string>("role", foe.kind === "adversary" ? ROLES : ENVIRONMENT_ROLES));
  const stat = (id: string) => ({ label: wordName("stat", id), tip: wordTip("stat", id) });
  const term = (id: string) => ({ label: wordName("term", id), tip: wordTip("term", id) });
</script>

<div class="wl-fields" style:--field="6rem">
  <NumberField {...term("tier")} min={1} max={4} value={foe.tier} onchange={(tier) => edit({ tier })} />
  <SelectField
    label={t("adversary.role")}
    options={roles}
    placeholder={foe.role}
    value={foe.role}
    onchange={(role) => edit({ role })}
  />
  <NumberField
    {...stat("difficulty")}
    min={1}
    value={foe.difficulty}
    onchange={(difficulty) => edit({ difficulty })}
    onclear={foe.kind === "environment" ? () => edit({ difficulty: null }) : undefined}
  />
  {#if foe.kind === "adversary"}
    <NumberField {...term("lunge")} value={foe.lunge} onchange={(lunge) => edit({ lunge })} />
    <NumberField
      label={wordName("gauge", "hp")}
      tip={wordTip("stat", "hpMax")}
      min={1}
      max={999}
      value={foe.hp.max}
      onchange={(max) => edit({ hp: { max } })}
    />
    <NumberField
      label={wordName("gauge", "stress")}
      tip={wordTip("stat", "stressMax")}
      value={foe.stress.max}
      onchange={(max) => edit({ stress: { max } })}
    />
    {#each THRESHOLDS as threshold (threshold)}
      <NumberField
        label={wordName("severity", threshold)}
        tip={wordTip("stat", threshold)}
        placeholder={t("adversary.none")}
        min={1}
        max={999}
        value={foe.thresholds[threshold]}
        onchange={(value) => edit({ thresholds: { [threshold]: value } })}
        onclear={() => edit({ thresholds: { [threshold]: null } })}
      />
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
      <Toggle {...term("boss")} checked={foe.boss} onchange={(boss) => edit({ boss })} />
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
      <FormulaField
        label={t("editor.field.modifier")}
        value={attack.modifier}
        onchange={(modifier) => edit({ attack: { modifier } })}
      />
      <FormulaField
        label={wordName("stat", "damage")}
        value={attack.damage}
        onchange={(damage) => edit({ attack: { damage } })}
      />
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
