import { dualityDiceFor, rollDuality, tellOutcome } from "../../core/action-roll.ts";
import { payHelp } from "../../core/costs.ts";
import { makeRoll } from "../../core/hero-rolls.ts";
import { expire } from "../../core/lasting.ts";
import { beginRoll } from "../../core/outcome.ts";
import { engageFor } from "../../core/stamina.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Call } from "../../model/flow.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { helpRefusal, signsIn, withPresumed } from "../../queries/help.ts";
import { edgeOf, changesOf, forbiddenRefusal, netEdge, signsOf } from "../../queries/lasting.ts";
import { heroOf } from "../../queries/lookup.ts";
import { effortRefusal, staminaRefusal } from "../../queries/stamina.ts";
import { actingRefusal, isHeldUp, rollRefusal } from "../../queries/turn.ts";
import { BUSY, GONE, unless, type Verdict } from "../verdict.ts";

/** `call` is the GM's call that this roll answers, if any. */
export function actionRoll(table: Table, command: CommandOf<"actionRoll">, call?: Call): Verdict {
  const { trait, difficulty, effort = TUNING.efforts[0], reaction = false, colour = false, blind = false } = command;
  const hero = heroOf(table, command.hero);
  if (!hero) return GONE;
  const name = call?.stake || { key: `word.trait.${trait}.name` };
  const help = withPresumed(hero, command, trait, reaction);
  const given = signsIn(hero, help);
  if (colour || reaction) {
    return unless(helpRefusal(table, hero, command), (play) => {
      play.openCard(hero, name, hero.img);
      if (colour) play.note("colour");
      else payHelp(play, hero, help);
      tellOutcome(play, rollDuality(play, hero, trait, help, netEdge(given), reaction), difficulty);
    });
  }
  if (isHeldUp(table, hero)) return BUSY;
  // A called roll has a purpose of its own.
  const unrelated = command.unrelated ?? !!call;
  const refusal =
    actingRefusal(table, hero) ??
    // One who cannot act may still try the roll that frees them.
    (!unrelated &&
    changesOf(hero, "forbid").some(
      ({ change, effect }) => ["act", "roll"].includes(change.action) && effect.until.includes(trait),
    )
      ? null
      : forbiddenRefusal(hero, "act", "roll")) ??
    rollRefusal(table, hero) ??
    effortRefusal(effort) ??
    staminaRefusal(table, hero) ??
    helpRefusal(table, hero, command);
  return unless(refusal, (play) => {
    const card = play.openCard(hero, name, hero.img);
    beginRoll(play);
    engageFor(play, hero, effort);
    payHelp(play, hero, help);
    expire(play, hero.id, "nextRoll");
    if (call?.support) play.note(call.support > 0 ? "groupHelps" : "groupHinders", { count: Math.abs(call.support) });
    const signs = [...given, ...signsOf(hero, trait)];
    const edge = edgeOf(table, hero, undefined, ...signs);
    const dice = dualityDiceFor(play.table, hero, trait, command, edge, { support: call?.support });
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
      ...(unrelated && { unrelated }),
    };
    const hindered = (): number => edgeOf(table, hero, undefined, -1, ...signs);
    makeRoll(play, hero, { roll, dice, judge: difficulty ?? null, ...(call && { call }) }, hindered);
  });
}
