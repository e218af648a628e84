<script lang="ts">
  import {
    type Command,
    countsAs,
    creatureOf,
    type Fighter,
    idsOf,
    sceneryInPlay,
    standingAdversaries,
    standingAllies,
    standingHeroes,
    type Zone,
  } from "../../../rules/index.ts";
  import Choices from "../../controls/Choices.svelte";
  import Menu from "../../controls/Menu.svelte";
  import Section from "../../controls/Section.svelte";
  import { labelText, seat, t } from "../../host/index.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { zoneFacts, zoneText } from "../../widgets/ground-words.ts";
  import { seen } from "./names.ts";
  import Row from "./Row.svelte";

  /** The fight's objects, traps and zones. */
  const { table } = $derived(seat);
  const things = $derived(seen(idsOf(sceneryInPlay(table).filter(({ role }) => role !== "zone"))));
  const maps = $derived(standingHeroes(table).map(({ place }) => place?.map));
  const zones = $derived(table.zones.filter(({ at }) => !at || maps.includes(at.map)));
  const fighters = $derived([...standingHeroes(table), ...standingAllies(table), ...standingAdversaries(table)]);

  /** With nothing to measure, the GM says who is in it (Z4). */
  const unmeasured = ({ at, follows }: Zone): Fighter[] =>
    follows ? [] : fighters.filter(({ place }) => !at || !place);

  /** A zone that was made is a lasting effect, and one that was placed goes out with its token's last HP. */
  function endingOf({ holder: id, effect }: Zone): Command | null {
    const holder = creatureOf(table, id);
    if (holder?.effects.some((each) => each.id === effect)) return { type: "endEffect", creature: holder.id, effect };
    const isPlaced = holder?.kind === "adversary" && holder.role === "zone";
    return isPlaced ? { type: "condition", creature: holder.id, name: "defeated", active: true } : null;
  }

  function putInside({ condition: name }: Zone, among: Fighter[], ids: string[]): unknown {
    const changed = among.find((each) => countsAs(each, name) !== ids.includes(each.id));
    return changed && seat.send({ type: "condition", creature: changed.id, name, active: ids.includes(changed.id) });
  }
</script>

{#if things.length + zones.length > 0}
  <Section title={t("ground.title")}>
    <ul style:margin-inline="-0.375rem">
      {#each things as creature (creature.id)}<Row {creature} />{/each}
    </ul>
    <div class="wl-row">
      {#each zones as zone, at (at)}
        {const name = $derived(labelText(zone.name))}
        {const among = $derived(seat.isGM ? unmeasured(zone) : [])}
        {const ending = $derived(seat.isGM && endingOf(zone))}
        <Menu small label={[name, ...zoneFacts(zone)].join(" · ")}>
          {#snippet panel(close)}
            <p>{zoneText(zone)}</p>
            {#if among.length > 0}
              <Choices
                label={t("ground.inside")}
                value={idsOf(among.filter((each) => countsAs(each, zone.condition)))}
                options={among.map((each) => ({ value: each.id, label: each.name }))}
                onchange={(ids) => putInside(zone, among, ids)}
              />
            {/if}
            {#if ending}
              <CommandButton small variant="danger" command={ending} ondone={close}>
                {t("kit.removeNamed", { name })}
              </CommandButton>
            {/if}
          {/snippet}
        </Menu>
      {/each}
    </div>
  </Section>
{/if}
