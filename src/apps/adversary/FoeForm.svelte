<script lang="ts">
  import claws from "~glyph/claw-slashes";
  import type { Voice } from "../../rules/text/index.ts";
  import Button from "../kit/Button.svelte";
  import Empty from "../kit/Empty.svelte";
  import RichText from "../kit/RichText.svelte";
  import Tabs from "../kit/Tabs.svelte";
  import { t } from "../shell/index.ts";
  import Features from "./Features.svelte";
  import NumbersForm from "./NumbersForm.svelte";
  import type { FoeActions } from "./actions.ts";
  import type { FoeFields, FoeView } from "./view.ts";

  let { view, voice, actions }: { view: FoeView; voice: Voice; actions: FoeActions } = $props();

  const tabs = (["numbers", "features", "notes"] as const).map((value) => ({
    value,
    label: t(`adversary.tab.${value}`),
  }));
  let tab = $state<(typeof tabs)[number]["value"]>("numbers");
  const edit = (system: FoeFields): unknown => actions.save({ system });
</script>

<Tabs label={t("adversary.tab.all")} {tabs} bind:value={tab}>
  {#if tab === "numbers"}
    <NumbersForm {view} hasTension={voice.settings?.currency !== "fear"} {edit} />
  {:else if tab === "features"}
    <Features editing {view} {voice} {actions} />
    <Empty glyph={claws} text={t("adversary.dropFeature")}>
      <Button mark="plus" onclick={(event) => event.detail < 2 && actions.addFeature()}>
        {t("adversary.addFeature")}
      </Button>
    </Empty>
  {:else}
    <p class="wl-dim wl-small">{t("adversary.notesHint")}</p>
    <RichText uuid={view.uuid} field="system.notes" html={view.texts.notes} onchange={(notes) => edit({ notes })} />
  {/if}
</Tabs>
