import type { Creature } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import { formulaText, steadyValueOf } from "../model/formula.ts";
import { isScenery, withAmounts, type Zone, type ZoneChange } from "../model/ground.ts";
import type { LastingEffect } from "../model/lasting.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { sideServedBy } from "./allegiance.ts";
import { approvalRefusal } from "./approval.ts";
import { formulaFor, gearedStatOf } from "./base-stats.ts";
import { damageTypesOf } from "./damage.ts";
import { isWithin } from "./distance.ts";
import { changesOf } from "./lasting.ts";
import { fromItems, isZone } from "./passives.ts";
import { heroesInPlay, isInScene } from "./sides.ts";
import { isPlaceSeen, isUnseen } from "./sight.ts";
import { isUp } from "./stats.ts";

/** Works out the table's `zones` from the lasting effects and passives that hold them. */

export const holdsZone = (creature: Creature): boolean => fromItems(creature).hasZone || creature.effects.some(isZone);

/** Whoever is in a zone carries its effects out on themselves, so they must first be given the holder's numbers. */
function withNumbersOf(holder: Creature, counter: string, effects: Effect[]): Effect[] {
  const stated = effects.flatMap((effect): Effect | [] => {
    if (effect.kind === "reactionRoll") {
      const usual = effect.difficulty ?? (gearedStatOf(holder, "difficulty") || TUNING.heroDifficulty);
      const plus = steadyValueOf(formulaFor(holder, effect.plus ?? "0", { x: "0", counter }));
      return { ...effect, difficulty: usual + plus, plus: null };
    }
    if (effect.kind !== "damage") return effect.kind === "zone" ? [] : effect;
    const amount = effect.amount ?? (holder.kind === "adversary" ? holder.attack.damage : "0");
    return { ...effect, amount, types: damageTypesOf(holder, effect) };
  });
  return withAmounts(stated, (amount) => formulaText(formulaFor(holder, amount, { x: "0", counter })));
}

function isSeen(table: Table, holder: Creature, { spot, size }: ZoneChange): boolean {
  const at = spot ?? holder.place;
  if (spot === undefined && !isScenery(holder)) return !isUnseen(table, holder.id);
  if (!at || isPlaceSeen(table, at)) return true;
  return heroesInPlay(table).some(({ place }) => place && isWithin(table, at, place, size + 1));
}

export function zoneFrom(table: Table, holder: Creature, change: ZoneChange, effect: LastingEffect): Zone {
  const { name, look, size, affects, difficult, entryOnly, spot } = change;
  const { counter } = effect.source;
  return {
    name: name || { key: `word.look.${look}.name` },
    look,
    size,
    affects,
    difficult,
    entryOnly,
    effects: withNumbersOf(holder, counter, change.effects),
    rules: withNumbersOf(holder, counter, change.rules),
    holder: holder.id,
    effect: effect.id,
    isOfHeroes: sideServedBy(holder) === "heroes",
    at: spot === undefined ? holder.place : spot,
    follows: spot === undefined && !isScenery(holder),
    condition: name.trim() || look,
    seen: isSeen(table, holder, change),
    rounds: effect.rounds,
  };
}

/** One that moves with its holder is there only while the holder is: standing, in play, and not a hidden token (Z1). */
function isPresent(table: Table, holder: Creature): boolean {
  const takesPart = table.fight?.members.includes(holder.id) || isInScene(table, holder);
  return isUp(holder) && !holder.concealed && (!!holder.place || takesPart);
}

export const zonesOf = (table: Table): Zone[] =>
  Object.values(table.creatures)
    .filter(holdsZone)
    .flatMap((holder) =>
      changesOf(holder, "zone").flatMap(({ change, effect }) => {
        const isThere = change.spot !== undefined || isPresent(table, holder);
        const counts = !holder.auras.includes(effect) && !approvalRefusal(table, holder, effect.source.ability);
        return isThere && counts ? zoneFrom(table, holder, change, effect) : [];
      }),
    );
