import { beginAllyTurn } from "../../core/activation.ts";
import { engageFor } from "../../core/stamina.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Adversary, Hero } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { type Action, actionOf, isPreparing } from "../../queries/actions.ts";
import { courseOf } from "../../queries/activation.ts";
import { companionOf } from "../../queries/allegiance.ts";
import { approvalRefusal } from "../../queries/approval.ts";
import { who } from "../../queries/labels.ts";
import { forbiddenRefusal } from "../../queries/lasting.ts";
import { heroOf, isBusy } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { isDown } from "../../queries/stats.ts";
import { missingTarget } from "../../queries/targets.ts";
import { actingRefusal, turnOf } from "../../queries/turn.ts";
import { actRefusal, carryOut } from "../adversary/act.ts";
import { BUSY, GONE, impossible, NO_FIGHT, summonRefusal, unless, type Verdict } from "../verdict.ts";

/** What its hero pays for a companion's action (L4). */
export const sendingPriceOf = ({ ability, moves }: Action): number =>
  ability.power || TUNING.companionPower[moves ? "move" : "action"];

/** A sprint anywhere and an action made up on the spot are the GM's to give. */
const canBeSent = ({ id, ability }: Action): boolean =>
  ability.kind === "action" && id !== "sprint" && id !== "improvise" && id !== "prepare";

function sendingRefusal(table: Table, hero: Hero, companion: Adversary, action: Action): Refusal | null {
  const [need, have] = [sendingPriceOf(action), hero.stamina.value];
  return (
    actingRefusal(table, hero) ??
    (turnOf(table, hero)?.used.includes(companion.id) ? forbid("alreadySent", "L4", { who: who(companion) }) : null) ??
    (need > have ? forbid("needsStamina", "L4", { need, have }) : null) ??
    (action.moves ? forbiddenRefusal(companion, "move", "reposition") : null) ??
    approvalRefusal(table, companion, action.id)
  );
}

/** An Engage Action, once a turn: the hero's companion moves and acts (L4). */
export function sendCompanion(table: Table, command: CommandOf<"sendCompanion">): Verdict {
  const { ability, to } = command;
  const hero = heroOf(table, command.hero);
  const companion = hero && companionOf(table, hero);
  const action = companion && actionOf(companion, ability);
  if (!hero || !companion || !action || !canBeSent(action) || missingTarget(table, command.targets)) return GONE;
  if (!table.fight) return NO_FIGHT;
  if (isDown(companion)) return impossible("down", "H5", { who: who(companion) });
  if (!table.fight.members.includes(companion.id)) return impossible("notInFight", "O3", { who: who(companion) });
  if (isBusy(table)) return BUSY;
  // A move with nowhere named is a call to heel.
  const targets = action.moves ? [hero.id] : command.targets;
  const choice = { ability, ...(targets && { targets }), ...(to && { to }) };
  const mover = action.moves ? { ...companion, attack: { ...companion.attack, range: "melee" as const } } : companion;
  const course = courseOf(table, mover, action, { choice, approach: true });
  const refusal =
    sendingRefusal(table, hero, companion, action) ??
    (isPreparing(companion) ? null : actRefusal(table, companion, action, choice, course));
  return (
    summonRefusal(table, action.ability) ??
    unless(refusal, (play) => {
      play.patchTurn({ used: [...(table.fight?.turn?.used ?? []), companion.id] });
      beginAllyTurn(play, companion);
      carryOut(play, companion, action, choice, course);
      engageFor(play, hero, sendingPriceOf(action));
    })
  );
}
