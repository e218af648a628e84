import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Skill, SKILLS } from "../../src/bots/index.ts";
import { encounterOf, type Temper } from "../../src/forecast/index.ts";
import type { Adversary, Hero, Label, TurnOrder } from "../../src/rules/index.ts";
import { type Block, creatureOf, linkSummons } from "../../src/importer/index.ts";
import { runForecast } from "./forecast-run.ts";
import { HOME } from "./home.ts";
import { errorLine, importPaths, type ReadOptions } from "./statblocks.ts";
import { UserError } from "./user-error.ts";

export interface ForecastOptions extends ReadOptions {
  party: number;
  fights: number;
  seed: number;
  cores: number;
  order: TurnOrder;
  gm: Temper;
  level: number;
  heroes: Skill;
  /** Names of our own adversaries, one for each copy. */
  adversary?: string[];
}

/** Our heroes and what can be summoned. The build puts them beside the command, since the packs' sources do not ship. */
export interface Cast {
  /** The ready-made heroes at each level, from 1. */
  heroes: Hero[][];
  bestiary: Record<string, Adversary>;
}

/** The first so many ready-made heroes, going round again if there are too few. */
function partyOf(heroes: Hero[], size: number): Hero[] {
  return Array.from({ length: size }, (_, index) => heroes[index % heroes.length]).flatMap((hero, index) => {
    const copy = 1 + Math.floor(index / heroes.length);
    return hero ? { ...hero, id: `hero${index + 1}`, name: copy > 1 ? `${hero.name} ${copy}` : hero.name } : [];
  });
}

async function blocksIn(paths: string[], options: ForecastOptions): Promise<Block[]> {
  const { blocks, errors } = await importPaths(paths, options);
  for (const error of errors) console.error(errorLine(error));
  const isMeantAsName = errors.some(({ file }) => /^[^./\\]+$/.test(file) && file !== "-" && !existsSync(file));
  const hint = isMeantAsName ? ' For one of our own, write --adversary "Its Name", with the quotes.' : "";
  // A forecast with an adversary missing would be too hopeful.
  if (errors.length > 0)
    throw new UserError(`Nothing was forecast, because not every stat block could be read.${hint}`);
  return blocks;
}

const plainName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const overlap = (a: string, b: string): boolean => a.includes(b) || b.includes(a);

/** One of our own adversaries, whatever the case, spacing and punctuation of its name. */
function adversaryNamed(ours: Adversary[], name: string): Adversary {
  const wanted = plainName(name);
  const found = ours.find((each) => plainName(each.name) === wanted);
  if (found) return found;
  const alike = ours.filter((each) => wanted && overlap(plainName(each.name), wanted));
  const names = (alike.length > 0 ? alike : ours).map((each) => each.name).join(", ");
  throw new UserError(`There is no adversary "${name}". ${alike.length > 0 ? "Did you mean" : "There are"}: ${names}.`);
}

const MOST_NAMED = 100;

const rounded = (value: number): number => Number(value.toFixed(4));
const allRounded = (values: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, rounded(value)]));

/** An action that the rules name, such as a standard attack with no name, goes by the end of its key. */
const nameOf = (name: Label): string => (typeof name === "string" ? name : name.key.replace(/.*\./, ""));

export async function forecastFiles(paths: string[], options: ForecastOptions): Promise<object> {
  const { party, fights, seed, order, gm, level, heroes: skill, adversary: names = [] } = options;
  if (paths.length + names.length === 0) throw new UserError("Give a file of stat blocks, or --adversary and a name.");
  if (names.length > MOST_NAMED) throw new UserError(`--adversary can be given at most ${MOST_NAMED} times.`);
  const blocks = await blocksIn(paths, options);
  const cast: Cast = JSON.parse(readFileSync(join(HOME, "build/cli/cast.json"), "utf8"));
  const ours = Object.values(cast.bestiary);
  const link = linkSummons([...ours, ...blocks.filter(({ kind }) => kind === "adversary")].map(({ name }) => name));
  const read = blocks.map((block, index) => creatureOf(link(block).block, `foe${index + 1}`));
  const foes = [...read, ...names.map((name, index) => ({ ...adversaryNamed(ours, name), id: `ours${index + 1}` }))];
  if (!foes.some(({ kind }) => kind === "adversary")) throw new UserError("There is no adversary in these files.");
  const summonable = [...ours, ...read.filter((foe) => foe.kind === "adversary")];
  const bestiary = { ...cast.bestiary, ...Object.fromEntries(summonable.map((foe) => [foe.name, foe])) };
  const heroes = partyOf(cast.heroes[level - 1] ?? [], party);

  const encounter = encounterOf([...heroes, ...foes], order, bestiary);
  const result = await runForecast({ encounter, seed, tactics: { gm, answers: SKILLS[skill] } }, fights, options.cores);
  return {
    fights: result.fights,
    winRate: result.win.rate,
    winInterval: [result.win.low, result.win.high].map(rounded),
    fallRate: result.fall.rate,
    fallInterval: [result.fall.low, result.fall.high].map(rounded),
    medianRounds: result.medianRounds,
    meanRounds: rounded(result.meanRounds),
    medianHpLost: result.medianHpLost,
    meanHpLost: rounded(result.meanHpLost),
    play: allRounded({ ...result.play }),
    stuck: result.stuck,
    verdict: result.verdict,
    seed,
    order,
    gm,
    level,
    heroes: skill,
    party: heroes.map(({ name }) => name),
    adversaries: foes.map(({ name }) => name),
    dangers: result.dangers.map(({ name, summoned, hp }) => ({ name, summoned, hp: rounded(hp) })),
    blows: result.blows.map(({ who, name, hp }) => ({ who, name: nameOf(name), hp: rounded(hp) })),
    foils: result.foils.map(({ who, name, ...counts }) => ({ who, name: nameOf(name), ...allRounded(counts) })),
    clocks: result.clocks.map(({ tier, size, rate }) => ({ tier, size, winRate: rate })),
    fearAtCap: rounded(result.fearAtCap ?? 0),
    rounds: result.rounds,
    hpLost: result.hpLost,
    leftOut: result.omissions,
  };
}
