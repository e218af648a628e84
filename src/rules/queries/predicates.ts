import type { Creature } from "../model/creatures.ts";
import type { Use } from "../model/flow.ts";
import type { Source } from "../model/lasting.ts";
import { isAboutOther, isStory, questionOf, type Predicate } from "../model/predicates.ts";
import type { Table } from "../model/table.ts";
import type { Range, Style } from "../model/words.ts";
import { areEnemies, areFriends } from "./allegiance.ts";
import { counterOf, gearedStatOf } from "./base-stats.ts";
import { countsAs, has } from "./conditions.ts";
import { countdownsNamed } from "./countdowns.ts";
import { isWithin, SPACES } from "./distance.ts";
import { isForeseen } from "./intents.ts";
import { pausedUseOf, wasAttacked } from "./lookup.ts";

/** The creature that a roll or a blow is against, or comes from. */
export interface Versus {
  table: Table;
  other: Creature | undefined;
  /** Of a blow. It says how far off the other is when there is none, as with damage by hand. */
  style?: Style;
}

function isMarked(creature: Creature, track: "hp" | "stress", atLeast: number | null): boolean {
  if (creature.kind === "environment" || creature[track].marked === 0) return false;
  return creature[track].marked >= (atLeast ?? gearedStatOf(creature, `${track}Max`) / 2);
}

const spaced = (name: string): string => ` ${name.toLowerCase().replace(/[^\p{L}\d]+/gu, " ")}`;

/** Whole words of its token's name or its stat block's, which may be plural: a Swarm of Rats is a Rat, and a Pirate is not. */
export const isNamed = (creature: Creature, part: string): boolean =>
  !part ||
  [creature.name, ...(creature.kind === "adversary" ? [creature.stock] : [])].some((name) =>
    ["", "s", "es"].some((end) => `${spaced(name)} `.includes(`${spaced(part).trimEnd()}${end} `)),
  );

/** It goes by the conditions that mirror HP, since a test that asked for a number could depend on itself. */
function countNearby(table: Table, holder: Creature, subject: Creature, test: Predicate & { kind: "nearby" }): number {
  return Object.values(table.creatures).filter(
    (each) =>
      each.kind !== "environment" &&
      each.id !== subject.id &&
      (each.id !== holder.id || test.includeSelf) &&
      (table.fight?.members.includes(each.id) ?? true) &&
      (test.side === "allies" ? areFriends : areEnemies)(holder, each) &&
      !has(each, each.kind === "hero" ? "fallen" : "defeated") &&
      isNamed(each, test.name) &&
      isWithin(table, subject.place, each.place, SPACES[test.range]),
  ).length;
}

function supplyOf(creature: Creature, supply: "hope" | "armor"): number {
  if (creature.kind !== "hero") return 0;
  return supply === "hope" ? creature.hope.value : gearedStatOf(creature, "armorMax") - creature.armor.marked;
}

/** D5: null where it could be either. */
const isStyleWithin = (style: Style, range: Range): boolean | null =>
  style === "melee" ? true : SPACES[range] <= SPACES.veryClose ? false : null;

/** Whose effect or ability is being tested, what its last `roll` effect came to, and how its targets stand. */
type Origin = Pick<Source, "creature" | "counter"> & Partial<Pick<Use, "rolled" | "outcome" | "aims" | "judged">>;

/** Null where there is nobody to ask it of. */
function answer(test: Predicate, holder: Creature, source: Origin, versus?: Versus): boolean | null {
  const subject = isAboutOther(test) ? versus?.other : holder;
  if (!subject) return test.kind === "within" && versus?.style ? isStyleWithin(versus.style, test.range) : null;
  switch (test.kind) {
    case "status":
      return [test.name, test.or].some((name) => name && countsAs(subject, name, test.fromHolder ? holder.id : null));
    case "nearby":
      return versus ? countNearby(versus.table, holder, subject, test) >= test.atLeast : null;
    case "named":
      return isNamed(subject, test.name);
    case "holds":
      // One who has no Hope track is not out of Hope (L3).
      return subject.kind !== "hero" && test.supply === "hope" ? null : supplyOf(subject, test.supply) >= test.atLeast;
    case "flying":
      return (subject.place?.elevation ?? 0) > 0 || countsAs(subject, "flying");
    case "above":
      // With nothing to measure, only flight can say so (G4).
      return (
        (holder.place?.elevation ?? 0) > (subject.place?.elevation ?? 0) ||
        (countsAs(holder, "flying") && !countsAs(subject, "flying"))
      );
    case "rolled":
      return (source.rolled ?? 0) >= test.atLeast;
    case "outcome":
      return source.outcome ? test.outcomes.includes(source.outcome) : null;
    case "counting":
      return versus ? countdownsNamed(versus.table, test.name, holder.id).length > 0 : null;
    case "marked":
      return isMarked(subject, test.track, test.atLeast);
    case "tokens":
      return counterOf(subject, test.name || source.counter) >= test.atLeast;
    case "within":
      return !!versus && isWithin(versus.table, holder.place, subject.place, SPACES[test.range]);
    case "telegraphing":
      return !!versus?.table.flow.intents.some(
        (intent) =>
          intent.adversary === subject.id &&
          intent.stage !== "planned" &&
          isForeseen(intent) &&
          (!test.atHolder || intent.targets.includes(holder.id)),
      );
    case "struck": {
      const aims = source.aims ?? (versus && pausedUseOf(versus.table, holder.id)?.aims);
      return !!aims?.some(
        (aim) => aim.id === subject.id && (test.how === "attacked" ? wasAttacked(aim) : aim[test.how]),
      );
    }
    case "landed": {
      const aims = source.aims ?? (versus && pausedUseOf(versus.table)?.aims) ?? [];
      return aims.filter(({ result }) => result === "landed").length >= test.atLeast;
    }
    case "grips":
      return Object.values(versus?.table.creatures ?? {}).some(
        (each) => each !== holder && countsAs(each, test.name, holder.id),
      );
    case "story":
      return source.judged
        ? (source.judged[questionOf(test, subject.id)] ?? null)
        : holder.switches.includes(test.text);
    case "isSource":
      return subject.id === source.creature;
    case "nearSource":
      // An effect with this test applies through its holder's `auras`, which `withAuras` keeps current.
      return null;
  }
}

/** How many times a change with these tests counts. */
export function timesFor(tests: readonly Predicate[], holder: Creature, versus?: Versus): number {
  const test = tests.find((each) => each.kind === "nearby" && each.each);
  const subject = test && isAboutOther(test) ? versus?.other : holder;
  return test?.kind === "nearby" && versus && subject ? countNearby(versus.table, holder, subject, test) : 1;
}

export const allHold = (tests: readonly Predicate[], holder: Creature, source: Origin, versus?: Versus): boolean =>
  tests.every((test) => answer(test, holder, source, versus) === !test.not);

/** Whether an ability's own tests, or those of its targets, hold with this creature as the other. The GM judges the story (V9). */
export const holdFor = (
  tests: readonly Predicate[],
  table: Table,
  user: Creature,
  other?: Creature,
  counter = "",
): boolean =>
  tests.every(
    (test) => isStory(test) || answer(test, user, { creature: user.id, counter }, { table, other }) === !test.not,
  );
