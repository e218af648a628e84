<script lang="ts">
  import type { Ability } from "../../../rules/index.ts";
  import { usesX } from "../editor/advice.ts";
  import { type AbilityDraft, applyEdit } from "../editor/set-aside.ts";
  import FormulaField from "../../widgets/FormulaField.svelte";
  import Lock from "../../controls/Lock.svelte";
  import { optimistic } from "../../controls/optimistic.svelte.ts";
  import PortraitPicker from "../../controls/PortraitPicker.svelte";
  import RichText from "../../controls/RichText.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Title from "../../controls/Title.svelte";
  import { seat, t } from "../../host/index.ts";
  import { askedToEdit } from "../shared/asked-to-edit.svelte.ts";
  import CallingPage from "./calling/CallingPage.svelte";
  import OfferToPlayers from "./calling/OfferToPlayers.svelte";
  import CopyTo from "./CopyTo.svelte";
  import Facts from "./Facts.svelte";
  import { MODE_EVENT } from "./mode.ts";
  import Reading from "./Reading.svelte";
  import type { ItemView } from "./view.ts";
  import ItemEditor from "./ItemEditor.svelte";

  let { item }: { item: ItemView } = $props();

  const isBlank = ({ fields, calling }: ItemView): boolean =>
    !calling?.abilities.length &&
    fields.modifiers.length === 0 &&
    !fields.description &&
    !fields.ability?.effects.length &&
    !fields.ability?.manual;

  // svelte-ignore state_referenced_locally (an item made from nothing opens ready to be filled in)
  let unlocked = $state(isBlank(item));
  const editing = $derived(unlocked && item.editable);
  // A player who is shown a feature may read it, and no more.
  const copyable = $derived(item.kind !== "feature" || item.editable || seat.isGM);
  let page: HTMLElement;

  $effect.pre(() => {
    if (askedToEdit.uuid !== item.uuid) return;
    askedToEdit.uuid = null;
    unlocked = true;
  });
  $effect(() => void page.dispatchEvent(new CustomEvent(MODE_EVENT, { bubbles: true, detail: editing })));

  const edited = optimistic(
    (): AbilityDraft => ({ ability: item.fields.ability, setAside: item.setAside }),
    (draft) => item.saveAbility(draft),
  );
  const { ability } = $derived(edited.value);
  const setAbility = (next: Ability | null): unknown => edited.set(applyEdit(edited.value, next));
</script>

<div class={["page", { "wl-gm": item.kind === "feature" }]} bind:this={page}>
  <header class="wl-banner">
    <PortraitPicker
      square
      size="3.75rem"
      src={item.img}
      name={item.name}
      onchange={editing ? (img) => item.save({ img }) : undefined}
    />
    <div class="wl-stack wl-grow" style:gap="0.3rem">
      {#if editing}
        <TextField
          bare
          title
          required
          label={t("item.name")}
          value={item.name}
          onchange={(name) => item.save({ name })}
        />
      {:else}
        <Title text={item.name} />
      {/if}
      <Facts {item} {ability} />
    </div>
    {#if copyable}
      <div class="wl-stack side">
        {#if item.editable}<Lock bind:unlocked />{/if}
        {#if !editing}<CopyTo uuid={item.uuid} />{/if}
        {#if item.editable && ability && usesX(ability)}
          <FormulaField
            label={t("item.x")}
            tip={t("item.xHint")}
            value={ability.x}
            onchange={(x) => setAbility({ ...ability, x })}
          />
        {/if}
      </div>
    {/if}
  </header>

  {#if item.kind === "calling" || item.kind === "origin"}<OfferToPlayers {item} />{/if}
  {#if item.problem}<p class="wl-notice" role="alert">{t("item.unreadable", { problem: item.problem })}</p>{/if}

  {#if item.calling}
    <CallingPage {item} calling={item.calling} {editing} />
  {:else if editing}
    <ItemEditor {item} {ability} {setAbility} edit={(system) => item.save({ system })} />
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="wl-body" role="group" aria-label={item.name} tabindex="0">
      {#if item.fields.summary}<p><i>{item.fields.summary}</i></p>{/if}
      <div class="wl-card wl-stack"><Reading {item} {ability} /></div>
      <RichText uuid={item.uuid} field="system.description" html={item.fields.description} />
    </div>
  {/if}
</div>

<style>
  .page {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;

    > .wl-body {
      flex: auto;
      max-height: 70vh;
      outline-offset: -2px;
    }
  }

  .side {
    --gap: 0.3rem;
    flex: none;
    align-self: start;
    width: 5.5rem;

    :global(.wl-field) {
      flex-flow: row wrap;
      align-items: center;
      gap: 0.3rem;
    }

    :global(.wl-field input) {
      flex: 1;
      width: 0;
      font-weight: 700;
    }
  }
</style>
