<script lang="ts">
  import type { Snippet } from "svelte";

  /** A form that scrolls, above buttons that stay in view. */
  let { children, buttons }: { children: Snippet; buttons: Snippet } = $props();
</script>

<div class="wl-body">{@render children()}</div>
<footer class="wl-row">{@render buttons()}</footer>

<style>
  div {
    flex: auto;
    max-height: calc(100vh - 11rem);
  }

  footer {
    flex: none;
    justify-content: end;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--wl-line);
    background: var(--wl-raised);
  }
</style>
