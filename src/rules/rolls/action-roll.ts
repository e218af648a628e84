import { release } from "../creatures/holds.ts";
import { defenceOf, statOf } from "../creatures/stats.ts";
import { who, type Play } from "../engine/play.ts";
import { allow, ANSWERED, BUSY, GONE, impossible, unless, type Verdict } from "../engine/verdict.ts";
import { beginUse } from "../features/interpreter.ts";
import { fireMissed } from "../features/triggers.ts";
import { usableOf } from "../heroes/abilities.ts";
import { engageFor, effortRefusal, staminaRefusal } from "../heroes/price.ts";
import { actingRefusal, isHeldUp, rollRefusal } from "../heroes/turn.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Hero } from "../table/creatures.ts";
import type { Aim, RollBase } from "../table/flow.ts";
import { allOf, fighterOf, heroOf, waitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { TUNING } from "../tuning.ts";
import { isSuccess, type Trait } from "../vocabulary/words.ts";

import { beginRoll, drive } from "./drive.ts";
import { helpRefusal, invokedBy, payHelp, type Help } from "./help.ts";
import { actionOutcomeOf } from "./outcomes.ts";

export interface Duality {
  trait: Trait;
  hope: number;
  fear: number;
  total: number;
}

/** R1, R3 */
export function rollDuality(
  play: Play,
  hero: Hero,
  trait: Trait,
  help: Help,
  advantage: number,
  reaction: boolean,
): Duality {
  const hope = play.roll(12);
  const fear = play.roll(12);
  const dice = [
    { sides: 12, faces: [hope] },
    { sides: 12, faces: [fear] },
  ];
  const extra = advantage === 0 ? 0 : play.roll(6);
  if (extra > 0) dice.push({ sides: 6, faces: [extra] });
  const edge = advantage < 0 ? -extra : extra;
  const modifier = invokedBy(play.table, hero, help).reduce((sum, { bonus }) => sum + bonus, statOf(hero, trait));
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
function resolve(play: Play, hero: Hero, roll: RollBase & Duality, judge: number | boolean | null): void {
  const isCritical = roll.hope === roll.fear;
  const targets = allOf(play.table, roll.targets, fighterOf);
  const met = typeof judge === "number" ? roll.total >= judge : judge;
  const aims = targets.map((target): Aim => {
    const landed = isCritical || (met ?? (target.kind === "hero" || roll.total >= defenceOf(target)));
    return { id: target.id, result: landed ? "landed" : "avoided", marked: 0 };
  });
  const outcome = actionOutcomeOf(
    roll.hope,
    roll.fear,
    met ?? aims.some(({ id, result }) => result === "landed" && !heroOf(play.table, id)),
  );
  play.tell({ type: "outcome", outcome, difficulty: typeof judge === "number" ? judge : null });
  const usable = usableOf(play.table, hero, roll.ability ?? "");
  if (usable && isSuccess(outcome)) {
    beginUse(play, hero, usable, [], {
      aims,
      total: isCritical || judge !== null ? null : roll.total,
      conditions: roll.conditions,
    });
  }
  fireMissed(
    play,
    hero,
    targets.filter((_, index) => aims[index]?.result === "avoided"),
  );
  if (!usable && isSuccess(outcome)) release(play, hero.id, roll.trait, isCritical ? Infinity : roll.total);
  drive(play, hero, outcome, "action");
}

/** R5: with no Difficulty to be had, it waits for the GM. A Critical needs none. */
export function judgeRoll(play: Play, hero: Hero, roll: RollBase & Duality, difficulty: number | undefined): void {
  const hasOwn = allOf(play.table, roll.targets, fighterOf).some(({ kind }) => kind === "adversary");
  if (difficulty !== undefined || hasOwn || roll.hope === roll.fear) resolve(play, hero, roll, difficulty ?? null);
  else play.ask({ ...roll, kind: "ruling" });
}

/** A hero's advantage or disadvantage from an earlier effect is used up by their next roll. */
export function spendEdge(play: Play, hero: Hero): void {
  if (hero.edge !== 0) play.patch(hero.id, { edge: 0 });
}

export function actionRoll(table: Table, command: CommandOf<"actionRoll">): Verdict {
  const {
    trait,
    difficulty,
    advantage = 0,
    effort = TUNING.efforts[0],
    reaction = false,
    colour = false,
    blind = false,
  } = command;
  const hero = heroOf(table, command.hero);
  if (!hero) return GONE;
  const name = { key: `word.trait.${trait}.name` };
  if (colour || reaction) {
    return unless(helpRefusal(table, hero, command), (play) => {
      play.openCard(hero, name, hero.img);
      if (colour) play.note("colour");
      else payHelp(play, hero, command);
      tellOutcome(play, rollDuality(play, hero, trait, command, advantage, reaction), difficulty);
    });
  }
  if (isHeldUp(table, hero)) return BUSY;
  const refusal =
    actingRefusal(table, hero) ??
    rollRefusal(table, hero) ??
    effortRefusal(effort) ??
    staminaRefusal(table, hero, effort) ??
    helpRefusal(table, hero, command);
  return unless(refusal, (play) => {
    const card = play.openCard(hero, name, hero.img);
    beginRoll(play);
    engageFor(play, hero, effort);
    payHelp(play, hero, command);
    spendEdge(play, hero);
    const dice = rollDuality(play, hero, trait, command, advantage + hero.edge, false);
    const roll = {
      id: play.chance.id(),
      card,
      hero: hero.id,
      ability: null,
      name,
      targets: [],
      conditions: [],
      colour,
      blind,
      ...dice,
    };
    judgeRoll(play, hero, roll, difficulty);
  });
}

/** R5 */
export function rule(table: Table, { wait: id, difficulty, success }: CommandOf<"rule">): Verdict {
  const wait = waitOf(table, id, "ruling");
  if (!wait) return ANSWERED;
  const hero = heroOf(table, wait.hero);
  const judge = difficulty ?? success;
  if (!hero) return GONE;
  if (judge === undefined) return impossible("needsRuling", "R5");
  return allow((play) => {
    play.answer(wait);
    resolve(play, hero, wait, judge);
  });
}
