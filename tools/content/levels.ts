import { type Hero, type Item, nextLevel, raiseHero, tierOf } from "../../src/rules/index.ts";
import { BuildError } from "../build/files.ts";
import type { Content } from "./creatures.ts";

/** Gear in tiers 1 to 4. A hero trades each piece in use for the one in its line that belongs to their tier. */
const GEAR_LINES = [
  "cutlass commodores-sabre swordfish-bill the-meridian",
  "gutting-knife urchin-spine nacre-razor sliver-of-dawn",
  "lantern-staff storm-lantern prism-rod pole-star",
  "bower-anchor bell-clapper capstan-bar leviathans-jaw",
  "fowling-bow deck-arbalest swivel-gun moonhauler",
  "boathook kelp-lash narwhal-lance the-meridian",
  "hatch-cover hatch-cover lamp-reflector lamp-reflector",
  "oilskins eelskin-coat medusa-silk mantle-of-morning",
  "tarred-jack crabshell-harness nacre-scale serpent-mail",
  "hull-plate diving-dress bell-bronze-plate trench-plate",
].map((line) => line.split(" "));

/** The perk or ability that each hero takes at levels 2 to 10. */
const PICKS: Record<string, string> = {
  "maren-holdfast":
    "sweep-the-deck night-watches backwash heart-of-oak steady-all following-wind belay-that batten-down divers-lungs",
  "tam-sculpin":
    "following-wind backwash night-watches false-light mudlarks-feet take-a-bearing divers-lungs running-bowline heart-of-oak",
  "isaude-wick":
    "circle-of-lamplight take-a-bearing night-watches following-wind read-the-weather heart-of-oak sight-the-mark dead-calm divers-lungs",
  "big-odo":
    "sweep-the-deck divers-lungs night-watches all-hands batten-down following-wind over-my-dead-body steady-all barnacle-hide",
  "petrel-vane":
    "sand-in-the-eyes sight-the-mark night-watches false-light mudlarks-feet read-the-weather divers-lungs slippery heart-of-oak",
  "brother-shanty":
    "all-hands over-my-dead-body night-watches in-my-lee heart-of-oak running-bowline following-wind dead-calm divers-lungs",
};

/** A ready-made hero at any level, with that tier's gear. They take Stamina, HP and Stress in turn. */
export function heroAtLevel({ items, catalog }: Content, start: Hero, level: number): Hero {
  if (start.items.some(({ kind }) => kind === "calling")) return raiseHero(start, level, catalog);
  const itemOf = (key: string): Item => {
    const item = items.find(({ id }) => id === key);
    if (!item)
      throw new BuildError(`${start.name} takes "${key}" on the way to level ${level}, and there is no such item.`);
    return item;
  };
  const upgraded = (item: Item): Item => {
    const key =
      "equipped" in item && item.equipped && GEAR_LINES.find(([first]) => first === item.id)?.[tierOf({ level }) - 1];
    const better = key ? itemOf(key) : item;
    return key && "equipped" in better ? { ...better, equipped: true } : item;
  };
  const picks = PICKS[start.id]?.split(" ").slice(0, level - 1) ?? [];
  let hero = { ...start, items: [...start.items.map(upgraded), ...picks.map(itemOf)] };
  while (hero.level < level)
    hero = { ...hero, ...nextLevel(hero, (["stress", "stamina", "hp"] as const)[hero.level % 3] ?? "hp") };
  return hero;
}
