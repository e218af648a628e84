<script lang="ts">
  import { tick } from "svelte";
  import type { Ability, Voice } from "../../../rules/index.ts";
  import type { BlockFeature, Mark } from "../../../importer/index.ts";
  import Button from "../../controls/Button.svelte";
  import AbilityEditor from "../../sheets/editor/AbilityEditor.svelte";
  import AbilityText from "../../widgets/AbilityText.svelte";
  import Chip from "../../controls/Chip.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Price from "../../widgets/Price.svelte";
  import TypeBadge from "../../widgets/TypeBadge.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import { iconOf } from "./art.ts";
  import { TONES } from "./entries.ts";
  import MarkedText from "./MarkedText.svelte";

  interface Props {
    feature: BlockFeature;
    /** Null once its rules have been edited, and no longer follow from its words. */
    marks: Mark[] | null;
    /** Its rules as they were read, before any rescaling. These are what the editor changes. */
    own: Ability;
    voice: Voice;
    onchange: (ability: Ability) => void;
  }

  let { feature, marks, own, voice, onchange }: Props = $props();
  let editing = $state(false);
  let editor = $state<HTMLElement>();
  const { name, kind, text, ability, automation } = $derived(feature);
  /** What is all by hand is not printed twice. */
  const runs = $derived(ability.manual === text ? { ...ability, manual: "" } : ability);

  /** Opens the editor at the effect that these words became or, for words that are left over, where one is added. */
  async function openAt({ role, effect }: Mark): Promise<void> {
    editing = true;
    await tick();
    // The editor of an ability that an effect grants has the same parts.
    const parts = [...(editor?.querySelectorAll<HTMLElement>(`[data-part="${role}"]`) ?? [])];
    const part = parts.filter((each) => !each.closest(".inner"))[effect ?? 0] ?? editor;
    part?.scrollIntoView({ block: "center" });
    (part?.querySelector<HTMLElement>("input, select, textarea") ?? part?.querySelector("button"))?.focus();
  }
</script>

<article class="wl-card wl-stack" style:--gap="0.4rem">
  <header class="wl-row">
    <Portrait src={iconOf(ability)} {name} size="1.6rem" square />
    <b>{name || t("import.unnamedFeature")}</b>
    {#if ability.type}<TypeBadge type={ability.type} />{:else}<Chip>{wordName("abilityKind", kind)}</Chip>{/if}
    <Price {ability} {voice} />
    <span class="wl-grow"></span>
    <Chip tone={TONES[automation]} tip={t(`import.automation.${automation}.hint`)}>
      {t(`import.automation.${automation}.name`)}
    </Chip>
    <Button small variant="quiet" onclick={() => (editing = !editing)}>
      {t(editing ? "import.corrected" : "import.editRules")}
    </Button>
  </header>
  <div class="sides">
    <div>
      <span class="wl-label">{t("import.written")}</span>
      {#if marks}<MarkedText {marks} {ability} onopen={openAt} />{:else}<p class="wl-dim written">{text}</p>{/if}
    </div>
    {#if automation !== "manual"}
      <div>
        <span class="wl-label">{t("import.runs")}</span>
        <AbilityText ability={runs} {voice} cost={ability.effects.length === 0} />
        {#if runs !== ability}<p><Chip tone="warning">{t("kit.byHand")}</Chip> {t("import.theRest")}</p>{/if}
      </div>
    {/if}
  </div>
  {#if editing}
    <div class="wl-stack" role="group" aria-label={t("import.rulesOf", { name })} bind:this={editor}>
      {#if own !== ability}<p class="wl-small wl-notice">{t("import.editsUnscaled")}</p>{/if}
      <AbilityEditor ability={own} {voice} {onchange} />
    </div>
  {/if}
</article>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.4rem 1rem;
  }
  .written {
    white-space: pre-line;
  }
</style>
