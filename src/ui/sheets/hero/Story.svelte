<script lang="ts">
  import Experiences from "../../widgets/Experiences.svelte";
  import RichText from "../../controls/RichText.svelte";
  import Section from "../../controls/Section.svelte";
  import TextField from "../../controls/TextField.svelte";
  import { wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import Bonds from "./Bonds.svelte";
  import TokenChoice from "./growth/TokenChoice.svelte";
  import Identity from "./Identity.svelte";
  import type { HeroView } from "./view.ts";
  import Scars from "../downtime/Scars.svelte";

  let { view, editing }: { view: HeroView; editing: boolean } = $props();

  const { hero, sheet, save } = $derived(view);
</script>

{#if editing}
  <TextField label={t("hero.summary")} rows={2} value={sheet.summary} onchange={(summary) => save({ summary })} />
{:else if sheet.summary}
  <p><i>{sheet.summary}</i></p>
{/if}

<Identity {view} {editing} />

<Section title={t("hero.experiences")} tip={wordTip("term", "experience")}>
  <Experiences list={hero.experiences} onchange={editing ? (experiences) => save({ experiences }) : undefined} />
</Section>

<Scars {hero} plays={view.plays} onchange={editing ? (scars) => save({ scars }) : undefined} />
<Bonds {view} {editing} />

{#if editing}
  <Section title={t("growth.step.token.name")}>
    <TokenChoice img={hero.img} size="2.25rem" onchange={view.repaint} />
  </Section>
{/if}

<Section title={t("hero.notes")}>
  {#if sheet.notes || editing}
    <RichText uuid={sheet.uuid} field="system.notes" html={sheet.notes} editable={editing} />
  {:else}
    <p class="wl-small wl-dim">{t("hero.noNotes")}</p>
  {/if}
</Section>
