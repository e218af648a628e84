<script lang="ts">
  import { MOST_PLACED } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import ConfirmButton from "../../controls/ConfirmButton.svelte";
  import Stepper from "../../controls/Stepper.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { seat, t } from "../../host/index.ts";
  import { startDrag } from "./drag.ts";
  import { encounters, isEmpty, titleOf } from "./encounters.svelte.ts";
  import type { Entry } from "./entries.ts";
  import { LABELS, tierTextOf } from "./labels.ts";
  import { dragDataOfEncounter, place } from "./place.ts";
  import { shelf } from "./shelf.svelte.ts";
  import Verdict from "./Verdict.svelte";

  /** `found` is what the filter and the search leave, which filling draws on. */
  let { entries, found }: { entries: Entry[]; found: readonly Entry[] } = $props();

  const draft = $derived(encounters.draft);
  const byUuid = $derived(new Map(entries.map((entry) => [entry.uuid, entry])));
  const refused = $derived(isEmpty(draft) ? t("library.builder.needsOne") : null);
  const isMissing = (uuid: string): boolean => !!shelf.entries && !shelf.has(uuid);
  const before = seat.log.at(-1)?.serial ?? 0;
  const last = $derived(seat.log.findLast(({ undone }) => !undone));
  const canUndo = $derived(seat.canUndo && last?.command.type === "place" && last.serial > before);
</script>

{#snippet named(uuid: string, name: string, otherwise: string)}
  {const entry = $derived(byUuid.get(uuid))}
  <span class="wl-grow">
    <span class="wl-name wl-clip">{entry?.name ?? name}</span>
    <span class={["wl-small wl-clip", isMissing(uuid) ? "missing" : "wl-dim"]}>
      {isMissing(uuid)
        ? t("library.builder.missing")
        : otherwise || (entry ? `${tierTextOf(entry)} · ${LABELS.role(entry.role)}` : "")}
    </span>
  </span>
{/snippet}

<section aria-label={t("library.builder.title")}>
  <div class="wl-body">
    <div class="wl-row" style:align-items="end">
      <div class="wl-grow">
        <TextField
          label={t("library.builder.title")}
          placeholder={titleOf({ ...draft, name: "" }) || t("library.builder.name")}
          value={draft.name}
          onchange={(name) => encounters.change({ name })}
        />
      </div>
      {#if encounters.isUnsaved}
        <ConfirmButton
          variant="plain"
          label={t("library.builder.new")}
          question={t("library.builder.discard")}
          onconfirm={encounters.clear}
        />
      {:else if !refused}
        <Button onclick={encounters.clear}>{t("library.builder.new")}</Button>
      {/if}
    </div>
    {#await import("../forecast/index.ts") then parts}
      <Verdict {parts} {draft} {byUuid} {found}>
        <ul class="wl-stack" style:--gap="0.125rem" aria-label={t("forecast.whatIf.name")}>
          {#each draft.lines as line (line.uuid)}
            <li>
              {@render named(line.uuid, line.name, "")}
              <Stepper
                label={line.name}
                value={line.count}
                max={MOST_PLACED}
                onchange={(count) => encounters.count(line, count)}
              />
            </li>
          {/each}
          {#if draft.environment}
            {const { uuid, name } = $derived(draft.environment)}
            <li>
              {@render named(uuid, name, LABELS.kind("environment"))}
              <Button
                small
                mark="close"
                aria-label={t("kit.removeNamed", { name })}
                onclick={() => encounters.change({ environment: null })}
              />
            </li>
          {/if}
        </ul>
        {#if refused}<p class="wl-dim">{t("library.builder.empty")}</p>{/if}
      </Verdict>
    {/await}
  </div>
  <footer class="wl-row">
    <Toggle
      label={t("library.builder.hidden")}
      tip={t("library.builder.hiddenHint")}
      checked={draft.hidden}
      onchange={(hidden) => encounters.change({ hidden })}
    />
    <span class="wl-grow"></span>
    {#if canUndo}<Button small variant="quiet" onclick={seat.undo}>{t("library.place.undo")}</Button>{/if}
    <div class="wl-row actions">
      <Button {refused} onclick={() => encounters.save()}>{t("library.builder.save")}</Button>
      <!-- svelte-ignore a11y_no_static_element_interactions (the button in it is the keyboard's way) -->
      <span class="wl-grow" draggable={!refused} ondragstart={(event) => startDrag(event, dragDataOfEncounter(draft))}>
        <Button full variant="primary" {refused} tip={t("library.place.dragHint")} onclick={() => place(draft)}>
          {t("library.place.all")}
        </Button>
      </span>
    </div>
  </footer>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  .wl-body {
    gap: 0.5rem;
    padding-block: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .wl-clip {
    display: block;
  }

  .missing {
    color: var(--wl-danger);
  }

  footer {
    flex: none;
    padding: 0.375rem 0.75rem 0.5rem;
    border-top: 1px solid var(--wl-line);
  }

  .actions {
    width: 100%;
  }
</style>
