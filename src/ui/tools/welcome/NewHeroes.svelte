<script lang="ts">
  import { raiseHero, TOP_LEVEL } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Empty from "../../controls/Empty.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Section from "../../controls/Section.svelte";
  import Segmented from "../../controls/Segmented.svelte";
  import { listText, notify, t } from "../../host/index.ts";
  import { readShelf } from "../../sheets/hero/growth/catalog.ts";
  import { identityOf } from "../../sheets/hero/lines.ts";
  import { wordName } from "../../widgets/words.ts";
  import { addReadyMade, giveOutBlanks, readReadyMade } from "./new-heroes.ts";
  import { players } from "./party.ts";
  import Players from "./Players.svelte";

  const LEVELS = Array.from({ length: TOP_LEVEL }, (_, at) => ({ value: at + 1, label: String(at + 1) }));
  const reading = Promise.all([readReadyMade(), readShelf()]);

  let level = $state(1);
  /** What is on its way, so that a double click makes one hero. */
  let busy = $state<string[]>([]);

  async function once(key: string, work: () => Promise<void>): Promise<void> {
    if (busy.includes(key)) return;
    busy = [...busy, key];
    try {
      await work();
    } catch (error) {
      console.warn(error);
      notify("warn", t("growth.ready.failed"));
    } finally {
      busy = busy.filter((each) => each !== key);
    }
  }
</script>

<div class="wl-body" style:flex="auto" style:max-height="calc(100vh - 7rem)">
  <div class="wl-row">
    <b>{wordName("term", "level")}</b>
    <Segmented label={wordName("term", "level")} options={LEVELS} value={level} onchange={(value) => (level = value)} />
  </div>
  <Section title={t("growth.ready.made")}>
    {#await reading}
      <Empty text={t("growth.loading")} />
    {:then [heroes, shelf]}
      <div class="wl-fields" style:--field="17rem" style:align-items="stretch">
        {#each heroes as ready (ready.hero.id)}
          {const hero = $derived(raiseHero(ready.hero, level, shelf.catalog))}
          {const gear = $derived(hero.items.filter((item) => "equipped" in item && item.equipped))}
          <div class="wl-card wl-stack" style:gap="0.2rem" role="group" aria-label={hero.name}>
            <div class="wl-row">
              <Portrait src={hero.img} name={hero.name} size="3rem" />
              <div class="wl-grow">
                <p class="wl-name">{hero.name}</p>
                <p class="wl-small wl-dim">{identityOf(hero)}</p>
              </div>
              <Button
                small
                mark="plus"
                aria-label={t("growth.ready.addNamed", { name: hero.name })}
                aria-busy={busy.includes(hero.id) || undefined}
                onclick={() => once(hero.id, () => addReadyMade(ready, level, shelf))}
              >
                {t("growth.ready.add")}
              </Button>
            </div>
            <p class="wl-small"><i>{ready.summary}</i></p>
            <p class="wl-small wl-dim">{listText(gear.map(({ name }) => name))}</p>
          </div>
        {/each}
      </div>
    {:catch}
      <Empty text={t("growth.failed")} />
    {/await}
  </Section>
  <Section title={t("growth.ready.own")}>
    <div class="wl-row">
      <p class="wl-grow wl-small">{t("growth.ready.ownHint")}</p>
      <Button
        refused={players().some(({ hero }) => hero === null) ? null : t("growth.ready.allHave")}
        aria-busy={busy.includes("blanks") || undefined}
        onclick={() => once("blanks", () => giveOutBlanks(level))}
      >
        {t("growth.ready.blanks")}
      </Button>
    </div>
  </Section>
  <Players />
</div>
