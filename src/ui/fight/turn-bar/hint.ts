import { type Hero, isForbidden, type Table, turnOf } from "../../../rules/index.ts";
import { t } from "../../host/index.ts";
import { guardsOf } from "../prompts/guards.ts";
import type { PlayStatus } from "../tracker/play-status.ts";

/** What to think about now. On a hero's own turn it follows what they have left. */
export function hintFor(table: Table, status: PlayStatus, hero: Hero | undefined): string {
  if (!hero || status.wait || status.side === "gm") return status.hint;
  const turn = turnOf(table, hero);
  if (hero.freeMove > 0 && !isForbidden(hero, "move")) return t("fight.turn.mayMove", { count: hero.freeMove });
  if (!turn) return status.hint;
  if (turn.setup) return t("fight.turn.setup");
  if (hero.stamina.value === 0) return t("fight.turn.spent");
  const { blocks } = guardsOf(table, hero, "melee");
  const [best] = blocks.toSorted((a, b) => Number(a.winds) - Number(b.winds) || a.power - b.power);
  if (!best) return t("fight.turn.engage");
  return t(best.winds ? "fight.turn.engageOrWind" : "fight.turn.engageOrBlock", { power: best.power });
}
