import {
  type Chance,
  clockLeftOf,
  clockSizeOf,
  heroesInPlay,
  isUp,
  type Label,
  seededChance,
  sideOf,
  sumOf,
  type Table,
  usesFear,
} from "../rules/index.ts";
import { type Tactics, USUAL_TACTICS } from "../bots/index.ts";
import { type Encounter, isOnOneMap, isWalledOff, membersOf, openingOf } from "./encounter.ts";
import { SimulatedFight } from "./fight.ts";
import { Ledger } from "./ledger.ts";
import { type Omission, omissionsOf } from "./omissions.ts";
import { type PlayMeasures, playMeasuresOf } from "./play-counts.ts";
import { type Histogram, meanOf, medianOf, type Rate, rateOf } from "./statistics.ts";
import { addTallies, blankTally, type Foils, type Tally } from "./tally.ts";
import { type Odds, oddsIn } from "./verdict.ts";

/** S7. A Climactic clock of 2 ticks a player is the size of a Major one. */
const TIERS = ["standard", "major", "climactic"] as const;

export interface ClockOdds extends Rate {
  /** `current` is the Scene's own clock, with what is left on it. */
  tier: (typeof TIERS)[number] | "current";
  size: number;
}

export interface Forecast extends Odds {
  stuck: number;
  medianRounds: number;
  meanRounds: number;
  rounds: Histogram;
  /** HP marked by the whole party, before healing. */
  medianHpLost: number;
  meanHpLost: number;
  hpLost: Histogram;
  play: PlayMeasures;
  /** The most dangerous first, with the HP that each makes the party mark in an average fight. */
  dangers: { id: string; name: string; summoned: boolean; hp: number }[];
  /** The same for each action of a stat block. */
  blows: { who: string; name: Label; hp: number }[];
  /** The telegraphs that the heroes foil most, with the counts of an average fight. */
  foils: Foils[];
  /** The chance that each running countdown reaches 0 before the fight is over. The fight goes on if one does. */
  countdowns: { name: string; rate: number }[];
  /** The chance of winning before each clock runs out. Empty with Spotlight switched off. */
  clocks: ClockOdds[];
  /** A clock of this size is beaten in 4 of 5 of the fights that are won. */
  roomyClock: number | null;
  /** The share of heroes' turns that begin with Fear at its cap. */
  fearAtCap: number | null;
  /** They were not all on one map, so they were lined up on an open field. */
  linedUp: boolean;
  /** Walls or shut doors cut an adversary off from every hero, so the fight was played without them. */
  walledOff: boolean;
  omissions: Omission[];
}

/** Why there is nothing to forecast, if so. */
export function obstacleTo(encounter: Encounter): "noHeroes" | "noAdversaries" | null {
  const standing = membersOf(encounter).filter(isUp);
  if (!standing.some(({ kind }) => kind === "hero")) return "noHeroes";
  return standing.some((each) => each.kind === "adversary" && sideOf(each) === "adversaries") ? null : "noAdversaries";
}

/** Each fight has dice of its own, so it can be played on any core. Its ids are none of the opening's. */
function chanceFor(seed: number, fight: number): Chance {
  const drawn = (from: number): number => seededChance(from).roll(2 ** 32);
  const { roll, id, creatureId } = seededChance(drawn(drawn(seed) + fight));
  return { roll, id: () => `fight-${id()}`, creatureId: (map) => `fight-${creatureId(map)}` };
}

const foiledIn = ({ evaded, denied, cutShort }: Foils): number => evaded + denied + cutShort;

/** Plays an encounter's numbered fights, and reports on any tally of them. */
export class Forecaster {
  readonly opening: Table;
  readonly #encounter: Encounter;
  readonly #seed: number;
  readonly #tactics: Tactics;

  constructor(encounter: Encounter, seed: number, tactics: Partial<Tactics> = {}) {
    this.#encounter = encounter;
    this.#seed = seed;
    this.#tactics = { ...USUAL_TACTICS, ...tactics };
    const opening = openingOf(encounter, seededChance(seed));
    if (!opening) throw new Error("The fight cannot be started.");
    this.opening = opening;
  }

  play(number: number): Tally {
    const ledger = new Ledger(this.opening);
    const fight = new SimulatedFight(this.opening, chanceFor(this.#seed, number), this.#tactics, ledger.watch);
    return ledger.close(fight.play(), fight.round, fight.table);
  }

  report(tally: Tally): Forecast {
    const { results, rounds, hpLost, harm, turnsAtFearCap, ticks, endings } = tally;
    const odds = oddsIn(tally);
    const { fights } = odds;
    const dangers = [...harm].map(([id, { name, summoned, hp }]) => ({ id, name, summoned, hp: hp / fights }));
    const blows = [...tally.blows.values()].map((blow) => ({ ...blow, hp: blow.hp / fights }));
    const foils = [...tally.foils.values()].filter(foiledIn).map(({ made, evaded, denied, cutShort, ...named }) => ({
      ...named,
      made: made / fights,
      evaded: evaded / fights,
      denied: denied / fights,
      cutShort: cutShort / fights,
    }));
    const running = new Set(this.opening.world.countdowns.flatMap(({ name, project }) => (project ? [] : name)));
    const timed = this.opening.settings.spotlight;
    const roomy = ticks.findIndex((_, size) => sumOf(ticks.slice(0, size + 1)) >= 0.8 * results.won);
    return {
      ...odds,
      stuck: results.stuck,
      medianRounds: medianOf(rounds),
      meanRounds: meanOf(rounds),
      rounds: [...rounds],
      medianHpLost: medianOf(hpLost),
      meanHpLost: meanOf(hpLost),
      hpLost: [...hpLost],
      play: playMeasuresOf(tally),
      dangers: dangers.sort((a, b) => b.hp - a.hp),
      blows: blows.sort((a, b) => b.hp - a.hp),
      foils: foils.sort((a, b) => foiledIn(b) - foiledIn(a)),
      countdowns: [...running].map((name) => ({ name, rate: (endings.get(name) ?? 0) / fights })),
      clocks: timed ? this.#clocks(ticks, fights) : [],
      roomyClock: timed && roomy >= 0 ? Math.max(1, roomy) : null,
      fearAtCap: usesFear(this.opening) ? turnsAtFearCap / Math.max(1, tally.play.turns) : null,
      linedUp: !isOnOneMap(this.#encounter),
      walledOff: isWalledOff(this.#encounter),
      omissions: omissionsOf(this.opening),
    };
  }

  /** S8: the turn that spends the last token still finishes, so a win on that tick counts. */
  #clocks(ticks: Histogram, fights: number): ClockOdds[] {
    const { table, plan } = this.#encounter;
    const players = heroesInPlay(this.opening).length;
    const current = plan && !table.fight ? clockSizeOf(plan, players) : table.scene?.over ? null : clockLeftOf(table);
    const sizes = TIERS.map((tier): [ClockOdds["tier"], number | null] => [
      tier,
      clockSizeOf({ clock: tier, size: 0 }, players),
    ]);
    sizes.push(["current", current]);
    return sizes.flatMap(([tier, size]) =>
      size === null ? [] : { tier, size, ...rateOf(sumOf(ticks.slice(0, size + 1)), fights) },
    );
  }
}

/** On one core. `ForecastPool` gives the same result on several. */
export function forecast(encounter: Encounter, fights: number, seed: number, tactics?: Partial<Tactics>): Forecast {
  const forecaster = new Forecaster(encounter, seed, tactics);
  let tally = blankTally();
  for (let number = 0; number < fights; number++) tally = addTallies(tally, forecaster.play(number));
  return forecaster.report(tally);
}
