<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../../../controls/Button.svelte";
  import Portrait from "../../../controls/Portrait.svelte";
  import { t } from "../../../host/index.ts";
  import type { Entry } from "../../hero/growth/catalog.ts";
  import { lineOf } from "../../hero/lines.ts";

  /** One row of a calling's lists. With no entry, what it referred to has been deleted. */
  let { entry, onremove, children }: { entry?: Entry; onremove?: () => unknown; children: Snippet<[string]> } =
    $props();

  const name = $derived(entry?.item.name ?? t("growth.sheet.missing"));
</script>

<li class="wl-card wl-row" aria-label={name}>
  <Portrait square size="1.875rem" src={entry?.item.img ?? ""} {name} />
  <div class="wl-grow">
    <p class="wl-name">{name}</p>
    {#if entry}<p class="wl-small wl-dim">{lineOf(entry.item)}</p>{/if}
  </div>
  {@render children(name)}
  {#if onremove}
    <Button small variant="danger" mark="close" aria-label={t("growth.sheet.remove", { name })} onclick={onremove} />
  {/if}
</li>
