<script lang="ts">
  import type { Snippet } from "svelte";
  import { offScale, type ScaleField } from "../../../scale/index.ts";
  import { t } from "../../host/index.ts";

  interface Props {
    field: ScaleField;
    own: number | string | null;
    /** Null where the role has none. Left out for what has no row, such as a trap. */
    usual: number | string | null | undefined;
    /** The field, which is given the way to tell what is being typed. */
    children: Snippet<[(typed: string | null) => void]>;
  }

  /** A field with our number under it, which says so as soon as what is typed is far from it. */
  let { field, own, usual, children }: Props = $props();

  let typed = $state<string | null>(null);
  const value = $derived(typed ?? own);
  const off = $derived(usual == null || value === null || value === "" ? 0 : offScale(field, value, usual));
</script>

<div>
  {@render children((next) => (typed = next))}
  {#if usual !== undefined}
    <p class={["wl-small wl-clip", off === 0 && "wl-dim"]} style:color={off === 0 ? null : "var(--wl-warning)"}>
      {t(`adversary.usual.${off === 0 ? "near" : off > 0 ? "high" : "low"}`, { usual: usual ?? t("adversary.none") })}
    </p>
  {/if}
</div>
