import { gain } from "../creatures/gauges.ts";
import { has, isDown, statOf } from "../creatures/stats.ts";
import { because, who } from "../engine/play.ts";
import { BUSY, forbid, GONE, unless, type Verdict } from "../engine/verdict.ts";
import { spacesTo } from "../space/distance.ts";
import type { CommandOf } from "../table/commands.ts";
import { placeAt } from "../table/copies.ts";
import type { Hero } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import { heroOf, isBusy } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { actingRefusal, turnOf } from "./turn.ts";

export interface MovePrice {
  spaces: number;
  /** Spaces that cost nothing: a Reposition's, or a clean Dodge's. */
  free: number;
  stamina: number;
  /** It uses up the Setup Action, as a Reposition or by being an Engage Action. */
  usesSetup: boolean;
  /** As far as the hero could go. */
  most: number;
}

export const movesFreely = ({ fight }: Table, hero: Hero): boolean => !fight?.members.includes(hero.id);

/** T2, T3, T5: a move uses up a Reposition first, and then costs 1 Stamina a space. */
export function movePriceOf(
  table: Table,
  hero: Hero,
  { to, spaces: path = 0 }: Pick<CommandOf<"move">, "to" | "spaces">,
): MovePrice {
  const spaces = Math.max(path, to && hero.place ? spacesTo(table, hero.place, to) : 0);
  if (movesFreely(table, hero)) return { spaces, free: spaces, stamina: 0, usesSetup: false, most: Infinity };
  const turn = turnOf(table, hero);
  const usesSetup = !!turn?.setup && spaces > 0;
  const free = turn?.setup && !has(hero, "winded") ? statOf(hero, "speed") : hero.freeMove;
  return { spaces, free, stamina: Math.max(0, spaces - free), usesSetup, most: free + (turn ? hero.stamina.value : 0) };
}

function moveRefusal(table: Table, hero: Hero, { spaces, most, stamina }: MovePrice): Refusal | null {
  if (movesFreely(table, hero)) return null;
  if (has(hero, "restrained")) return forbid("restrained", "T6", { who: who(hero) });
  const dodges = !turnOf(table, hero) && hero.freeMove > 0 && !isDown(hero);
  const refusal = dodges || (stamina === 0 && hero.freeMove > 0) ? null : actingRefusal(table, hero);
  return refusal ?? (spaces > most ? forbid("moveTooFar", "T4", { spaces, most }) : null);
}

export function move(table: Table, command: CommandOf<"move">): Verdict {
  const hero = heroOf(table, command.hero);
  if (!hero) return GONE;
  if (turnOf(table, hero) && isBusy(table)) return BUSY;
  const price = movePriceOf(table, hero, command);
  return unless(moveRefusal(table, hero, price), (play) => {
    const { to } = command;
    const freeMove =
      movesFreely(table, hero) || (!price.usesSetup && price.spaces === 0)
        ? hero.freeMove
        : Math.max(0, price.free - price.spaces);
    play.patch(hero.id, { freeMove, place: to && hero.place ? placeAt(hero.place, to.x, to.y) : hero.place });
    if (price.usesSetup) play.patchTurn({ setup: false });
    play.note("moves", { who: who(hero), count: price.spaces });
    gain(play, hero.id, "stamina", -price.stamina, because("move"));
  });
}
