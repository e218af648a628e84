import {
  type Ability,
  type Adversary,
  approach,
  areEnemies,
  destinationRefusal,
  distanceOf,
  type Fighter,
  type Foe,
  has,
  type Hero,
  type Id,
  isMinion,
  isWithin,
  type Place,
  placesWithin,
  samePlace,
  SPACES,
  standingAdversaries,
  standingHeroes,
  stepsToReach,
  type Table,
  trackOf,
} from "../rules/index.ts";
import { doorwayBetween, isBeyond } from "./doorways.ts";
import { knownEnemies, knownHeroes, staysPut } from "./ground.ts";
import { isEasyWay, refugeOf } from "./hazards.ts";
import { bestOf } from "./ranking.ts";
import { WORTH } from "./worth.ts";

/** How each role plays in character. A role that is not named here goes by its temper alone (G7). */

export const hasRole = (foe: Foe, role: string): boolean =>
  foe.kind === "adversary" && (foe.role.toLowerCase() === role || (role === "minion" && isMinion(foe)));

const gapTo = (table: Table, place: Place | null, others: readonly Fighter[]): number =>
  Math.min(SPACES.veryFar, ...others.map((other) => distanceOf(table, place, other.place) ?? SPACES.veryFar));

const gapToFriends = (table: Table, hero: Hero): number =>
  gapTo(
    table,
    hero.place,
    standingHeroes(table).filter(({ id }) => id !== hero.id),
  );

/** No friend stands within Very Close. */
export const isIsolated = (table: Table, hero: Hero): boolean =>
  !!hero.place && standingHeroes(table).length > 1 && gapToFriends(table, hero) > SPACES.veryClose;

/** The other minions that are beside a hero, or have telegraphed at them. */
export function packAt(table: Table, foe: Foe, hero: Fighter): number {
  const isOn = ({ id, place }: Adversary): boolean =>
    (!!place && isWithin(table, place, hero.place, SPACES.melee)) ||
    table.flow.intents.some(({ adversary, targets }) => adversary === id && targets.includes(hero.id));
  return standingAdversaries(table).filter((each) => each.id !== foe.id && isMinion(each) && isOn(each)).length;
}

const nearestOf = (table: Table, foe: Foe, heroes: readonly Hero[]): Hero | undefined =>
  bestOf(heroes, ({ place }) => -stepsToReach(table, place, foe.place, SPACES.melee));

/** The space from which a bruiser bars the way to its allies. It gives that up once it is half dead, or a hero is through. */
export function doorHeldBy(table: Table, foe: Foe): Place | undefined {
  const board = foe.place && table.maps[foe.place.map];
  if (foe.kind !== "adversary" || !hasRole(foe, "bruiser") || !foe.place || !board?.walls.length) return undefined;
  const { marked, max } = trackOf(foe, "hp");
  const hero = nearestOf(table, foe, knownHeroes(table));
  const doorway = 2 * marked < max && hero?.place && doorwayBetween(board, foe.place, hero.place);
  if (!doorway) return undefined;
  const isSheltered = (ally: Adversary): boolean =>
    !hasRole(ally, "bruiser") && !!ally.place && !isBeyond(doorway, ally.place);
  const canStand = samePlace(doorway.before, foe.place) || !destinationRefusal(table, foe, doorway.before);
  return canStand && standingAdversaries(table).some(isSheltered) ? doorway.before : undefined;
}

/** Whom its role makes it go for, out of the heroes that it can get to. */
export function quarryOf(table: Table, foe: Foe, near: readonly Hero[]): Id | undefined {
  if (hasRole(foe, "skulk")) {
    const isolated = near.filter((hero) => isIsolated(table, hero));
    return bestOf(isolated, (hero) => gapToFriends(table, hero))?.id;
  }
  if (hasRole(foe, "minion")) return bestOf(near, (hero) => packAt(table, foe, hero), 0)?.id;
  return doorHeldBy(table, foe) && nearestOf(table, foe, knownHeroes(table))?.id;
}

/** What its role adds to an action's worth. `blow` is the worth of its damage from one attacker. */
export function roleWorthOf(table: Table, foe: Foe, { effects }: Ability, targets: Fighter[], blow: number): number {
  const [first] = targets;
  if (hasRole(foe, "leader") && effects.some(({ kind }) => kind === "spotlight"))
    return 2 * WORTH.activation * targets.filter(({ id, kind }) => kind === "adversary" && id !== foe.id).length;
  const gather = effects.find((effect) => effect.kind === "gather");
  if (!gather || !first || foe.kind !== "adversary" || !hasRole(foe, "minion")) return 0;
  const joins = ({ id, stock, place }: Adversary): boolean =>
    id !== foe.id && stock === foe.stock && isWithin(table, place, first.place, SPACES[gather.range]);
  return blow * standingAdversaries(table).filter(joins).length;
}

/** A hero this near can be on it with one Reposition. */
const TOO_NEAR = 4;

/** Where a ranged adversary backs off to: as far from its enemies as Close, with its target still in reach. */
function vantageOf(table: Table, foe: Foe, target: Fighter, reach: number): Place | undefined {
  const enemies = knownEnemies(table);
  const gap = gapTo(table, foe.place, enemies);
  if (!hasRole(foe, "ranged") || gap > TOO_NEAR || reach <= SPACES.veryClose) return undefined;
  const spots = placesWithin(table, foe, SPACES.close).filter(
    (spot) => isWithin(table, spot, target.place, reach) && isEasyWay(table, foe, spot),
  );
  return bestOf(spots, (spot) => Math.min(SPACES.close, gapTo(table, spot, enemies)), gap);
}

/** Where its role has it stand for an action on this target. Undefined leaves it to close in. */
export function stanceOf(table: Table, foe: Foe, target: Fighter | undefined, reach: number): Place | undefined {
  if (!target || !areEnemies(foe, target) || staysPut(table, foe)) return undefined;
  return refugeOf(table, foe, target, reach) ?? doorHeldBy(table, foe) ?? vantageOf(table, foe, target, reach);
}

/** With no hero noticed, it moves toward the sounds of the fight. Those who hide make none. */
export function searchOf(table: Table, foe: Foe): Place | undefined {
  const heard = standingHeroes(table).filter((hero) => !hero.concealed && !has(hero, "hidden"));
  const hero = staysPut(table, foe) ? undefined : nearestOf(table, foe, heard);
  const to = hero && approach(table, foe, hero.place, SPACES.melee, SPACES.close);
  return to && !samePlace(to, foe.place) ? to : undefined;
}
