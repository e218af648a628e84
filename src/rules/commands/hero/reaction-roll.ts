import { rollDuality } from "../../core/action-roll.ts";
import { payHelp } from "../../core/costs.ts";
import { endLasting } from "../../core/lasting.ts";
import { amendAim } from "../../core/uses.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Table } from "../../model/table.ts";
import { helpRefusal, withPresumed } from "../../queries/help.ts";
import { who } from "../../queries/labels.ts";
import { changesOf } from "../../queries/lasting.ts";
import { heroOf, waitOf } from "../../queries/lookup.ts";
import { ANSWERED, GONE, unless, type Verdict } from "../verdict.ts";

export function reactionRoll(table: Table, command: CommandOf<"reactionRoll">): Verdict {
  const wait = waitOf(table, command.wait, "reactionRoll");
  if (!wait) return ANSWERED;
  const hero = heroOf(table, wait.hero);
  if (!hero) return GONE;
  return unless(helpRefusal(table, hero, command), (play) => {
    play.answer(wait);
    const help = withPresumed(hero, command, wait.trait, true);
    payHelp(play, hero, help);
    const { hope, fear, total } = rollDuality(play, hero, wait.trait, help, 0, true);
    const succeeds = hope === fear || total >= wait.difficulty;
    if (hope === fear) play.note("doubles");
    play.note(succeeds ? "resists" : "succumbs", { who: who(hero), difficulty: wait.difficulty });
    // A circumstance that came with this roll goes with it (V4).
    for (const { effect } of changesOf(hero, "edgeIf"))
      if (effect.source.use === wait.use && !effect.status) endLasting(play, hero.id, effect, { quietly: true });
    if (succeeds) amendAim(play, wait.use, hero.id, { result: "avoided" });
  });
}
