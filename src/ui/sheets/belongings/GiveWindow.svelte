<script lang="ts">
  import type { Id } from "../../../rules/index.ts";
  import Give from "./Give.svelte";

  let { close, ...given }: { from: Id; item: string; to: Id; close: () => void } = $props();
</script>

<div class="wl-body"><Give {...given} ondone={close} /></div>
