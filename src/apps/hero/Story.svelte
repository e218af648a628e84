<script lang="ts">
  import Experiences from "../kit/Experiences.svelte";
  import RichText from "../kit/RichText.svelte";
  import Section from "../kit/Section.svelte";
  import TextField from "../kit/TextField.svelte";
  import { wordTip } from "../kit/words.ts";
  import { t } from "../shell/index.ts";
  import type { HeroView } from "./view.ts";

  let { view, editing }: { view: HeroView; editing: boolean } = $props();

  const { hero, sheet, save } = $derived(view);
</script>

{#if editing}
  <TextField label={t("hero.summary")} rows={2} value={sheet.summary} onchange={(summary) => save({ summary })} />
{:else if sheet.summary}
  <p><i>{sheet.summary}</i></p>
{/if}

<Section title={t("hero.experiences")} tip={wordTip("term", "experience")}>
  <Experiences list={hero.experiences} onchange={editing ? (experiences) => save({ experiences }) : undefined} />
</Section>

<Section title={t("hero.notes")}>
  {#if sheet.notes || editing}
    <RichText
      uuid={sheet.uuid}
      field="system.notes"
      html={sheet.notes}
      onchange={editing ? (notes) => save({ notes }) : undefined}
    />
  {:else}
    <p class="wl-small wl-dim">{t("hero.noNotes")}</p>
  {/if}
</Section>
