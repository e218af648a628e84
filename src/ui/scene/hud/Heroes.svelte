<script lang="ts">
  import {
    allOf,
    discardableOf,
    heroOf,
    leastSpotlit,
    type Scene,
    usesSpotlight,
    usesTension,
  } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import Stepper from "../../controls/Stepper.svelte";
  import { tip } from "../../controls/tip.ts";
  import { wordName } from "../../widgets/words.ts";
  import { listText, seat, t } from "../../host/index.ts";
  import HeroLine from "./HeroLine.svelte";

  let { scene }: { scene: Scene } = $props();

  const { table } = $derived(seat);
  const heroes = $derived(allOf(table, scene.heroes, heroOf));
  const least = $derived(seat.isGM ? allOf(table, leastSpotlit(table), heroOf).map(({ name }) => brief(name)) : []);
  const mine = $derived(heroes.filter(({ id }) => seat.myHeroes.includes(id)));
  /** One who has been called on has the spotlight already. */
  const idle = $derived(mine.filter(({ id }) => !table.flow.calls.some((call) => call.heroes.includes(id))));

  const most = $derived(usesTension(table) ? discardableOf(table) : 0);
  /** All that they can, until someone chooses fewer. */
  let count = $derived(most);
</script>

<div role="group" aria-label={t("scene.heroes")}>
  <div class="wl-hud-line wl-label heads">
    <span class="wl-grow">{t("scene.heroes")}</span>
    {#if usesSpotlight(table)}<span class="spotlight">{wordName("gauge", "spotlight")}</span>{/if}
    {#if usesTension(table)}<span class="tension">{wordName("gauge", "tension")}</span>{/if}
    {#if seat.isGM}
      <span class="stake" {@attach tip(t("hud.stakeHint"))}>
        <span class="over">{t("hud.stake")}</span>
        <span>{t("hud.pass")}</span>
        <span>{t("hud.fail")}</span>
      </span>
    {/if}
  </div>
  <ul>
    {#each heroes as hero (hero.id)}
      <HeroLine {hero} asking={scene.asking.includes(hero.id)} />
    {/each}
  </ul>
  {#if least.length > 0}<p class="wl-small wl-dim">{t("hud.least", { names: listText(least) })}</p>{/if}
</div>
<div class="offers">
  {#if !seat.isGM && !scene.over && idle.length > 0}
    {const several = $derived(mine.length > 1)}
    {#if several}<p class="wl-small wl-dim offer">{t("hud.ask")}</p>{/if}
    <div class={["offer", { several }]}>
      {#each idle as { id, name } (id)}
        {const asking = $derived(scene.asking.includes(id))}
        <CommandButton
          small
          full
          aria-label={several ? t("hud.askFor", { name }) : undefined}
          aria-pressed={asking}
          tip={t("hud.askHint")}
          command={{ type: "askSpotlight", hero: id, asking: !asking }}
        >
          <span class="wl-clip">{several ? name : t("hud.ask")}</span>
        </CommandButton>
      {/each}
    </div>
  {/if}
  {#if most > 0 && mine[0]}
    <div class="offer">
      <CommandButton
        small
        class="wl-grow"
        variant={seat.isGM ? "plain" : "primary"}
        tip={t("hud.discardHint")}
        command={{ type: "discardTension", hero: mine[0].id, count }}
      >
        {t("hud.discard", { count })}
      </CommandButton>
      {#if most > 1}
        <Stepper label={t("hud.discardCount")} value={count} min={1} max={most} onchange={(to) => (count = to)} />
      {/if}
    </div>
  {/if}
</div>

<style>
  [role="group"] :global {
    .spotlight,
    .tension,
    .stake {
      display: flex;
      flex: 0 0 2.6rem;
      justify-content: center;
    }

    .spotlight,
    .stake {
      flex-basis: 3.1rem;
    }
  }

  [role="group"] .heads {
    align-items: end;
    min-height: 1rem;
    font-size: 0.6875rem;
    letter-spacing: 0;

    span + span {
      text-transform: none;
    }

    .stake {
      display: grid;
      grid-template-columns: 1fr 1fr;
      line-height: 1.1;
      text-align: center;
    }

    .over {
      grid-column: span 2;
    }
  }

  .offer {
    display: flex;
    gap: 0.25rem;
    margin-top: 0.25rem;
  }

  /* What a player can do stays in view when the HUD has to scroll. */
  div.offers {
    position: sticky;
    bottom: 0;
    padding-top: 0.05rem;
    background: var(--wl-surface);
  }

  .offers:not(:has(*)) {
    display: none;
  }

  .several {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
