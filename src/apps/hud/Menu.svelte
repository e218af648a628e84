<script lang="ts">
  import type { Snippet } from "svelte";
  import Button, { type ButtonProps } from "../kit/Button.svelte";
  import Popover from "../kit/Popover.svelte";

  /** A button that opens a small panel. */
  interface Props extends Omit<ButtonProps, "onclick" | "element"> {
    label: string;
    /** It is given the way to close itself. */
    panel: Snippet<[() => void]>;
  }

  let { label, panel, tip, ...rest }: Props = $props();
  let anchor = $state<HTMLButtonElement>();
  let open = $state(false);

  function close(): void {
    // A field saves what was typed when it is left.
    anchor?.parentElement?.querySelector<HTMLElement>("[popover] input:focus")?.blur();
    open = false;
  }
</script>

<Button
  {...rest}
  tip={open ? null : tip}
  aria-haspopup="dialog"
  aria-expanded={open}
  bind:element={anchor}
  onclick={() => (open = !open)}
/>
{#if open && anchor}
  <Popover {anchor} {label} onclose={close}>{@render panel(close)}</Popover>
{/if}
