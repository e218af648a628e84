import { gain } from "../../core/gauges.ts";
import { crossGround } from "../../core/ground.ts";
import { fireApproached } from "../../core/triggers.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import type { Table } from "../../model/table.ts";
import { because, who } from "../../queries/labels.ts";
import { forbiddenRefusal, hasQuirk } from "../../queries/lasting.ts";
import { heroOf, isBusy } from "../../queries/lookup.ts";
import { type MovePrice, movePriceOf, movesFreely, occupantsOf } from "../../queries/movement.ts";
import { forbid } from "../../queries/refusals.ts";
import { isDown } from "../../queries/stats.ts";
import { actingRefusal, turnOf } from "../../queries/turn.ts";
import { BUSY, GONE, unless, type Verdict } from "../verdict.ts";
import { headingRefusal } from "../../queries/headings.ts";

function moveRefusal(table: Table, hero: Hero, { spaces, most, stamina, way }: MovePrice): Refusal | null {
  const obstacle = way?.obstacle ? forbid(way.obstacle, "T7") : null;
  if (movesFreely(table, hero)) return obstacle;
  const held = forbiddenRefusal(hero, "move") ?? headingRefusal(table, hero, way?.turns.at(-1) ?? null);
  if (held) return held;
  const dodges = !turnOf(table, hero) && hero.freeMove > 0 && !isDown(hero);
  const refusal = dodges || (stamina === 0 && hero.freeMove > 0) ? null : actingRefusal(table, hero);
  if (refusal ?? obstacle) return refusal ?? obstacle;
  if (spaces > most) return forbid("moveTooFar", "T4", { spaces, most });
  const end = way?.turns.at(-1);
  return end && occupantsOf(table, hero, end).length > 0 ? forbid("spaceTaken", "T7") : null;
}

export function move(table: Table, command: CommandOf<"move">): Verdict {
  const hero = heroOf(table, command.hero);
  if (!hero) return GONE;
  if (turnOf(table, hero) && isBusy(table)) return BUSY;
  const price = movePriceOf(table, hero, command);
  return unless(moveRefusal(table, hero, price), (play) => {
    const freeMove =
      movesFreely(table, hero) || (!price.usesSetup && price.spaces === 0)
        ? hero.freeMove
        : Math.max(0, price.free - price.spaces);
    play.patch(hero.id, { freeMove, place: price.way?.turns.at(-1) ?? hero.place });
    if (price.usesSetup) play.patchTurn({ setup: false });
    const turn = turnOf(table, hero);
    if (turn && hasQuirk(hero, "crawls")) play.patchTurn({ crawled: (turn.crawled ?? 0) + price.spaces });
    play.note("moves", { who: who(hero), count: price.spaces });
    gain(play, hero.id, "stamina", -price.stamina, because("move"));
    if (table.zones.length > 0) play.flow.fired = [];
    if (price.spaces > 0) crossGround(play, hero.id, hero.place, price.way?.turns ?? []);
    fireApproached(play, hero, price.way);
    if (play.queued.length > 0) play.flow.fired = [];
  });
}
