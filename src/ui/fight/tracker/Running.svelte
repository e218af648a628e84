<script lang="ts">
  import { adversariesInPlay, alliesInPlay, heroesInPlay, idsOf, isDown, standingFoes } from "../../../rules/index.ts";
  import Section from "../../controls/Section.svelte";
  import { seat, t } from "../../host/index.ts";
  import { acceptActors } from "./drop.ts";
  import Ground from "./Ground.svelte";
  import { nameOf, seen } from "./names.ts";
  import ActionTokens from "./ActionTokens.svelte";
  import { join } from "./roster.ts";
  import Row from "./Row.svelte";

  /** The roster. Whose move it is, and what is telegraphed, are the turn bar's to say. */
  const { table } = $derived(seat);
  const heroes = $derived(seen(idsOf(heroesInPlay(table))));
  const allies = $derived(alliesInPlay(table));
  const foes = $derived(
    seen(idsOf([...adversariesInPlay(table), ...standingFoes(table)]))
      .map((foe) => ({ foe, name: nameOf(foe), last: isDown(foe) ? 2 : Number(foe.kind === "environment") }))
      .sort((a, b) => a.last - b.last || a.name.localeCompare(b.name, undefined, { numeric: true })),
  );
</script>

<div class="wl-body" style:gap="0.625rem" {@attach acceptActors(join)}>
  <ActionTokens />
  <Section title={t("fight.heroes")}>
    <ul>
      {#each heroes as creature (creature.id)}<Row {creature} />{:else}<li class="wl-dim wl-small nobody">
          {t("fight.start.nobody")}
        </li>{/each}
    </ul>
  </Section>
  {#if allies.length > 0}
    <Section title={t("allies.title")}>
      <ul>
        {#each allies as creature (creature.id)}<Row {creature} />{/each}
      </ul>
    </Section>
  {/if}
  {#if foes.length > 0}
    <div class="wl-gm">
      <Section title={t("fight.adversaries")}>
        <ul>
          {#each foes as { foe } (foe.id)}<Row creature={foe} />{/each}
        </ul>
      </Section>
    </div>
  {/if}
  <Ground />
</div>

<style>
  .nobody {
    padding-left: 0.375rem;
  }

  ul {
    margin-inline: -0.375rem;
  }
</style>
