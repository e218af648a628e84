import type { Hero } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import type { Table } from "../model/table.ts";
import { isWithin, SPACES } from "./distance.ts";
import { who } from "./labels.ts";
import { heroOf } from "./lookup.ts";
import { forbid } from "./refusals.ts";
import { heroesInPlay } from "./sides.ts";
import { isDown } from "./stats.ts";

export const MOST_BONDS = 3;
export const BOND_STRESS = 2;
/** Its entry in a hero's `uses`, which a new Scene empties. */
export const BOND_USE = "bond";

/** Why a hero cannot call on their bond with a friend now, whatever they would ask of it (H10). */
export function bondRefusal(table: Table, hero: Hero, friend: Hero): Refusal | null {
  const bond = hero.bonds.find((each) => each.hero === friend.id);
  if (!bond?.text) return forbid("noBond", "H10", { who: who(friend) });
  if (bond.spent) return forbid("bondSpent", "H10", { who: who(friend) });
  if (hero.uses.includes(BOND_USE)) return forbid("bondThisScene", "H10");
  const fallen = [hero, friend].find(isDown);
  if (fallen) return forbid("down", "H5", { who: who(fallen) });
  const absent = [hero, friend].find(({ id }) => !heroesInPlay(table).some((each) => each.id === id));
  if (absent) return forbid("bondAbsent", "H10", { who: who(absent) });
  if (table.fight && !isWithin(table, hero.place, friend.place, SPACES.close))
    return forbid("bondTooFar", "H10", { who: who(friend) });
  const isRolling = table.flow.waits.some((wait) => wait.kind === "powerRoll" && wait.hero === hero.id);
  return isRolling ? forbid("busy", "H10") : null;
}

/** The friends on whom a hero could call now. */
export const bondsOpenTo = (table: Table, hero: Hero): Hero[] =>
  hero.bonds.flatMap((bond) => heroOf(table, bond.hero) ?? []).filter((friend) => !bondRefusal(table, hero, friend));
