import type { CommandOf } from "../model/commands.ts";
import type { Creature, Hero, Place, Waypoint } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { distanceOf, SPACES } from "./distance.ts";
import { takesRoom } from "./ground.ts";
import { hasQuirk, isForbidden } from "./lasting.ts";
import { heroOf } from "./lookup.ts";
import { isUnseen } from "./sight.ts";
import { statOf } from "./stats.ts";
import { trapsSprungBy } from "./traps.ts";
import { turnOf } from "./turn.ts";
import { stepsAlong, type Way, wayOf } from "./ways.ts";
import { footingOf } from "./zones.ts";
import { sumOf } from "../model/lists.ts";
import { movePricesOf } from "./headings.ts";

export interface MovePrice {
  spaces: number;
  /** Spaces that cost nothing: a Reposition's, or a clean Dodge's. */
  free: number;
  stamina: number;
  /** What effects ask for it (T11). */
  stress: number;
  /** It uses up the Setup Action, as a Reposition or by being an Engage Action. */
  usesSetup: boolean;
  /** As far as the hero could go. */
  most: number;
  /** Null for a move that names no place, or of a hero with no token. */
  way: Way | null;
}

export const movesFreely = ({ fight }: Table, hero: Hero): boolean => !fight?.members.includes(hero.id);

/** T7: those whom a hero who stopped here would be on. A hidden token is not given away by being in the way. */
export const occupantsOf = (table: Table, hero: Hero, place: Place): Creature[] =>
  Object.values(table.creatures).filter(
    (other) =>
      other.id !== hero.id && !other.concealed && takesRoom(other) && distanceOf(table, other.place, place) === 0,
  );

/** T7: a hero who would end on someone out of sight stops short. A refusal would let a player search the dark for nothing. */
function wayFor(table: Table, hero: Hero, waypoints: Waypoint[]): Way | null {
  const { place: start } = hero;
  const board = start && table.maps[start.map];
  if (!start || !board) return null;
  const way = wayOf(board, start, waypoints);
  const end = board.vision && !way.obstacle && way.turns.at(-1);
  if (!end || !occupantsOf(table, hero, end).some(({ id }) => isUnseen(table, id))) return way;
  const last = stepsAlong(board, start, way).findLast(({ place }) => occupantsOf(table, hero, place).length === 0);
  return wayOf(board, start, last ? [...last.via, last.place] : []);
}

/** T2, T3, T5: a move uses up a Reposition first, and then costs 1 Stamina a space. */
export function movePriceOf(
  table: Table,
  hero: Hero,
  { to, via = [], spaces: stated = 0 }: Pick<CommandOf<"move">, "to" | "via" | "spaces">,
): MovePrice {
  const way = to ? wayFor(table, hero, [...via, to]) : null;
  const walked = way && hero.place ? way.spaces + footingOf(table, hero, hero.place, way).extra : 0;
  const spaces = Math.max(stated, walked);
  if (movesFreely(table, hero))
    return { spaces, free: spaces, stamina: 0, stress: 0, usesSetup: false, most: Infinity, way };
  const turn = turnOf(table, hero);
  const usesSetup = !!turn?.setup && spaces > 0;
  const free = turn?.setup && !isForbidden(hero, "reposition") ? statOf(hero, "speed") : hero.freeMove;
  const limit = hasQuirk(hero, "crawls") ? Math.max(0, SPACES.veryClose - (turn?.crawled ?? 0) - free) : Infinity;
  const most = free + (turn ? Math.min(limit, hero.stamina.value) : 0);
  const prices = spaces > 0 ? movePricesOf(table, hero, hero.place, way?.turns.at(-1) ?? null) : [];
  const stress = sumOf(prices.map(({ change }) => change.stress));
  return { spaces, free, stress, stamina: Math.max(0, spaces - free), usesSetup, most, way };
}

/** Whether a move would have a zone or a trap do something, which only a command can bring about (Z2, Z7). */
export function setsOffGround(table: Table, command: CommandOf<"move">): boolean {
  const hero = heroOf(table, command.hero);
  const way = hero && movePriceOf(table, hero, command).way;
  if (!hero?.place || !way || way.obstacle) return false;
  const { entered } = footingOf(table, hero, hero.place, way);
  return entered.some(({ effects }) => effects.length > 0) || trapsSprungBy(table, hero.place, way).length > 0;
}
