<script lang="ts">
  import claws from "~glyph/claw-slashes";
  import type { Voice } from "../../../rules/index.ts";
  import Empty from "../../controls/Empty.svelte";
  import RichText from "../../controls/RichText.svelte";
  import Tabs from "../../controls/Tabs.svelte";
  import { t } from "../../host/index.ts";
  import AddFeature from "./AddFeature.svelte";
  import Features from "./Features.svelte";
  import NumbersForm from "./NumbersForm.svelte";
  import type { AdversaryActions } from "./actions.ts";
  import type { AdversaryFields, AdversaryView } from "./view.ts";

  let { view, voice, actions }: { view: AdversaryView; voice: Voice; actions: AdversaryActions } = $props();

  const tabs = (["numbers", "features", "notes"] as const).map((value) => ({
    value,
    label: t(`adversary.tab.${value}`),
  }));
  let tab = $state<(typeof tabs)[number]["value"]>("numbers");
  const edit = (system: AdversaryFields): unknown => actions.save({ system });
</script>

<Tabs label={t("adversary.tab.all")} {tabs} bind:value={tab}>
  {#if tab === "numbers"}
    <NumbersForm {view} hasTension={voice.settings?.currency !== "fear"} {edit} />
  {:else if tab === "features"}
    <div class="wl-row">
      <AddFeature uuid={view.uuid} {actions} />
      <span class="wl-small wl-dim">{t("adversary.dropFeature")}</span>
    </div>
    <Features editing {view} {voice} {actions} />
    {#if view.foe.items.length === 0}<Empty glyph={claws} text={t("adversary.noFeatures")} />{/if}
  {:else}
    <p class="wl-dim wl-small">{t("adversary.notesHint")}</p>
    <RichText uuid={view.uuid} field="system.notes" html={view.texts.notes} editable />
  {/if}
</Tabs>
