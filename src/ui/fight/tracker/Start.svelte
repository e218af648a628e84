<script lang="ts">
  import swords from "~glyph/crossed-swords";
  import { setSetting } from "../../../foundry/versions/settings.ts";
  import { type Id, isScenery, isUp, ORDERS, sideOf } from "../../../rules/index.ts";
  import { wordOptions, wordTip } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import { acceptActors } from "./drop.ts";
  import { lineup, recruit } from "./roster.ts";
  import ForecastButton from "./ForecastButton.svelte";
  import Chip from "../../controls/Chip.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import Section from "../../controls/Section.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import Elsewhere from "./Elsewhere.svelte";
  import Face from "./Face.svelte";
  import AddMember from "./AddMember.svelte";

  let added = $state.raw<Id[]>([]);
  let ticks = $state.raw<Record<Id, boolean>>({});
  let refill = $state(true);

  const proposed = $derived(lineup());
  const ids = $derived([...new Set([...proposed.members, ...added])]);
  const table = $derived(seat.tableWith(...ids));
  const listed = $derived(ids.flatMap((id) => table.creatures[id] ?? []));
  // Scenery on the map joins by itself (Z5).
  const choosable = $derived(listed.filter((one) => !(one.place && isScenery(one))));
  const members = $derived(
    listed.filter((one) => ticks[one.id] ?? (one.kind === "hero" || isUp(one))).map(({ id }) => id),
  );
  const { order, spotlight } = $derived(table.settings);
  const offersRefill = $derived(spotlight && table.scene !== null);

  async function add(id: Id): Promise<void> {
    const recruited = await recruit(id, members);
    if (!recruited) return;
    added = [...added, recruited];
    ticks = { ...ticks, [recruited]: true };
  }
</script>

<div class="wl-body" {@attach acceptActors(add)}>
  <p class="wl-dim">{t(`fight.start.${proposed.from}`)}</p>
  {#each ["heroes", "adversaries"] as side (side)}
    <div class={{ "wl-gm": side !== "heroes" }}>
      <Section title={t(`fight.${side}`)}>
        {#each choosable.filter((each) => (sideOf(each) === "heroes") === (side === "heroes")) as creature (creature.id)}
          {const { id } = $derived(creature)}
          <label class="wl-option">
            <input
              type="checkbox"
              checked={members.includes(id)}
              onchange={({ currentTarget }) => (ticks = { ...ticks, [id]: currentTarget.checked })}
            />
            <Face {creature} size="1.75rem" faded={!members.includes(id)} />
            <span class="wl-name wl-grow wl-clip">{creature.name}</span>
            {#if creature.concealed}<Chip tone="warning" tip={t("fight.badge.concealed.hint")}>
                {t("fight.badge.concealed.name")}
              </Chip>{/if}
          </label>
        {:else}
          <p class="wl-dim wl-small">{t("fight.start.nobody")}</p>
        {/each}
      </Section>
    </div>
  {/each}
  <div class="wl-row"><AddMember {members} onpick={add} /></div>
</div>
<div class="wl-stack foot wl-gm" data-next>
  {#if proposed.map}<Elsewhere map={proposed.map} />{/if}
  <SelectField
    label={t("setting.order.name")}
    value={order}
    options={wordOptions("order", ORDERS)}
    onchange={(chosen) => setSetting("order", chosen)}
  />
  <p class="wl-dim wl-small">{wordTip("order", order).text}</p>
  {#if offersRefill}
    <Toggle
      label={t("fight.start.refill")}
      tip={t("fight.start.refillHint")}
      checked={refill}
      onchange={(on) => (refill = on)}
    />
  {/if}
  <div class="wl-row">
    <CommandButton
      variant="primary"
      class="wl-wider"
      glyph={swords}
      command={{ type: "startFight", members, map: proposed.map, refill: offersRefill && refill }}
    >
      {t("fight.start.label")}
    </CommandButton>
    <ForecastButton proposal={{ members, map: proposed.map }} />
  </div>
</div>

<style>
  .foot {
    flex: none;
    padding: 0.75rem;
    border-top: 1px solid var(--wl-line);
  }
</style>
