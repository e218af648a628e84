<script lang="ts">
  import { dequal } from "dequal/lite";
  import Button from "../../controls/Button.svelte";
  import ConfirmButton from "../../controls/ConfirmButton.svelte";
  import { t } from "../../host/index.ts";
  import { type Encounter, encounters, titleOf } from "./encounters.svelte.ts";
  import { place } from "./place.ts";

  let { encounter }: { encounter: Encounter } = $props();

  const edit = (): void => encounters.change(encounter);
</script>

<div class="wl-body">
  <div class="wl-row">
    <Button small variant="primary" tip={t("library.place.hint")} onclick={() => place(encounter)}>
      {t("library.place.one")}
    </Button>
    {#if encounters.isUnsaved}
      <ConfirmButton
        small
        variant="plain"
        label={t("library.saved.edit")}
        question={t("library.builder.discard")}
        onconfirm={edit}
      />
    {:else if !dequal(encounter, encounters.draft)}
      <Button small onclick={edit}>{t("library.saved.edit")}</Button>
    {/if}
    <ConfirmButton
      small
      label={t("library.saved.remove")}
      question={t("adversary.removeQuestion", { name: titleOf(encounter) })}
      onconfirm={() => encounters.remove(encounter.id)}
    />
  </div>
  <ul class="wl-stack" style:--gap="0.25rem">
    {#each encounter.lines as { uuid, name, count } (uuid)}<li>
        {t("library.saved.line", { name, copies: count })}
      </li>{/each}
    {#if encounter.environment}<li>{t("forecast.whatIf.environment", { name: encounter.environment.name })}</li>{/if}
  </ul>
  {#if encounter.hidden}<p class="wl-dim">{t("library.saved.hidden")}</p>{/if}
</div>
