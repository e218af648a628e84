import { readTable } from "../../foundry/sync/reading/table.ts";
import { actorOf, idOfToken, seat, t, tokenOf } from "../host/index.ts";
import { placeOf } from "../../foundry/sync/reading/boards.ts";
import { viewer } from "../../foundry/sync/viewer.ts";
import { isUnconstrained, type Movement, walk, type Waypoint } from "../../foundry/versions/movement.ts";
import { notify } from "../../foundry/versions/text.ts";
import {
  allyOf,
  type CommandOf,
  type Hero,
  heroOf,
  movesFreely,
  samePlace,
  senderOf,
  setsOffGround,
  turnOf,
} from "../../rules/index.ts";
import { enteringOf, waypointOf } from "./regions.ts";

/** T3: in a fight a hero's drag is not saved. It becomes a `move` command, which pays and moves the token in one step. */

/** Any other way in which a GM moves a token is arranging the map. */
const GM_PLAYS_BY = ["dragging", "keyboard"];

let altHeld = false;
const underWay = new Set<TokenDocument>();

/** Pointer events are heard too, since a key that is let go in another window sends nothing. */
export function watchAlt(changed: () => void): void {
  const read = ({ altKey }: KeyboardEvent | PointerEvent): void => {
    if (altKey === altHeld) return;
    altHeld = altKey;
    changed();
  };
  for (const type of ["keydown", "keyup", "pointermove", "pointerup"] as const) addEventListener(type, read, true);
}

/** The hero whom a token shows, if they are in the fight and on this token's map. */
function fighterOn(token: TokenDocument): Hero | undefined {
  const hero = heroOf(seat.table, idOfToken(token));
  return hero && !movesFreely(seat.table, hero) && hero.place?.map === token.parent?.id ? hero : undefined;
}

/** Whether this user would be moving the token as its hero, rather than arranging the map. */
export function playsHero(token: TokenDocument): boolean {
  const hero = fighterOn(token);
  if (!hero || tokenOf(hero.id) !== token) return false;
  if (!viewer().gm) return true;
  const actor = actorOf(hero.id);
  const hasPlayer = game.users.some((user) => user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER"));
  return !hasPlayer && turnOf(seat.table, hero) !== null;
}

export const isWaived = (): boolean => viewer().gm && (altHeld || isUnconstrained());

/** Null for a path that goes nowhere. */
export function moveAlong(token: TokenDocument, path: readonly Waypoint[]): CommandOf<"move"> | null {
  const map = token.parent;
  if (!map) return null;
  const start = placeOf(map, token);
  const route = path
    .filter(({ intermediate }, at) => !intermediate || at === path.length - 1)
    .map((position) => placeOf(map, token, position))
    .filter((place, at, places) => !samePlace(place, places[at - 1] ?? start))
    .map(waypointOf);
  const to = route.at(-1);
  if (!to) return null;
  return { type: "move", hero: idOfToken(token), to, ...(route.length > 1 && { via: route.slice(0, -1) }) };
}

async function sendMove(token: TokenDocument, whole: CommandOf<"move">): Promise<void> {
  const { command, rest } = enteringOf(seat.table, token, whole) ?? { command: whole, rest: [] };
  underWay.add(token);
  try {
    const refusal = await seat.send(command, { offer: true });
    if (!refusal && rest.length > 0) await walk(token, rest, {});
  } finally {
    underWay.delete(token);
  }
}

/** T7: what a player may not do to a fighting hero's token at any price. */
function objectionTo(token: TokenDocument, path: Waypoint[]): string | null {
  const hero = game.user.isGM ? undefined : fighterOn(token);
  if (!hero) return null;
  if (tokenOf(hero.id) !== token) return t("map.otherToken", { name: hero.name });
  const { width = hero.place?.width, height = hero.place?.height } = path.at(-1) ?? {};
  return width === hero.place?.width && height === hero.place?.height ? null : t("map.resized");
}

/** A player who has been given a companion's token sends it by dragging it, and pays for that in a fight (L4). */
function sendingAlong(token: TokenDocument, path: Waypoint[]): CommandOf<"sendCompanion"> | null {
  const { table } = seat;
  const ally = viewer().gm ? undefined : allyOf(table, idOfToken(token));
  const hero = ally && table.fight?.members.includes(ally.id) && senderOf(table, ally);
  const end = hero && moveAlong(token, path)?.to;
  return hero && end
    ? { type: "sendCompanion", hero: hero.id, ability: "reposition", to: { x: end.x, y: end.y } }
    : null;
}

/** Outside a fight a player's drag is Foundry's to save, unless a zone or a trap has something to say about it. */
function walksIntoHarm(token: TokenDocument, path: Waypoint[]): boolean {
  const command = !viewer().gm && seat.gmOnline && tokenOf(idOfToken(token)) === token && moveAlong(token, path);
  return !!command && setsOffGround(readTable(), command);
}

export function claimMove(token: TokenDocument, { method, passed, pending, chain }: Movement): boolean {
  // What a macro, a module or a teleporting region does to a hero is forced, and a move that has begun may finish.
  if (method === "api" || chain?.length) return false;
  const path = [...passed.waypoints, ...pending.waypoints];
  const sending = sendingAlong(token, path);
  if (sending) {
    void seat.send(sending);
    return true;
  }
  const objection = objectionTo(token, path);
  if (objection) notify("warn", objection);
  if (objection || !(playsHero(token) || walksIntoHarm(token, path)) || isWaived()) return objection !== null;
  if (game.user.isGM && !GM_PLAYS_BY.includes(method)) return false;
  const command = moveAlong(token, path);
  // A step taken before the last has arrived starts from the wrong space, so it is dropped.
  if (command && !underWay.has(token)) void sendMove(token, command);
  return command !== null;
}

/** A token that a player pastes or drops would see from wherever they liked. */
export function mayPlace(token: TokenDocument): boolean {
  const hero = game.user.isGM ? undefined : fighterOn(token);
  if (hero) notify("warn", t("map.secondToken", { name: hero.name }));
  return !hero;
}
