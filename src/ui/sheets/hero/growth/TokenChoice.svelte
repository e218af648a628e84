<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import Portrait from "../../../controls/Portrait.svelte";
  import { t } from "../../../host/index.ts";
  import { lookOf, TOKEN_COLOURS, TOKEN_ICONS, type TokenLook, tokenPath } from "./tokens.ts";

  let { img, size, onchange }: { img: string; size: string; onchange: (img: string) => unknown } = $props();

  const look = $derived(lookOf(img));
</script>

{#snippet choice(change: Partial<TokenLook>, label: string)}
  {const src = $derived(tokenPath({ ...look, ...change }))}
  <Button variant="bare" class="look" aria-label={label} aria-pressed={src === img} onclick={() => onchange(src)}>
    <Portrait {src} name="" {size} />
  </Button>
{/snippet}

<div class="wl-field" role="group" aria-label={t("growth.colour.all")}>
  <span class="wl-label">{t("growth.colour.all")}</span>
  <div class="wl-row">
    {#each TOKEN_COLOURS as colour (colour)}{@render choice({ colour }, t(`growth.colour.${colour}`))}{/each}
  </div>
</div>
<div class="wl-field" role="group" aria-label={t("growth.icon")}>
  <span class="wl-label">{t("growth.icon")}</span>
  <div class="wl-row">
    {#each TOKEN_ICONS as icon, at (icon)}{@render choice({ icon }, t("kit.picture", { number: at + 1 }))}{/each}
  </div>
</div>

<style>
  div :global(.look) {
    display: flex;
    padding: 3px;
    border-radius: 50%;
  }

  div :global(.look[aria-pressed="true"]) {
    box-shadow: 0 0 0 3px var(--wl-accent);
  }
</style>
