import { isKnownStatus, STATUS_RULES } from "../model/conditions.ts";
import type { Expiry, LastingEffect } from "../model/lasting.ts";

const IN_FIGHT: Expiry[] = ["turnStarts", "turnEnds", "fightEnds"];
export const SOURCE_WOUNDS: Expiry[] = ["sourceHurt", "sourceMajor", "sourceSevere"];

/** A hold lasts while its maker is there to keep it (T10). */
export const HOLDS: Expiry[] = ["sourceTurn", ...SOURCE_WOUNDS];
export const USED_UP: Expiry[] = ["nextRoll", "nextAttack", "attacked", "reacts"];

/** What can no longer come once a fight or a Scene is over ends with it. */
export function endsAt({ until, rounds, status }: LastingEffect, moment: Expiry): boolean {
  if (until.includes(moment) || (isKnownStatus(status) && STATUS_RULES[status].until?.includes(moment))) return true;
  if (moment !== "fightEnds" && moment !== "sceneEnds") return false;
  const implied = moment === "fightEnds" ? IN_FIGHT : [...IN_FIGHT, ...USED_UP, "hits", "anyFear", ...HOLDS];
  return rounds !== null || until.some((each) => implied.includes(each));
}
