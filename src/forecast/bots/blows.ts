import { oddsOf, passivesOf, previewConfirm, reachOf } from "../../rules/index.ts";
import type { Ability, Adversary, Grant, Hero, Item, Table, Thresholds, Wait } from "../../rules/index.ts";
import { actionOddsOf } from "../../rules/rolls/action-odds.ts";
import { remembered } from "./bot.ts";

/** A hero's abilities, sorted by what the bot uses them for. */
export interface Repertoire {
  attacks: Grant[];
  heals: Grant[];
  setups: Grant[];
  /** The weapon that it fights with, and how far that reaches. */
  main: Grant | undefined;
  reach: number;
}

const hurts = ({ effects, targets }: Ability): boolean =>
  targets.who !== "self" && targets.who !== "allies" && effects.some((each) => each.kind === "damage");
const heals = ({ effects }: Ability): boolean => effects.some((each) => each.kind === "clear" && each.track === "hp");

const repertoires = remembered<Item[], Repertoire>();

export const repertoireOf = (hero: Hero): Repertoire =>
  repertoires(hero.items, () => {
    const ready = passivesOf(hero).grants.filter(({ item }) => item.kind !== "consumable" || item.quantity > 0);
    const actions = ready.filter(({ ability }) => ability.kind === "action");
    const attacks = actions.filter(({ ability }) => hurts(ability));
    const main = attacks.find(({ item }) => item.kind === "weapon") ?? attacks[0];
    return {
      attacks,
      heals: actions.filter(({ ability }) => heals(ability)),
      setups: ready.filter(({ ability }) => ability.kind === "setup"),
      main,
      reach: main ? reachOf(hero, main.ability) : 1,
    };
  });

/** More Hits than this are counted as this many. */
const MOST_HITS = 16;
const ODDS = Array.from({ length: MOST_HITS + 1 }, (_, dice) => oddsOf(dice).hits);

const ladders = new WeakMap<Ability, WeakMap<Thresholds, number[]>>();

/** The HP that a blow marks on this target with 0, 1, 2… Hits, as the roller's own preview gives it. */
export function ladderOf(table: Table, hero: Hero, grant: Grant, target: Adversary): number[] {
  let own = ladders.get(grant.ability);
  if (!own) ladders.set(grant.ability, (own = new WeakMap()));
  let ladder = own.get(target.thresholds);
  if (!ladder) own.set(target.thresholds, (ladder = climb(table, hero, grant, target)));
  return ladder;
}

function climb(table: Table, hero: Hero, { id, name }: Grant, target: Adversary): number[] {
  const roll = { id, card: id, hero: hero.id, ability: id, name, targets: [target.id], conditions: [] };
  const wait: Wait = { ...roll, kind: "powerRoll", colour: false, blind: false, faces: [], inFight: true };
  // What passes is left out, so that the answer holds for the whole of every fight.
  const creatures = {
    [hero.id]: { ...hero, boons: [], weakened: 0 },
    [target.id]: { ...target, boons: [], hp: { ...target.hp, marked: 0 } },
  };
  const supposed = { ...table, creatures, flow: { ...table.flow, waits: [wait] } };
  return ODDS.map(
    (_, buyHits) => previewConfirm(supposed, { type: "confirm", wait: id, buyHits })?.wounds[0]?.marked ?? 0,
  );
}

export const rungOf = (ladder: number[], hits: number): number => ladder[Math.min(hits, MOST_HITS)] ?? 0;

/** What rolling so many dice is worth against a target with `left` HP, given `bonus` for putting it down. */
export function expectedOf(ladder: number[], dice: number, left: number, bonus: number): number {
  const odds = ODDS[Math.min(dice, MOST_HITS)] ?? [];
  let worth = 0;
  for (let hits = 0; hits < odds.length; hits++) {
    const marked = rungOf(ladder, hits);
    worth += (odds[hits] ?? 0) * (marked >= left ? left + bonus : marked);
  }
  return worth;
}

const landingOdds = new Map<number, number>();

/** R5: the chance of an Action Roll whose dice must show this total. */
export function landingOddsOf(total: number): number {
  let odds = landingOdds.get(total);
  if (odds === undefined) landingOdds.set(total, (odds = actionOddsOf(0, 0, total)));
  return odds;
}
