<script lang="ts">
  import { splitCopy } from "../../controls/brief.ts";

  interface Props {
    /** `share` is from 0 to 1. */
    rows: { id: string; label: string; share: number; value: string }[];
    colour: string;
  }

  let { rows, colour }: Props = $props();
</script>

<ul style:--colour={colour}>
  {#each rows as { id, label, share, value } (id)}
    <li>
      {const [name, copy] = $derived(splitCopy(label))}
      <!-- A long name is cut short before a copy's number is. -->
      <span class="label"><span class="wl-clip">{name}</span>{copy}</span>
      <span class="meter"><span style:width="{100 * share}%"></span></span>
      <strong>{value}</strong>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) var(--meter, 2fr) 3.25rem;
    align-items: center;
    gap: 0.5rem;
    min-height: 1.375rem;
  }

  .label {
    display: flex;
    white-space: pre;
  }

  .meter {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--wl-sunken);
  }

  .meter span {
    background: var(--colour);
  }

  strong {
    text-align: end;
  }
</style>
