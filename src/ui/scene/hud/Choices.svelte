<script lang="ts">
  import { handedOf, heroesInPlay, isDown } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import { openFate, openRest } from "../../sheets/downtime/open.ts";
  import { seat, t } from "../../host/index.ts";

  /** Choices that hold nobody up, and so need a reminder: moves in a rest, and a Fallen hero's fate (B6, B8). */
  const { table } = $derived(seat);
  const resting = $derived(table.world.rest?.due.filter(seat.owns).length ?? 0);
  const fallen = $derived(
    heroesInPlay(table).filter(
      (hero) =>
        !seat.isGM && isDown(hero) && !hero.fate && seat.myHeroes.includes(hero.id) && !handedOf(table, hero.id),
    ),
  );
</script>

{#if resting + fallen.length > 0}
  <div class="wl-stack" style:--gap="0.25rem">
    {#if resting > 0}
      <Button small variant="primary" onclick={() => openRest()}>
        {t(seat.isGM ? "party.rest.waiting" : "party.rest.choose", { count: resting })}
      </Button>
    {/if}
    {#each fallen as { id, name } (id)}
      <Button small onclick={() => openFate(id)}>{t("party.fate.openFor", { name })}</Button>
    {/each}
  </div>
{/if}
