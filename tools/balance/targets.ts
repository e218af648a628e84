import { type Answer, ANSWERS, type Tactics } from "../../src/bots/index.ts";
import { type Forecast, forecast } from "../../src/forecast/index.ts";
import { ORDERS, type TurnOrder } from "../../src/rules/index.ts";
import { against } from "./fights.ts";
import { bossOf, levelOf, partyOf, standardsOf } from "./tiers.ts";

/** What a good fight looks like, in figures. The benchmark checks them, and the balance page shows them. */

export const FIGHTS = Number(process.env.WEDGELIGHT_FIGHTS) || 400;
const SEED = 1;

interface Setting extends Partial<Tactics> {
  foes?: string[];
  order?: TurnOrder;
  level?: number;
}

/** A big fight takes several times as long to play. Tier 1's are quick, and its few wounds make the least steady means. */
const fightsFor = (tier: number, foes: string[]): number =>
  foes.length > 4 ? Math.ceil(FIGHTS / 3) : tier === 1 ? 3 * FIGHTS : FIGHTS;

const played = new Map<string, Forecast>();

/** Four heroes of a tier against four of its standards and a GM who spends everything, unless `setting` says otherwise. */
export function play(tier: number, setting: Setting = {}): Forecast {
  const { foes = standardsOf(tier), order = "wedgeTracker", level = levelOf(tier), ...tactics } = setting;
  const key = JSON.stringify([foes, order, level, { gm: "ruthless", ...tactics }]);
  const fights = fightsFor(tier, foes);
  const result =
    played.get(key) ?? forecast(against(foes, order, partyOf(level)), fights, SEED, { gm: "ruthless", ...tactics });
  played.set(key, result);
  return result;
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
const decimal = (value: number): string => value.toFixed(1);

type Fights = (setting?: Setting) => Forecast;

export interface Target {
  what: string;
  measure: (fights: Fights, tier: number) => number;
  show: (value: number) => string;
  least?: number;
  most?: number;
}

const moreHpLost =
  (setting: Setting) =>
  (fights: Fights): number =>
    fights(setting).meanHpLost / fights().meanHpLost - 1;

const NEVER: Record<Answer, string> = {
  stepAway: "step away",
  defend: "defend",
  interrupt: "Interrupt",
  crit: "buy a Crit",
};

function spreadOfOrders(fights: Fights): number {
  const lost = ORDERS.map((order) => fights({ order }).meanHpLost);
  return Math.max(...lost) / Math.min(...lost);
}

export const TARGETS: Target[] = [
  { what: "HP lost to telegraphed actions", measure: (f) => f().play.telegraphedShare, show: percent, least: 0.75 },
  {
    what: "Telegraphs evaded, denied or cut short",
    measure: (f) => f().play.foiledShare,
    show: percent,
    least: 0.3,
    most: 0.55,
  },
  { what: "Attacks that hit", measure: (f) => f().play.hitRate, show: percent, least: 0.55, most: 0.75 },
  { what: "Hits that are Dodged or Blocked", measure: (f) => f().play.defendedShare, show: percent, least: 0.3 },
  { what: "Power Rolls a turn", measure: (f) => f().play.rollsPerTurn, show: decimal, least: 1.1 },
  { what: "Won", measure: (f) => f().win.rate, show: percent, least: 0.97 },
  { what: "A hero Falls", measure: (f) => f().fall.rate, show: percent, least: 0.1, most: 0.35 },
  { what: "Mean rounds", measure: (f) => f().meanRounds, show: decimal, least: 2.5, most: 3.5 },
  { what: "Flask charges drunk", measure: (f) => f().play.flasks, show: decimal, most: 2 },
  { what: "More HP lost by novices", measure: moreHpLost({ answers: [] }), show: percent, least: 0.75 },
  ...ANSWERS.map((answer) => ({
    what: `More HP lost by heroes who never ${NEVER[answer]}`,
    measure: moreHpLost({ answers: ANSWERS.filter((each) => each !== answer) }),
    show: percent,
    least: 0.1,
  })),
  {
    what: "More HP lost by heroes who overreach every turn",
    measure: moreHpLost({ overreaches: "always" }),
    show: percent,
    least: 0,
  },
  {
    what: "HP lost in the dearest turn order, over the cheapest",
    measure: spreadOfOrders,
    show: (value) => value.toFixed(2),
    most: 1.5,
  },
  {
    what: "A lone boss: won",
    measure: (f, tier) => f({ foes: bossOf(tier) }).win.rate,
    show: percent,
    least: 0.7,
    most: 0.9,
  },
  {
    what: "A lone boss: mean rounds",
    measure: (f, tier) => f({ foes: bossOf(tier) }).meanRounds,
    show: decimal,
    least: 3,
    most: 5,
  },
  {
    what: "Eight standards: won",
    measure: (f, tier) => f({ foes: standardsOf(tier, 8) }).win.rate,
    show: percent,
    most: 0.5,
  },
  {
    what: "Eight standards: mean rounds",
    measure: (f, tier) => f({ foes: standardsOf(tier, 8) }).meanRounds,
    show: decimal,
    most: 5,
  },
];

export function rangeOf({ show, least, most }: Target): string {
  if (least === undefined) return `${show(most ?? 0)} at most`;
  return most === undefined ? `${show(least)} or more` : `${show(least)} to ${show(most)}`;
}

export function resultOf(target: Target, tier: number): { text: string; met: boolean } {
  const value = target.measure((setting) => play(tier, setting), tier);
  return { text: target.show(value), met: value >= (target.least ?? -Infinity) && value <= (target.most ?? Infinity) };
}
