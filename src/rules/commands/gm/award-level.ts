import type { CommandOf } from "../../model/commands.ts";
import type { Table } from "../../model/table.ts";
import { TOP_LEVEL } from "../../queries/growth.ts";
import { who } from "../../queries/labels.ts";
import { allOf, heroOf } from "../../queries/lookup.ts";
import { allow, GONE, impossible, type Verdict } from "../verdict.ts";

/** The GM awards a level, and each player takes it when they like. A hero who already has that much is left out (H11). */
export function awardLevel(table: Table, command: CommandOf<"awardLevel">): Verdict {
  const heroes = allOf(table, command.heroes, heroOf);
  if (heroes.length < command.heroes.length) return GONE;
  const awards = heroes.flatMap((hero) => {
    const had = Math.max(hero.level, hero.awarded);
    const level = Math.min(TOP_LEVEL, command.to ?? had + 1);
    return level > had ? [{ hero, level }] : [];
  });
  if (awards.length === 0) return impossible("noLevelToAward", "H11");
  return allow((play) => {
    play.openCard(null, { key: "heading.level" }, "");
    for (const { hero, level } of awards) {
      play.patch(hero.id, { awarded: level });
      play.note("levelAwarded", { who: who(hero), level });
    }
  });
}
