import type { Creature } from "../model/creatures.ts";
import type { Source } from "../model/lasting.ts";
import { isAboutOther, type Predicate } from "../model/predicates.ts";
import type { Table } from "../model/table.ts";
import { counterOf, gearedStatOf } from "./base-stats.ts";
import { countsAs } from "./conditions.ts";
import { isWithin, SPACES } from "./distance.ts";
import { isForeseen } from "./intents.ts";

/** The creature that a roll or a blow is against, or comes from. */
export interface Versus {
  table: Table;
  other: Creature | undefined;
}

function isMarked(creature: Creature, track: "hp" | "stress", atLeast: number | null): boolean {
  if (creature.kind === "environment" || creature[track].marked === 0) return false;
  return creature[track].marked >= (atLeast ?? gearedStatOf(creature, `${track}Max`) / 2);
}

/** Null where there is nobody to ask it of. */
function answer(
  test: Predicate,
  holder: Creature,
  source: Pick<Source, "creature" | "counter">,
  versus?: Versus,
): boolean | null {
  const subject = isAboutOther(test) ? versus?.other : holder;
  if (!subject) return null;
  switch (test.kind) {
    case "status":
      return countsAs(subject, test.name);
    case "marked":
      return isMarked(subject, test.track, test.atLeast);
    case "tokens":
      return counterOf(holder, test.name || source.counter) >= test.atLeast;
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
    case "isSource":
      return subject.id === source.creature;
    case "nearSource":
      // An effect with this test applies through its holder's `auras`, which `withAuras` keeps current.
      return null;
  }
}

export const allHold = (
  tests: readonly Predicate[],
  holder: Creature,
  source: Pick<Source, "creature" | "counter">,
  versus?: Versus,
): boolean => tests.every((test) => answer(test, holder, source, versus) === !test.not);
