import { spendHope } from "../../core/gauges.ts";
import { addLasting } from "../../core/lasting.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import { sourceNamed } from "../../model/lasting.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { isStakeFor } from "../../queries/calls.ts";
import { because, who } from "../../queries/labels.ts";
import { edgeOf, forbiddenRefusal } from "../../queries/lasting.ts";
import { heroOf } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { isDown } from "../../queries/stats.ts";
import { GONE, impossible, unless, type Verdict } from "../verdict.ts";

function helpAllyRefusal(table: Table, hero: Hero, ally: Hero): Refusal | null {
  const { scene, fight, flow } = table;
  const fallen = [hero, ally].find(isDown);
  if (fallen) return forbid("down", "H5", { who: who(fallen) });
  const absent = [hero, ally].find(({ id }) => scene && !scene.heroes.includes(id));
  if (absent) return forbid("notInScene", "S1", { who: who(absent) });
  if (fight && !flow.calls.some((call) => call.heroes.includes(ally.id) && isStakeFor(call, ally.id)))
    return forbid("helpInFight", "R7");
  if (edgeOf(table, ally, undefined, 1) === edgeOf(table, ally))
    return forbid("hasAdvantage", "R7", { who: who(ally) });
  const [need, have] = [TUNING.helpHope, hero.hope.value];
  return have < need ? forbid("needsHope", "R7", { need, have }) : forbiddenRefusal(hero, "spendHope");
}

/** Gives an ally advantage on their next roll, for Hope and no Spotlight token (R7, S2). */
export function helpAlly(table: Table, command: CommandOf<"helpAlly">): Verdict {
  const [hero, ally] = [heroOf(table, command.hero), heroOf(table, command.ally)];
  if (!hero || !ally) return GONE;
  if (hero.id === ally.id) return impossible("helpSelf", "R7");
  return unless(helpAllyRefusal(table, hero, ally), (play) => {
    play.openCard(hero, { key: "heading.help" }, hero.img);
    play.note("helps", { who: who(hero), ally: who(ally) });
    spendHope(play, hero.id, TUNING.helpHope);
    addLasting(play, ally.id, sourceNamed(because("helped"), { ability: "help" }), {
      changes: [{ kind: "edge", edge: "advantage", rolls: "own" }],
      until: ["nextRoll"],
    });
  });
}
