<script lang="ts">
  import { environmentOf } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import { seat, t } from "../../host/index.ts";
  import Cues from "./Cues.svelte";

  /** An environment has no token, so outside a fight this is the GM's way to its features. */
  const environment = $derived(environmentOf(seat.table, seat.table.scene?.environment));
</script>

{#if environment}
  <div class="wl-gm">
    <Button
      variant="bare"
      class="wl-hud-line"
      tip={t("hud.environmentHint")}
      onclick={() => seat.openSheet(environment.id)}
    >
      <span class="wl-label">{t("scene.environment")}</span>
      <span class="wl-clip name">{environment.name}</span>
    </Button>
    <Cues {environment} />
  </div>
{/if}

<style>
  div > :global(button) {
    width: 100%;
    justify-content: space-between;
  }

  .name {
    color: var(--wl-accent);
    font-weight: 700;
  }
</style>
