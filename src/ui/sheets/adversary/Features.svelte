<script lang="ts">
  import { attackText, beginsPhase, type Feature, isScenery, type Voice } from "../../../rules/index.ts";
  import Section from "../../controls/Section.svelte";
  import TypeBadge from "../../widgets/TypeBadge.svelte";
  import { wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import ActButton from "./ActButton.svelte";
  import Entry from "./Entry.svelte";
  import FeatureEntry from "./FeatureEntry.svelte";
  import type { AdversaryActions } from "./actions.ts";
  import type { AdversaryView } from "./view.ts";

  let {
    view,
    voice,
    actions,
    editing = false,
  }: { view: AdversaryView; voice: Voice; actions: AdversaryActions; editing?: boolean } = $props();

  const GROUPS = ["phase", "action", "reaction", "passive"] as const;
  const { foe } = $derived(view);
  const features = $derived(foe.items.filter((item) => item.kind === "feature"));

  // Of scenery, only a trap with no action of its own makes its standard attack (Z7).
  const attacks = $derived(
    !isScenery(foe) || (foe.role === "trap" && !features.some(({ ability }) => ability?.kind === "action")),
  );

  function groupOf({ ability }: Feature): (typeof GROUPS)[number] {
    if (beginsPhase({ ability })) return "phase";
    return ability?.kind === "action" || ability?.kind === "reaction" ? ability.kind : "passive";
  }
</script>

{#each GROUPS as group (group)}
  {const listed = $derived(features.filter((feature) => groupOf(feature) === group))}
  {const attack = $derived(group === "action" && !editing && attacks && voice.attack)}
  {#if attack || listed.length > 0}
    <Section
      title={t(`adversary.group.${group}`)}
      tip={group === "phase" ? t("ground.phase.hint") : wordTip("abilityKind", group)}
    >
      <ul class="wl-stack" style:gap="0.3rem">
        {#if attack}
          {const name = $derived(attack.name || t("adversary.standardAttack"))}
          <Entry aria-label={name}>
            {#snippet heading()}
              <span class="wl-name">{name}</span>
              <TypeBadge type="attack" />
            {/snippet}
            {#snippet controls()}
              {#if view.playable}
                <ActButton
                  aimed
                  variant="primary"
                  adversary={foe.id}
                  ability="attack"
                  aria-label={t("adversary.useNamed", { name })}
                  tip={t("adversary.aimHint")}
                >
                  {t("adversary.use")}
                </ActButton>
              {/if}
            {/snippet}
            <p>
              {attackText(attack, voice)}
              {#if foe.kind === "adversary" && foe.lunge > 0}{t("adversary.lunges", { spaces: foe.lunge })}{/if}
            </p>
          </Entry>
        {/if}
        {#each listed as feature, at (feature.id)}
          <FeatureEntry {feature} above={listed[at - 1]} below={listed[at + 1]} {view} {voice} {actions} {editing} />
        {/each}
      </ul>
    </Section>
  {/if}
{/each}
