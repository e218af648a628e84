import {
  actionOf,
  adversaryOf,
  allOf,
  areEnemies,
  areFriends,
  type Choice,
  type Command,
  type CommandOf,
  companionOf,
  creatureOf,
  distanceOf,
  type Fighter,
  fighterOf,
  type Foe,
  foeOf,
  type GameEvent,
  grantOf,
  has,
  type Hero,
  heroOf,
  type Id,
  isPreparing,
  isWithin,
  reachOf,
  roomOn,
  SPACES,
  type Table,
  telegraphsOf,
  threatOf,
  who,
  type Words,
} from "../rules/index.ts";
import { knownEnemies } from "./ground.ts";
import { IN_DANGER } from "./hero-worth.ts";
import { doorHeldBy, hasRole, isIsolated, packAt } from "./roles.ts";

/** Why a bot made a move, as a note's key and words. It names creatures with `who`, so that the unseen stay secret. */
export type Reason = Pick<Extract<GameEvent, { type: "note" }>, "key" | "words">;

const why = (key: string, words: Words = {}): Reason => ({ key: `why.${key}`, words });

export const isThreatened = (table: Table, hero: Id): boolean =>
  telegraphsOf(table).some((intent) => threatOf(table, intent)?.inReach.includes(hero));

/** What stands out about a target. Each of these is plain to the players too. */
function aimAt(table: Table, hero: Fighter): string {
  if (hero.kind !== "hero") return "at";
  if (has(hero, "winded")) return "atWinded";
  if (has(hero, "vulnerable")) return "atVulnerable";
  if (isIsolated(table, hero)) return "atIsolated";
  return roomOn(hero, "hp") <= IN_DANGER && hero.hp.marked > 0 ? "atHurt" : "at";
}

function mannerOf(table: Table, foe: Foe, hero: Fighter, reach: number, setup: Choice): string {
  const isInReach = isWithin(table, foe.place, hero.place, reach);
  const effects = actionOf(foe, setup.ability)?.ability.effects ?? [];
  if (effects.some(({ kind }) => kind === "spotlight")) return "commands";
  if (doorHeldBy(table, foe)) return "holdsDoor";
  const isClear = (distanceOf(table, foe.place, hero.place) ?? SPACES.far) > SPACES.veryClose;
  if (hasRole(foe, "ranged") && (setup.to || (isInReach && isClear))) return "keepsDistance";
  if (effects.some(({ kind }) => kind === "gather") || (hasRole(foe, "minion") && packAt(table, foe, hero) > 0))
    return "gathers";
  if (isInReach) return "stands";
  if (!isWithin(table, foe.place, hero.place, SPACES.veryFar)) return "goesRound";
  return hasRole(foe, "skulk") ? "stalks" : "closesIn";
}

function foeReason(table: Table, foe: Foe, setup: Choice, engage: Choice): Reason | null {
  const action = actionOf(foe, engage.ability);
  if (!action) return null;
  const words = { who: who(foe) };
  if (isPreparing(foe)) return why("windsUp", words);
  if (engage.ability === "shakeOff") return why("breaksFree", words);
  if (knownEnemies(table).length === 0 && foe.kind === "adversary") return why(setup.to ? "searches" : "waits", words);
  if (action.moves) return why(doorHeldBy(table, foe) ? "guards" : "hurries", words);
  if (action.ability.effects.some(({ kind }) => kind === "spotlight")) return why("spotlights", words);
  const heroes = allOf(table, engage.targets ?? [], fighterOf).filter((each) => areEnemies(foe, each));
  const [hero] = heroes;
  if (!hero || heroes.length > 1) return why("uses", { ...words, name: action.name });
  if (foe.kind === "environment") return why("turnsOn", { ...words, target: who(hero) });
  const manner = { key: `automatic.manner.${mannerOf(table, foe, hero, reachOf(foe, action.ability), setup)}` };
  return why(aimAt(table, hero), { ...words, manner, target: who(hero) });
}

function useReason(table: Table, hero: Hero, { ability: id, targets = [] }: CommandOf<"use">): Reason | null {
  const target = fighterOf(table, targets[0]);
  const grant = grantOf(hero, id);
  const words = { who: who(hero) };
  if (id === "disrupt" && target) return why("disrupts", { ...words, target: who(target) });
  if (!grant) return id === "breath" ? why("breathes", words) : id === "recover" ? why("recovers", words) : null;
  if (!target) return why("prepares", { ...words, name: grant.name });
  if (areFriends(hero, target)) return why(target === hero ? "heals" : "helps", { ...words, target: who(target) });
  const isComing = telegraphsOf(table).some(({ adversary }) => adversary === target.id);
  return why(isComing ? "strikesFirst" : "strikes", { ...words, target: who(target) });
}

function heroReason(table: Table, hero: Hero, command: Command): Reason | null {
  const words = { who: who(hero) };
  if (command.type === "use") return useReason(table, hero, command);
  const companion = command.type === "sendCompanion" && companionOf(table, hero);
  if (companion) return why("sends", { ...words, companion: who(companion) });
  if (command.type === "takeTurn") return why(isThreatened(table, hero.id) ? "answersBlow" : "goesNext", words);
  if (command.type === "interrupt") return why("interrupts", words);
  if (command.type !== "move" || !command.to || !hero.place) return null;
  const moved = { ...hero, place: { ...hero.place, x: command.to.x, y: command.to.y } };
  const after = { ...table, creatures: { ...table.creatures, [hero.id]: moved } };
  return why(isThreatened(table, hero.id) && !isThreatened(after, hero.id) ? "stepsAway" : "moves", words);
}

/** Null for bookkeeping, and for a reaction that is passed over, which must stay secret. */
export function reasonFor(table: Table, command: Command): Reason | null {
  const wait = "wait" in command ? table.flow.waits.find(({ id }) => id === command.wait) : undefined;
  const foe = foeOf(table, "adversary" in command ? command.adversary : null);
  switch (command.type) {
    case "plan": {
      const planner = wait?.kind === "plan" && adversaryOf(table, wait.adversary);
      return planner ? foeReason(table, planner, command.setup, command.engage) : null;
    }
    case "act":
      return foe ? foeReason(table, foe, command.choice, command.choice) : null;
    case "activate":
      return foe && command.pool !== undefined ? why("surprises", { who: who(foe) }) : null;
    case "react": {
      const holder = wait?.kind === "reaction" && creatureOf(table, wait.creature);
      return holder ? why("reacts", { who: who(holder) }) : null;
    }
    case "cutIn":
      return why("cutsIn");
    default: {
      const hero = heroOf(table, "hero" in command ? command.hero : null);
      return hero ? heroReason(table, hero, command) : null;
    }
  }
}
