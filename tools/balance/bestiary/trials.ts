import { type Adversary, type Environment, type Foe, holdsAlways, scenePlan } from "../../../src/rules/index.ts";
import { against, content } from "../fights.ts";
import { levelOf, partyOf, standardsOf } from "../tiers.ts";
import { type Band, BOSS_ROUNDS, BOSS_WON, isIn, ROUNDS, trialOf } from "./bands.ts";
import { type Estimate, estimateOf, Sample } from "./sample.ts";

/** Plays each entry of the bestiary until its figures are clear of their bands' edges, and every feature has run. */

const BATCH = 8;
const FIGHTS = { least: 16, most: 48, boss: 96, reference: 100 };
/** In standard errors: how far from an edge a figure must be for play to stop early. */
const CLEARANCE = 1.3;

export interface Figure extends Estimate {
  what: "harm" | "won" | "rounds";
  band: Band;
}

export interface Trial {
  entry: Foe;
  sample: Sample;
  figures: Figure[];
  /** The names of its actions and triggered features that never ran. */
  unused: string[];
}

const facing = (tier: number, keys: string[]) => against(keys, "wedgeTracker", partyOf(levelOf(tier)));

const references = new Map<number, number>();

/** The harm that four of a tier's standards do its party. */
function referenceOf(tier: number): number {
  const known =
    references.get(tier) ?? estimateOf(new Sample(facing(tier, standardsOf(tier))).play(FIGHTS.reference).harm).mean;
  references.set(tier, known);
  return known;
}

const isClear = ({ mean, error, band }: Figure): boolean =>
  band.every((edge) => Math.abs(mean - edge) > CLEARANCE * error);

function playOut(entry: Foe, sample: Sample, most: number, figuresOf: () => Figure[]): Trial {
  const unusedNow = (): string[] =>
    entry.items
      .filter(({ id, ability }) => ability && !holdsAlways(ability) && !sample.used.has(id))
      .map(({ name }) => name);
  sample.play(FIGHTS.least);
  while (sample.won.length < most && (unusedNow().length > 0 || !figuresOf().every(isClear))) sample.play(BATCH);
  return { entry, sample, figures: figuresOf(), unused: unusedNow() };
}

const isCopyOf =
  ({ id }: Adversary, copies: number) =>
  (other: string): boolean =>
    other.startsWith(`${id}-`) && Number(other.slice(id.length + 1)) <= copies;

function bossTrial(boss: Adversary): Trial {
  // A share of fights settles more slowly than a mean does.
  const sample = new Sample(facing(boss.tier, [boss.id]), isCopyOf(boss, 1)).play(FIGHTS.boss / 3);
  return playOut(boss, sample, FIGHTS.boss, () => [
    { what: "won", band: BOSS_WON, ...estimateOf(sample.won) },
    { what: "rounds", band: BOSS_ROUNDS, ...estimateOf(sample.rounds) },
  ]);
}

function roleTrial(adversary: Adversary, reference: number): Trial {
  const { id, tier } = adversary;
  const { copies, standards, harm } = trialOf(adversary);
  const keys = [...Array<string>(copies).fill(id), ...standardsOf(tier).slice(-standards)];
  const sample = new Sample(facing(tier, keys), isCopyOf(adversary, copies));
  return playOut(adversary, sample, FIGHTS.most, () => [
    { what: "harm", band: harm, ...estimateOf(sample.harm.map((each) => each / reference)) },
    { what: "rounds", band: ROUNDS, ...estimateOf(sample.rounds) },
  ]);
}

/** An environment has no band: it is played to see that each of its features is used. */
function environmentTrial(environment: Environment): Trial {
  const { id, tier } = environment;
  const { table, members } = facing(tier, standardsOf(tier, 3));
  const creatures = { ...table.creatures, [id]: environment };
  const ticks = environment.items
    .flatMap(({ ability }) => ability?.effects ?? [])
    .filter((each) => each.kind === "tick");
  const countdowns = ticks.map(({ name }) => ({ name, start: "9", kind: "manual" as const }));
  const encounter = { table: { ...table, creatures }, members, plan: scenePlan({ environment: id, countdowns }) };
  return playOut(environment, new Sample(encounter, (other) => other === id), FIGHTS.most, () => []);
}

export function trialFor(entry: Foe, referenceFor = referenceOf): Trial {
  if (entry.kind === "environment") return environmentTrial(entry);
  return entry.boss ? bossTrial(entry) : roleTrial(entry, referenceFor(entry.tier));
}

/** Every adversary and environment, or those with these keys. */
export function entriesNamed(keys: string[]): Foe[] {
  const all = [...content.adversaries, ...content.environments];
  const unknown = keys.find((key) => !all.some(({ id }) => id === key));
  if (unknown) throw new Error(`There is no adversary or environment "${unknown}".`);
  return all.filter(({ id }) => keys.length === 0 || keys.includes(id));
}

export const figureText = ({ what, mean }: Pick<Figure, "what" | "mean">): string =>
  what === "rounds" ? mean.toFixed(1) : `${Math.round(100 * mean)}%`;

/** What is wrong with it, in words. */
export const faultsOf = ({ sample, figures, unused }: Trial): string[] => [
  ...figures
    .filter(({ mean, band }) => !isIn(mean, band))
    .map(({ what, mean, band }) => {
      const [least, most] = band.map((edge) => figureText({ what, mean: edge }));
      return `${what} ${figureText({ what, mean })}, outside ${least} to ${most}`;
    }),
  ...unused.map((name) => `never uses ${name}`),
  ...(sample.stuck > 0 ? [`${sample.stuck} fights never ended`] : []),
];
