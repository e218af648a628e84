<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { listText, seat, t } from "../../host/index.ts";
  import { NEW_FOLDER, type Session } from "./session.svelte.ts";

  let { session }: { session: Session } = $props();

  const MOST_NAMES = 4;
  const { twins, ready, place } = $derived(session);
  const places = $derived.by(() => {
    void seat.revision;
    return session.library.places();
  });
  const names = $derived.by(() => {
    const more = twins.length - MOST_NAMES;
    const first = twins.slice(0, MOST_NAMES).map(({ name }) => name);
    return listText(more > 0 ? [...first, t("import.others", { count: more })] : first);
  });
  const losing = $derived(twins.filter(({ dropped }) => dropped.length > 0));
  const refused = $derived.by(() => {
    if (ready.length === 0) return t("import.noneChosen");
    return places.some(({ value }) => value === place.id) ? null : t("import.noPlace");
  });
</script>

{#if twins.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="question" role="alert" tabindex="0">
    <p><b>{t("import.twins", { count: twins.length, names })}</b> {t("import.replaceHint")}</p>
    {#each losing as { name, dropped }, at (at)}
      <p>{t("import.drops", { name, features: listText(dropped) })}</p>
    {/each}
  </div>
  <div class="wl-row">
    <span class="wl-grow"></span>
    <Button variant="quiet" onclick={() => (session.twins = [])}>{t("system.cancel")}</Button>
    <Button variant="danger" onclick={() => session.create("replace")}>
      {t("import.replace")}
    </Button>
    <Button onclick={() => session.create("both")}>{t("import.keepBoth")}</Button>
    <!-- Skipping is where Import was, so that a double click replaces nothing. -->
    <Button variant="primary" onclick={() => session.create("skip")}>
      {t("import.skip", { count: twins.length })}
    </Button>
  </div>
{:else}
  <div class="wl-row where">
    <SelectField
      label={t("import.into")}
      value={place.id}
      options={places}
      placeholder={t("import.pick")}
      onchange={(id) => (session.place.id = id)}
    />
    {#if place.id === NEW_FOLDER}
      <TextField
        label={t("import.folder")}
        required
        value={place.name}
        onchange={(name) => (session.place.name = name)}
      />
    {/if}
    <Toggle
      label={t("import.rescale")}
      tip={t("import.rescaleHint")}
      checked={session.rescales}
      onchange={(on) => (session.rescales = on)}
    />
    <span class="wl-grow"></span>
    <Button variant="primary" {refused} onclick={() => session.create()}>
      {t("import.create", { count: ready.length })}
    </Button>
  </div>
{/if}

<style>
  .question {
    max-height: 6rem;
    margin-bottom: 0.5rem;
    overflow: auto;
  }
  .where {
    align-items: end;
  }
</style>
