import { type Forecast, TEMPERS } from "../../src/forecast/index.ts";
import { ORDERS, type TurnOrder } from "../../src/rules/index.ts";
import { sceneNamed } from "./adventure.ts";
import { callingFigures, CALLINGS, MOST_FOR_A_SWAP } from "./callings.ts";
import { raceOf, talkOf } from "./races.ts";
import { readyOdds, standardScenes } from "./scenes.ts";
import { FIGHTS, percent, play, rangeOf, resultOf, TARGETS } from "./targets.ts";
import { standardsOf, TIERS } from "./tiers.ts";
import { hpPerStamina } from "./weapons.ts";

const ORDER_NAMES: Record<TurnOrder, string> = {
  wedgeTracker: "Wedge + tracker",
  wedge: "Wedge",
  tracker: "Action tracker",
  open: "Open spotlight",
};

const markdown = (head: string[], rows: (string | number)[][]): string =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

const FIGURES = ["Won", "A hero Falls", "Mean rounds", "Mean HP lost", "Telegraphs a turn"];

const figuresOf = (result: Forecast): string[] => [
  percent(result.win.rate),
  percent(result.fall.rate),
  result.meanRounds.toFixed(1),
  result.meanHpLost.toFixed(1),
  result.play.telegraphsPerTurn.toFixed(1),
];

function targets(): string {
  const rows = TARGETS.map((target) => {
    const results = TIERS.map((tier) => resultOf(target, tier));
    return [target.what, rangeOf(target), ...results.map(({ text, met }) => (met ? text : `${text}: missed`))];
  });
  return markdown(["Measure", "Target", ...TIERS.map((tier) => `Tier ${tier}`)], rows);
}

function callings(): string {
  const tiers = TIERS.map((tier) => callingFigures(tier, FIGHTS));
  const rows = [
    ...CALLINGS.map(({ name }, at) => [name, ...tiers.map(({ more }) => percent(more[at] ?? 0))]),
    ["The widest swap", ...tiers.map(({ widest }) => percent(widest) + (widest > MOST_FOR_A_SWAP ? ": missed" : ""))],
    ["The margin of a swap", ...tiers.map(({ margin }) => percent(margin))],
    ["Mean HP lost", ...tiers.map(({ meanHpLost }) => meanHpLost.toFixed(1))],
  ];
  return markdown(["Calling", ...TIERS.map((tier) => `Tier ${tier}`)], rows);
}

function weapons(): string {
  const rows = TIERS.map((tier) => {
    const rates = (["light", "medium", "heavy"] as const).map((weight) => hpPerStamina(tier, weight));
    return [tier, ...rates.map((rate) => rate.toFixed(2)), percent(Math.max(...rates) / Math.min(...rates) - 1)];
  });
  return markdown(["Tier", "Light", "Medium", "Heavy", "Best over worst"], rows);
}

function adventure(): string {
  const talk = talkOf(sceneNamed("The Toll House"), FIGHTS);
  const rows = [["The Toll House", `Gault Relents before the clock ${percent(talk)}`, ""]];
  for (const name of ["The False Light", "The Lamp Room"]) {
    const { endings, rounds } = raceOf(sceneNamed(name), FIGHTS, "fair");
    const told = [...endings]
      .sort((a, b) => b[1] - a[1])
      .filter(([, count]) => count >= FIGHTS / 200)
      .map(([how, count]) => `${how} ${percent(count / FIGHTS)}`);
    rows.push([name, told.join(", "), rounds.toFixed(1)]);
  }
  return markdown(["Scene", "How it ends", "Mean rounds"], rows);
}

/** Each is written between the two comments of its name in docs/reference/balance.md. */
const SCENES = 1000;

function purchases(): string {
  const ways = [
    ["Spends nothing", { spends: "nothing", letsOut: true }],
    ["Spends the Scene's Tension", { spends: "scene", letsOut: true }],
    ["Spends every pool", { spends: "everything", letsOut: true }],
    ["Spends every pool, and the heroes never let Tension out", { spends: "everything", letsOut: false }],
  ] as const;
  const rows = ways.flatMap(([way, tactics]) =>
    [4, 3].map((heroes) => {
      const { purchases, won, unspent } = standardScenes(heroes, tactics, SCENES);
      return [way, heroes, purchases.toFixed(1), percent(won), unspent.toFixed(1)];
    }),
  );
  return markdown(["The GM", "Heroes", "Purchases", "Finished in time", "Tension left"], rows);
}

const ready = (): string =>
  markdown(
    ["Ready Scene", "Few complications", "Many"],
    readyOdds(4, SCENES).map(({ name, chances }) => [name, ...chances.map((chance) => percent(chance))]),
  );

export const TABLES: Record<string, () => string> = {
  targets,
  orders: () =>
    markdown(
      ["Turn order", ...FIGURES],
      ORDERS.map((order) => [ORDER_NAMES[order], ...figuresOf(play(1, { order }))]),
    ),
  numbers: () =>
    markdown(
      ["Standards", ...FIGURES],
      [3, 4, 5, 6, 8].map((count) => [count, ...figuresOf(play(1, { foes: standardsOf(1, count) }))]),
    ),
  tempers: () =>
    markdown(
      ["GM", ...FIGURES],
      TEMPERS.map((gm) => [gm, ...figuresOf(play(1, { gm }))]),
    ),
  callings,
  weapons,
  adventure,
  purchases,
  ready,
};
