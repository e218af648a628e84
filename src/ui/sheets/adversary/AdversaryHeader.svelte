<script lang="ts">
  import crown from "~glyph/crown";
  import { beginsPhase, ENVIRONMENT_ROLES, phaseOf, ROLES, SCENERY_ROLES } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Chip from "../../controls/Chip.svelte";
  import Glyph from "../../controls/Glyph.svelte";
  import Lock from "../../controls/Lock.svelte";
  import PortraitPicker from "../../controls/PortraitPicker.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import Title from "../../controls/Title.svelte";
  import { t } from "../../host/index.ts";
  import type { AdversaryActions } from "./actions.ts";
  import { settingName } from "./settings.ts";
  import type { AdversaryView } from "./view.ts";

  let {
    view,
    actions,
    unlocked = $bindable(),
  }: { view: AdversaryView; actions: AdversaryActions; unlocked: boolean } = $props();

  const { foe, texts } = $derived(view);
  const editing = $derived(unlocked && view.editable);
  const knownRole = $derived([...ROLES, ...SCENERY_ROLES, ...ENVIRONMENT_ROLES].some((role) => role === foe.role));
</script>

<header class="wl-banner">
  <PortraitPicker
    size="4.25rem"
    ring="gm"
    square={foe.kind === "environment"}
    src={foe.img}
    name={foe.name}
    onchange={editing ? (img) => actions.save({ img }) : undefined}
  />
  <div class="wl-stack wl-grow" style:gap="0.3rem">
    {#if editing}
      <TextField bare title required label={t("adversary.name")} value={foe.name} onchange={actions.rename} />
    {:else}
      <Title text={foe.name} />
    {/if}
    {#if view.sight !== "face"}
      <div class="wl-row" style:gap="0.25rem">
        <Chip tip={wordTip("term", "tier")}>{t("adversary.tier", { tier: foe.tier })}</Chip>
        {#if foe.role}
          <Chip tip={knownRole ? wordTip("role", foe.role) : null}>
            {knownRole ? wordName("role", foe.role) : brief(foe.role)}
          </Chip>
        {/if}
        {#if texts.setting}<Chip>{brief(settingName(texts.setting))}</Chip>{/if}
        {#if foe.kind === "adversary" && foe.boss}
          <Chip tip={wordTip("term", "boss")}><Glyph path={crown} />{wordName("term", "boss")}</Chip>
        {/if}
        {#if foe.items.some(beginsPhase)}
          <Chip tip={t("ground.phase.hint")}>{t("fight.badge.phase.name", { count: phaseOf(foe) })}</Chip>
        {/if}
        {#if foe.kind === "adversary" && foe.role === "trap"}
          <Chip tip={wordTip("role", "trap")}>
            {t("ground.springsWithin", { range: wordName("range", foe.attack.range) })}
          </Chip>
        {/if}
        {#if foe.kind === "adversary" && foe.hpPerHero > 0}
          <Chip tip={t("adversary.hpPerHeroHint")}>{t("adversary.hpForEach", { hp: foe.hpPerHero })}</Chip>
        {/if}
        {#if view.isToken && view.editable}
          <Chip tip={t("adversary.tokenOnlyHint")}>{t("item.copy.token")}</Chip>
        {/if}
      </div>
    {/if}
  </div>
  {#if view.editable}
    <div class="wl-stack side">
      <Lock bind:unlocked />
      <span class="wl-small">
        <Toggle
          label={t("adversary.revealed")}
          aria-label={t("adversary.numbersRevealed")}
          tip={t("adversary.revealHint")}
          checked={texts.revealed}
          onchange={(revealed) => actions.reveal(revealed)}
        />
      </span>
    </div>
  {/if}
</header>

<style>
  .side {
    --gap: 0.3rem;
    flex: none;
    align-self: start;
  }
</style>
