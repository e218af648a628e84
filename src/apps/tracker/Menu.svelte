<script lang="ts">
  import type { Snippet } from "svelte";
  import Button, { type ButtonProps } from "../kit/Button.svelte";
  import Popover from "../kit/Popover.svelte";

  interface Props extends Omit<ButtonProps, "onclick" | "element"> {
    label: string;
    /** What opens. It is given a function that closes it. */
    menu: Snippet<[() => void]>;
  }

  let { label, menu, children, ...rest }: Props = $props();
  let anchor = $state<HTMLButtonElement>();
  let open = $state(false);
  const close = (): void => void (open = false);
</script>

<Button aria-haspopup="dialog" aria-expanded={open} bind:element={anchor} {...rest} onclick={() => (open = !open)}>
  {#if children}{@render children()}{:else}{label}{/if}
</Button>
{#if open && anchor}
  <Popover {anchor} {label} onclose={close}>{@render menu(close)}</Popover>
{/if}
