<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import { requests } from "../../host/index.ts";

  /** Opens the library at what this actor can hold. */
  let { uuid, label }: { uuid: string; label: string } = $props();
</script>

<Button small mark="plus" aria-haspopup="dialog" onclick={() => requests.library.send(uuid)}>{label}</Button>
