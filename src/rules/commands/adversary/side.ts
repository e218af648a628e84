import type { Play } from "../../core/play.ts";
import { addTension } from "../../core/tension.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Table } from "../../model/table.ts";
import { isAlly, sideOf } from "../../queries/allegiance.ts";
import { because, who } from "../../queries/labels.ts";
import { adversaryOf, allOf, heroOf } from "../../queries/lookup.ts";
import { allow, GONE, impossible, type Verdict } from "../verdict.ts";

/** An ally holds no Tension, however it came to be one (L1). */
export function dropAlliesTension(play: Play): void {
  for (const creature of Object.values(play.table.creatures))
    if (creature.tension > 0 && isAlly(creature)) addTension(play, creature.id, -creature.tension, because("isAlly"));
}

/** Puts an adversary on a side, and perhaps in a hero's keeping. What it had declared is mended away afterwards (L1, L4). */
export function setSide(table: Table, command: CommandOf<"setSide">): Verdict {
  const creature = adversaryOf(table, command.creature);
  const friendly = command.side === "heroes";
  const keeper = friendly ? heroOf(table, command.hero) : undefined;
  if (!creature || (friendly && command.hero && !keeper)) return GONE;
  if (sideOf(creature) === null) return impossible("hasNoSide", "L1", { who: who(creature) });
  return allow((play) => {
    if (creature.friendly !== friendly) play.patch(creature.id, { friendly });
    for (const hero of allOf(table, Object.keys(table.creatures), heroOf))
      if (hero.companion === creature.id && hero !== keeper) play.patch(hero.id, { companion: "" });
    if (keeper) {
      play.patch(keeper.id, { companion: creature.id });
      play.note("becomesCompanion", { who: who(creature), hero: who(keeper) });
    } else play.note(friendly ? "becomesAlly" : "becomesAdversary", { who: who(creature) });
    dropAlliesTension(play);
  });
}
