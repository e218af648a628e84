<script lang="ts">
  import { approvalsOf } from "../../../rules/index.ts";
  import { seat } from "../../host/index.ts";

  /** One at a time, so that a hero with many does not push the Scene out of the HUD. */
  const next = $derived(approvalsOf(seat.table).find(({ state }) => state === "waiting"));
</script>

{#if seat.isGM && next}{#await import("../../widgets/ItemApproval.svelte") then { default: ItemApproval }}<div>
      <ItemApproval {...next} />
    </div>{/await}{/if}
