<script lang="ts">
  import type { Voice } from "../../../rules/index.ts";
  import Empty from "../../controls/Empty.svelte";
  import { automatic } from "../../fight/automatic/state.svelte.ts";
  import { seat, t, type ActorHandle } from "../../host/index.ts";
  import { actionsOf } from "./actions.ts";
  import { currentAttack } from "./attack.ts";
  import AdversaryForm from "./AdversaryForm.svelte";
  import AdversaryHeader from "./AdversaryHeader.svelte";
  import StatBlock from "./StatBlock.svelte";
  import { viewOf } from "./view.ts";

  let { sheet }: { sheet: ActorHandle } = $props();

  const isBlank = ({ creature, summary }: ActorHandle): boolean =>
    creature.items.length === 0 && !summary && !(creature.kind === "adversary" && creature.attack.name);

  // svelte-ignore state_referenced_locally (one made from nothing opens ready to be filled in, unless it is on a map)
  let unlocked = $state(isBlank(sheet) && !sheet.uuid.includes(".Token."));

  // G7: a GM who plays alone owns it still, but reads it as a player would.
  const view = $derived(viewOf(automatic.isAlone ? { ...sheet, owner: false, editable: false } : sheet));
  const actions = $derived(actionsOf(sheet));
  const voice: Voice = $derived({
    translate: t,
    holder: "foe",
    settings: seat.table.settings,
    // A revealed feature does not give away the numbers of a stat block that is not.
    attack: view?.foe.kind === "adversary" && view.sight !== "face" ? currentAttack(view.foe) : null,
  });
</script>

{#if view}
  <AdversaryHeader {view} {actions} bind:unlocked />
  {#if unlocked && view.editable}
    <AdversaryForm {view} {voice} {actions} />
  {:else}
    <StatBlock {view} {voice} {actions} hasTools={seat.isGM} />
  {/if}
{:else}
  <div class="wl-body"><Empty text={t("adversary.unrevealed")} /></div>
{/if}
