<script lang="ts">
  import { refusalOf } from "../../rules/index.ts";
  import type { Command } from "../../rules/table/commands.ts";
  import { refusalText, seat } from "../shell/index.ts";

  let { command }: { command: Command } = $props();

  const refusal = $derived(refusalOf(seat.table, command));
</script>

{#if refusal}<p class="wl-notice wl-small">{refusalText(refusal)}</p>{/if}
