<script lang="ts">
  import { allOf, heroOf, idsOf, isDead, partyOf, STASH } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Menu from "../../controls/Menu.svelte";
  import Section from "../../controls/Section.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { requests, seat, t } from "../../host/index.ts";
  import { acceptDrops } from "../belongings/drops.ts";
  import { openRest } from "../downtime/open.ts";
  import Projects from "../downtime/Projects.svelte";
  import Member from "./Member.svelte";
  import Members from "./Members.svelte";
  import { byName } from "../shared/order.ts";
  import Stash from "./Stash.svelte";

  const { table } = $derived(seat);
  const living = $derived(byName(partyOf(table)));
  const known = $derived(table.world.party.length > 0 ? table.world.party : Object.keys(table.creatures));
  const heroes = $derived([...living, ...allOf(table, known, heroOf).filter(isDead)]);
  const isMember = $derived(seat.isGM || living.some(({ id }) => seat.owns(id)));

  /** What is dropped on a hero's line is theirs, and anywhere else is the stash's. */
  const holderAt = (target: Element): string => target.closest<HTMLElement>("[data-hero]")?.dataset.hero ?? STASH;
</script>

<div class="wl-body" data-rest="" tabindex="-1" {@attach (body) => acceptDrops(body, holderAt, true)}>
  <Section title={t("scene.heroes")}>
    {#snippet aside()}
      {#if seat.isGM}
        <Button
          small
          variant="quiet"
          mark="plus"
          tip={t("growth.ready.openHint")}
          onclick={() => requests.newHeroes.send()}
        >
          {t("growth.ready.open")}
        </Button>
        <Menu small variant="quiet" mark="down" label={t("party.members")}>
          {#snippet panel()}<Members chosen={idsOf(heroes)} />{/snippet}
        </Menu>
      {/if}
    {/snippet}
    <ul class="wl-stack" style:--gap="0.25rem">
      {#each heroes as hero (hero.id)}
        <Member {hero} />
      {:else}
        <li class="wl-notice">{t("scene.noHeroes")}</li>
      {/each}
    </ul>
    {#if isMember && living.length > 0}
      <div class="wl-row">
        <Button small variant={table.world.rest?.due.length ? "primary" : "plain"} onclick={() => openRest()}>
          {t("party.rest.open")}
        </Button>
        {#if seat.isGM}
          <CommandButton small tip={t("party.levelHint")} command={{ type: "awardLevel", heroes: idsOf(living) }}>
            {t("party.level")}
          </CommandButton>
        {/if}
      </div>
    {/if}
  </Section>
  <Stash gives={isMember} />
  <Projects />
</div>
