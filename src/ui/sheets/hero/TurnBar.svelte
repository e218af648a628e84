<script lang="ts">
  import { isDown, usesSpotlight } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";
  import type { HeroView } from "./view.ts";
  import FateButton from "../downtime/FateButton.svelte";
  import { openRest } from "../downtime/open.ts";

  /** What a hero can do outside a fight. In one, the turn bar says whose move it is. */
  let { view }: { view: HeroView } = $props();

  const { hero, table } = $derived(view);
  const asking = $derived(table.scene?.asking.includes(hero.id) ?? false);
  const status = $derived(
    !seat.gmOnline ? "noGM" : (hero.fate ?? (isDown(hero) ? "fallen" : table.fight ? null : "noFight")),
  );
</script>

{#if view.plays && status}
  <div class="bar" role="group" aria-label={t("hero.turn.label")}>
    <p class="wl-grow wl-small" role="status">{t(`hero.turn.${status}`)}</p>
    <FateButton {hero} />
    {#if !table.fight && !hero.fate}
      {#if usesSpotlight(table) && table.scene?.heroes.includes(hero.id) && !seat.isGM}
        <CommandButton
          small
          aria-pressed={asking}
          tip={t("hero.turn.askHint")}
          command={{ type: "askSpotlight", hero: hero.id, asking: !asking }}
        >
          {t("hero.turn.ask")}
        </CommandButton>
      {/if}
      <Button small onclick={() => openRest(hero.id)}>{t("party.rest.open")}</Button>
    {/if}
  </div>
{/if}

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.625rem;
    padding: 0.25rem 0.75rem;
    border-block: 1px solid var(--wl-line);
    background: var(--wl-sunken);
  }

  .bar > :global(:not(p)) {
    flex: none;
  }
</style>
