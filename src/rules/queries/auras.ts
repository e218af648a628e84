import { dequal } from "dequal";
import type { Creature, Id } from "../model/creatures.ts";
import { formulaText } from "../model/formula.ts";
import { type ChangeKind, type LastingEffect, lastingFrom, sourceNamed } from "../model/lasting.ts";
import type { Table } from "../model/table.ts";
import type { Label, Range } from "../model/words.ts";
import { gearedStatOf } from "./base-stats.ts";
import { isWithin, SPACES } from "./distance.ts";
import { causedBy, isUnseenCause } from "./labels.ts";
import { amountOfChange, changesOf } from "./lasting.ts";
import { creatureOf } from "./lookup.ts";
import { fromItems } from "./passives.ts";
import { sceneryInPlay, standingAdversaries, standingAllies, standingFoes, standingHeroes } from "./sides.ts";
import { isUp, statOf } from "./stats.ts";
import { candidatesOf, isInRange } from "./targets.ts";
import { holdsZone, zonesOf } from "./zone-list.ts";
import { zoneAurasOf } from "./zones.ts";
import { isStory } from "../model/predicates.ts";
import { allHold } from "./predicates.ts";

const isRanged = ({ when }: LastingEffect): boolean => when.some(({ kind }) => kind === "nearSource");

/** A passive's amounts name the numbers of who gives it, and not of who receives it. */
function given(table: Table, giver: Creature, effect: LastingEffect): LastingEffect {
  const changes = effect.changes.map((change) =>
    "amount" in change ? { ...change, amount: formulaText(amountOfChange(giver, change, effect)) } : change,
  );
  const name = causedBy(table, giver, effect.source.name);
  const source = { ...effect.source, creature: giver.id, name, img: isUnseenCause(name) ? "" : effect.source.img };
  const when = effect.when.filter((test) => !isStory(test));
  return { ...effect, id: `${giver.id} ${effect.id}`, source, changes, when };
}

const OF_ADVERSARIES: ChangeKind[] = ["horde", "minion", "relentless", "slow"];

/** Each aura that a standing creature gives, with who receives it. Copies of one aura do not add up. */
function receivedAuras(table: Table): Map<Id, LastingEffect[]> {
  const received = new Map<Id, LastingEffect[]>();
  /** An unseen giver's aura has no name, so copies are told by the name that it has on its sheet. */
  const trueNames = new Map<LastingEffect, Label>();
  for (const giver of [
    ...standingHeroes(table),
    ...standingAllies(table),
    ...standingFoes(table),
    ...sceneryInPlay(table).filter(isUp),
  ]) {
    for (const { ability, effect } of fromItems(giver).auras) {
      // A switch is the giver's, and an aura's other tests are of who receives it.
      if (!allHold(effect.when.filter(isStory), giver, effect.source)) continue;
      const aura = given(table, giver, effect);
      trueNames.set(aura, effect.source.name);
      for (const target of candidatesOf(table, giver, ability.targets)) {
        if (target.kind === "hero" && aura.changes.some(({ kind }) => OF_ADVERSARIES.includes(kind))) continue;
        const held = received.get(target.id) ?? [];
        const copy = held.find(
          (each) =>
            dequal([trueNames.get(each), each.changes], [effect.source.name, aura.changes]) &&
            // Each is about its own giver.
            !aura.when.some(({ kind }) => kind === "isSource"),
        );
        // A seen copy takes the place of an unseen one, which is then not given away.
        const counts = !copy || (isUnseenCause(copy.source.name) && !isUnseenCause(aura.source.name));
        if (counts && isInRange(table, giver, ability, target))
          received.set(target.id, [...held.filter((each) => each !== copy), aura]);
      }
    }
  }
  return received;
}

/** Its own effects that depend on the distance to their source, and that hold now. */
function nearTheirSource(table: Table, holder: Creature): LastingEffect[] {
  return holder.effects.filter(isRanged).flatMap((effect) => {
    const source = creatureOf(table, effect.source.creature);
    const isNear = (range: Range): boolean =>
      !!source && isUp(source) && isWithin(table, source.place, holder.place, SPACES[range]);
    const holds = effect.when.every((test) => test.kind !== "nearSource" || isNear(test.range) !== test.not);
    return holds ? { ...effect, status: null, when: effect.when.filter(({ kind }) => kind !== "nearSource") } : [];
  });
}

const isRival = (creature: Creature): boolean =>
  creature.kind === "environment" && changesOf(creature, "quirk").some(({ change }) => change.quirk === "rivals");

/** What brings such an environment's Difficulty to that of the strongest standing adversary (V8). */
function rivalry(table: Table, holder: Creature): LastingEffect[] {
  const rivals = isRival(holder) ? standingAdversaries(table) : [];
  if (rivals.length === 0) return [];
  const amount = Math.max(...rivals.map((each) => statOf(each, "difficulty"))) - gearedStatOf(holder, "difficulty");
  const changes = [{ kind: "modify" as const, stat: "difficulty" as const, amount: String(amount) }];
  return [lastingFrom("rivals", sourceNamed(holder.name), { changes })];
}

const hasAuras = (creature: Creature): boolean =>
  creature.auras.length > 0 ||
  fromItems(creature).auras.length > 0 ||
  creature.effects.some(isRanged) ||
  isRival(creature) ||
  holdsZone(creature);

/** The table with its `zones` and each creature's `auras` true to where everyone stands. It is the same table if they are already. */
export function withAuras(given: Table): Table {
  const all = Object.values(given.creatures);
  if (given.zones.length === 0 && !all.some(hasAuras)) return given;
  const zones = zonesOf(given);
  const table = dequal(zones, given.zones) ? given : { ...given, zones };
  const received = receivedAuras(table);
  const changed = all.flatMap((creature): [Id, Creature][] => {
    const auras = [
      ...(received.get(creature.id) ?? []),
      ...nearTheirSource(table, creature),
      ...rivalry(table, creature),
      ...zoneAurasOf(table, creature),
    ];
    return dequal(auras, creature.auras) ? [] : [[creature.id, { ...creature, auras }]];
  });
  return changed.length > 0 ? { ...table, creatures: { ...table.creatures, ...Object.fromEntries(changed) } } : table;
}
