import type { Hero, Id } from "../model/creatures.ts";
import type { Aim, DualityDice, DualityFall, Judge } from "../model/flow.ts";
import { idsOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { isSuccess, type Trait } from "../model/words.ts";
import { type Help, rollModifierOf, signsIn } from "../queries/help.ts";
import { usableOf } from "../queries/hero-abilities.ts";
import { resultOf } from "../queries/hero-rolls.ts";
import { who } from "../queries/labels.ts";
import { dualityDiceOf, reactionEdgeOf } from "../queries/lasting.ts";
import { actionOutcomeOf } from "../queries/outcomes.ts";
import { expire, expireForTrait } from "./lasting.ts";
import { drive } from "./outcome.ts";
import type { Play } from "./play.ts";
import { fireHeroAttack, fireHeroTries } from "./triggers.ts";
import { beginUse } from "./uses.ts";

export interface Duality {
  trait: Trait;
  hope: number;
  fear: number;
  total: number;
}

/** The Hope and Fear dice that a hero throws, with any help that was paid for (R1, R3). */
export const dualityDiceFor = (
  table: Table,
  hero: Hero,
  trait: Trait,
  help: Help,
  edge: number,
  { support = 0, reaction = false } = {},
): DualityDice => ({
  trait,
  sides: dualityDiceOf(hero),
  modifier: rollModifierOf(table, hero, trait, help, reaction) + support,
  edge,
});

/** Throws them, but for the faces that are `kept` from an earlier throw (X13). */
export function throwDuality(
  play: Play,
  hero: Hero,
  { trait, sides, modifier, edge: sign }: DualityDice,
  reaction = false,
  kept: Partial<Record<"hope" | "fear" | "extra", number>> = {},
): Duality {
  const hope = kept.hope ?? play.roll(sides[0]);
  const fear = kept.fear ?? play.roll(sides[1]);
  const dice = [
    { sides: sides[0], faces: [hope] },
    { sides: sides[1], faces: [fear] },
  ];
  const extra = sign === 0 ? 0 : (kept.extra ?? play.roll(6));
  if (extra > 0) dice.push({ sides: 6, faces: [extra] });
  const edge = sign < 0 ? -extra : extra;
  const total = hope + fear + modifier + edge;
  play.tell({ type: "actionRoll", dice, who: who(hero), trait, reaction, modifier, edge, total });
  return { trait, hope, fear, total };
}

/** A roll that no feature can hold up. A reaction roll finds its own advantage. */
export function rollDuality(
  play: Play,
  hero: Hero,
  trait: Trait,
  help: Help,
  given: number,
  reaction: boolean,
): Duality {
  const edge = reaction ? reactionEdgeOf(hero, ...signsIn(hero, help)) : given;
  if (reaction) expire(play, hero.id, "reacts");
  return throwDuality(play, hero, dualityDiceFor(play.table, hero, trait, help, edge, { reaction }), reaction);
}

/** R4, S2: an outcome that drives nothing. */
export function tellOutcome(play: Play, { hope, fear, total }: Duality, difficulty: number | undefined): void {
  if (difficulty === undefined && hope !== fear) return;
  play.tell({
    type: "outcome",
    outcome: actionOutcomeOf(hope, fear, total >= (difficulty ?? 0)),
    difficulty: difficulty ?? null,
  });
}

/** Does all that an Action Roll's result brings. */
export function resolve(play: Play, hero: Hero, roll: DualityFall, judge: Judge): void {
  const isCritical = roll.hope === roll.fear;
  const { outcome, aims } = resultOf(play.table, hero, roll, judge);
  play.tell({ type: "outcome", outcome, difficulty: typeof judge === "number" ? judge : null });
  if (play.table.scene) play.tell({ type: "stake", who: who(hero), name: roll.name, outcome });
  const usable = usableOf(play.table, hero, roll.ability ?? "");
  const failed = !isSuccess(outcome);
  const idsThat = (wanted: Aim["result"]): Id[] => idsOf(aims.filter(({ result }) => result === wanted));
  if (usable) {
    beginUse(play, hero, usable, [], {
      aims: failed ? aims.map((aim) => ({ ...aim, result: "avoided" })) : aims,
      failed,
      total: isCritical || judge !== null ? null : roll.total,
      conditions: roll.conditions,
      ...(roll.centre && { centre: roll.centre }),
      attacking: usable.ability.effects.some(({ kind }) => kind === "damage"),
    });
  }
  for (const { id } of aims) expire(play, id, "attacked");
  fireHeroAttack(play, hero, usable?.ability, idsThat("landed"), idsThat("avoided"));
  if (!usable && !failed && !roll.unrelated) expireForTrait(play, hero, roll.trait, isCritical ? Infinity : roll.total);
  drive(play, hero, outcome, "action", roll.targets);
  fireHeroTries(play, hero, outcome, roll.trait);
}
