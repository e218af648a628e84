import { isDown, statOf } from "../creatures/stats.ts";
import { who } from "../engine/play.ts";
import { ANSWERED, GONE, unless, type Verdict } from "../engine/verdict.ts";
import { amendAim, type Moment } from "../features/interpreter.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Aim } from "../table/flow.ts";
import { heroOf, waitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { TUNING } from "../tuning.ts";
import type { EffectOf } from "../vocabulary/effects.ts";
import { rollDuality } from "./action-roll.ts";
import { helpRefusal, payHelp } from "./help.ts";

/** R4: adversaries roll at once. Each hero is asked, since they may spend Hope on it. */
export function demandReactionRolls(
  { play, use, user, passing }: Moment,
  { trait, difficulty: stated }: EffectOf<"reactionRoll">,
): void {
  const difficulty = stated ?? (statOf(user, "difficulty") || TUNING.heroDifficulty);
  use.aims = use.aims.map((aim): Aim => {
    const target = passing.find(({ id }) => id === aim.id);
    if (!target || isDown(target)) return { ...aim, result: "out" };
    if (target.kind === "hero") {
      play.ask({
        kind: "reactionRoll",
        id: play.chance.id(),
        card: play.card,
        hero: target.id,
        use: use.id,
        name: use.name,
        trait,
        difficulty,
      });
      return { ...aim, result: "landed" };
    }
    const total = play.roll(20);
    play.tell({ type: "roll", dice: [{ sides: 20, faces: [total] }], name: target.name, total }, target.concealed);
    play.note(total >= difficulty ? "resists" : "succumbs", { who: who(target), difficulty });
    return { ...aim, result: total >= difficulty ? "avoided" : "landed" };
  });
}

export function reactionRoll(table: Table, command: CommandOf<"reactionRoll">): Verdict {
  const wait = waitOf(table, command.wait, "reactionRoll");
  if (!wait) return ANSWERED;
  const hero = heroOf(table, wait.hero);
  if (!hero) return GONE;
  return unless(helpRefusal(table, hero, command), (play) => {
    play.answer(wait);
    payHelp(play, hero, command);
    const { hope, fear, total } = rollDuality(play, hero, wait.trait, command, command.advantage ?? 0, true);
    const succeeds = hope === fear || total >= wait.difficulty;
    play.note(succeeds ? "resists" : "succumbs", { who: who(hero), difficulty: wait.difficulty });
    if (succeeds) amendAim(play, wait.use, hero.id, { result: "avoided" });
  });
}
