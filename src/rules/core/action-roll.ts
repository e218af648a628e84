import type { Hero, Id } from "../model/creatures.ts";
import type { Aim, RollBase } from "../model/flow.ts";
import { idsOf } from "../model/lists.ts";
import { isSuccess, type Trait } from "../model/words.ts";
import { areFriends } from "../queries/allegiance.ts";
import { type Help, invokedBy, signsIn } from "../queries/help.ts";
import { usableOf } from "../queries/hero-abilities.ts";
import { who } from "../queries/labels.ts";
import { dualityDiceOf, reactionEdgeOf } from "../queries/lasting.ts";
import { allOf, fighterOf } from "../queries/lookup.ts";
import { actionOutcomeOf } from "../queries/outcomes.ts";
import { defenceOf, statOf } from "../queries/stats.ts";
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

/** Rolls the Hope and Fear dice, with any help that was paid for (R1, R3). A reaction roll finds its own advantage. */
export function rollDuality(
  play: Play,
  hero: Hero,
  trait: Trait,
  help: Help,
  given: number,
  reaction: boolean,
  support = 0,
): Duality {
  const [hopeSides, fearSides] = dualityDiceOf(hero);
  const hope = play.roll(hopeSides);
  const fear = play.roll(fearSides);
  const advantage = reaction ? reactionEdgeOf(hero, ...signsIn(hero, help)) : given;
  if (reaction) expire(play, hero.id, "reacts");
  const dice = [
    { sides: hopeSides, faces: [hope] },
    { sides: fearSides, faces: [fear] },
  ];
  const extra = advantage === 0 ? 0 : play.roll(6);
  if (extra > 0) dice.push({ sides: 6, faces: [extra] });
  const edge = advantage < 0 ? -extra : extra;
  const modifier = invokedBy(play.table, hero, help).reduce(
    (sum, { bonus }) => sum + bonus,
    statOf(hero, trait) + support,
  );
  const total = hope + fear + modifier + edge;
  play.tell({ type: "actionRoll", dice, who: who(hero), trait, reaction, modifier, edge, total });
  return { trait, hope, fear, total };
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

/** `judge` is the Difficulty, the GM's word, or null to go by each target's own Difficulty (R5). */
export function resolve(play: Play, hero: Hero, roll: RollBase & Duality, judge: number | boolean | null): void {
  const isCritical = roll.hope === roll.fear;
  const targets = allOf(play.table, roll.targets, fighterOf);
  const opposed = idsOf(targets.filter((target) => !areFriends(hero, target)));
  const met = typeof judge === "number" ? roll.total >= judge : judge;
  const aims = targets.map((target): Aim => {
    const landed =
      isCritical ||
      (met ?? (areFriends(hero, target) || roll.total >= defenceOf(target, { table: play.table, other: hero })));
    return { id: target.id, result: landed ? "landed" : "avoided", marked: 0 };
  });
  const outcome = actionOutcomeOf(
    roll.hope,
    roll.fear,
    met ?? aims.some(({ id, result }) => result === "landed" && opposed.includes(id)),
  );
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
  for (const { id } of targets) expire(play, id, "attacked");
  fireHeroAttack(play, hero, usable?.ability, idsThat("landed"), idsThat("avoided"));
  if (!usable && !failed) expireForTrait(play, hero.id, roll.trait, isCritical ? Infinity : roll.total);
  drive(play, hero, outcome, "action", roll.targets);
  fireHeroTries(play, hero, outcome, roll.trait);
}

/** R5: with no Difficulty to be had, it waits for the GM. A Critical needs none. */
export function judgeRoll(play: Play, hero: Hero, roll: RollBase & Duality, difficulty: number | undefined): void {
  const hasOwn = allOf(play.table, roll.targets, fighterOf).some((target) => !areFriends(hero, target));
  if (difficulty !== undefined || hasOwn || roll.hope === roll.fear) resolve(play, hero, roll, difficulty ?? null);
  else play.ask({ ...roll, kind: "ruling" });
}
