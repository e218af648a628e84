import { type Adversary, addendsOf, blankMarks, type Environment, type Foe, isScenery } from "../rules/index.ts";
import { isPlain, meanOf, shifted, withMean } from "./amounts.ts";
import { type Conversion, convertedAbility, convertedModifier, convertedText } from "./features.ts";
import { environmentDifficultyOf, scaleRoleOf, type ScaleRow, scaleRowOf } from "./table.ts";
import { offScale, type ScaleField } from "./usual.ts";

export interface Rescaled<Kind extends Foe> {
  /** Unhurt, with its features' abilities converted. */
  foe: Kind;
  /** Converts prose that goes with it, such as a feature's original words. */
  text(words: string): string;
}

/** No feature hits harder than this many usual blows. */
const HARDEST_BLOW = 2;

/** A number near its old row keeps its distance from the row, since that is its character. Any other takes the new row's. */
const moved = (field: ScaleField, own: number, from: number, to: number): number =>
  offScale(field, own, from) === 0 ? to + own - from : to;

const standardBlowOf = (tier: number): number => meanOf(scaleRowOf(tier, "standard").damage);

function damageBy(ratio: number, usual: number): Conversion["damage"] {
  return (amount) => {
    if (isPlain(amount)) {
      const mean = meanOf(amount);
      if (mean <= 0) return mean < 0 ? `-${Math.max(1, Math.round(-mean * ratio))}` : amount;
      return withMean(amount, Math.min(mean * ratio, HARDEST_BLOW * usual));
    }
    const addends = addendsOf(amount);
    // One that names its tier, its level or a threshold follows by itself.
    if (addends.some(({ name }) => ["tier", "level", "major", "severe"].includes(name ?? ""))) return amount;
    const parts = addends.map(({ times, name, sides }) => {
      const scaled = name === "damage" ? Math.abs(times) : Math.max(1, Math.round(Math.abs(times) * ratio));
      const count = name ? `${scaled === 1 ? "" : `${scaled}*`}@${name}` : scaled;
      return `${times < 0 ? "-" : "+"}${count}${sides === null ? "" : `${name ? " " : ""}d${sides}`}`;
    });
    return ratio === 1 ? amount : parts.join("").replace(/^\+/, "");
  };
}

/** Scenery has no row of its own, so its numbers are taken as they are, and move as a standard's do. */
function rowsFor(foe: Adversary, tier: number): [from: ScaleRow, to: ScaleRow] {
  const [from, to] = [foe.tier, tier].map((each) => scaleRowOf(each, scaleRoleOf(foe))) as [ScaleRow, ScaleRow];
  if (!isScenery(foe)) return [from, to];
  const { difficulty, thresholds, attack } = foe;
  const own = { ...from, difficulty, thresholds, hp: foe.hp.max, stress: foe.stress.max, damage: attack.damage };
  const step = (name: "major" | "severe"): number | null =>
    thresholds[name] && Math.max(1, thresholds[name] + (to.thresholds[name] ?? 0) - (from.thresholds[name] ?? 0));
  const damage = withMean(attack.damage, (meanOf(attack.damage) * meanOf(to.damage)) / meanOf(from.damage));
  return [
    own,
    {
      ...own,
      difficulty: Math.max(1, difficulty + to.difficulty - from.difficulty),
      thresholds: { major: step("major"), severe: step("severe") },
      modifier: to.modifier,
      damage,
    },
  ];
}

function thresholdsOf({ thresholds: own }: Adversary, from: ScaleRow, to: ScaleRow): Adversary["thresholds"] {
  const names = ["major", "severe"] as const;
  const isOurs = names.every(
    (name) => own[name] === null || offScale(name, own[name], from.thresholds[name] ?? 0) === 0,
  );
  const one = (name: (typeof names)[number]): number | null => {
    const [was, usual] = [own[name], to.thresholds[name]];
    if (was === null || usual === null) return null;
    return isOurs ? usual + was - (from.thresholds[name] ?? 0) : usual;
  };
  return { major: one("major"), severe: one("severe") };
}

function adversaryAt(foe: Adversary, tier: number): [Adversary, Omit<Conversion, "note">] {
  const [from, to] = rowsFor(foe, tier);
  const { attack } = foe;
  const [mean, usualMean] = [meanOf(attack.damage), meanOf(from.damage)];
  const hitsAsOurs = offScale("damage", attack.damage, from.damage) === 0;
  const newMean = meanOf(to.damage) * (hitsAsOurs && usualMean > 0 ? mean / usualMean : 1);
  const ratio = mean > 0 ? newMean / mean : standardBlowOf(tier) / standardBlowOf(foe.tier);
  const damage = damageBy(ratio, Math.max(newMean, standardBlowOf(tier)));
  const lastsAsOurs = foe.hpPerHero > 0 || offScale("hp", foe.hp.max, from.hp) === 0;
  const hp = lastsAsOurs ? foe.hp.max : to.hp;
  const difficulty = moved("difficulty", foe.difficulty, from.difficulty, to.difficulty);
  const ownModifier = Math.round(meanOf(attack.modifier));
  const modifier = moved("modifier", ownModifier, from.modifier, to.modifier) - ownModifier;
  const thresholds = thresholdsOf(foe, from, to);
  const major = (at: number): number => scaleRowOf(at, "standard").thresholds.major ?? 1;
  const defence = (thresholds.major ?? major(tier)) / (foe.thresholds.major || major(foe.tier));
  const rescaled: Adversary = {
    ...foe,
    difficulty,
    thresholds,
    hp: { marked: 0, max: hp },
    hpPerHero: lastsAsOurs ? foe.hpPerHero : to.hpPerHero,
    stress: { marked: 0, max: Math.max(0, moved("stress", foe.stress.max, from.stress, to.stress)) },
    attack: {
      ...attack,
      modifier: shifted(attack.modifier, modifier),
      damage: attack.damage === from.damage ? to.damage : damage(attack.damage),
    },
    lunge: lastsAsOurs || attack.range !== "melee" ? foe.lunge : Math.max(foe.lunge, to.lunge),
  };
  return [
    rescaled,
    {
      damage,
      defence: damageBy(defence, Infinity),
      overflow: (amount) =>
        isPlain(amount) ? String(moved("overflow", Math.round(meanOf(amount)), from.overflow, to.overflow)) : amount,
      hp: (count) => Math.round((count * hp) / Math.max(1, foe.hp.max)),
      difficulty: difficulty - foe.difficulty,
      modifier,
    },
  ];
}

function environmentAt(foe: Environment, tier: number): [Environment, Omit<Conversion, "note">] {
  const [from, to] = [scaleRowOf(foe.tier, "standard"), scaleRowOf(tier, "standard")];
  const own = foe.difficulty ?? from.difficulty;
  const difficulty = moved("difficulty", own, environmentDifficultyOf(foe.tier), environmentDifficultyOf(tier));
  const damage = damageBy(meanOf(to.damage) / meanOf(from.damage), meanOf(to.damage));
  return [
    { ...foe, difficulty: foe.difficulty === null ? null : difficulty },
    {
      damage,
      defence: damage,
      overflow: (amount) => amount,
      hp: (count) => count,
      difficulty: difficulty - own,
      modifier: to.modifier - from.modifier,
    },
  ];
}

/**
 * A stat block with our numbers for a tier, which may be its own. Its role, ranges, costs and the weight of each feature
 * against its standard attack stay. `note` is added to any text that keeps a number which could not be converted.
 */
export function rescaled<Kind extends Foe>(foe: Kind, tier: number, note: string): Rescaled<Kind> {
  const [numbers, conversion] = foe.kind === "adversary" ? adversaryAt(foe, tier) : environmentAt(foe, tier);
  const isUnchanged = tier === foe.tier && JSON.stringify(numbers) === JSON.stringify(foe);
  const by = { ...conversion, note: isUnchanged ? "" : note };
  const items = foe.items.map((item) => ({
    ...item,
    ability: item.ability && convertedAbility(item.ability, by),
    modifiers: item.modifiers.map((each) => convertedModifier(each, by)),
  }));
  return { foe: { ...foe, ...numbers, ...blankMarks(), tier, items }, text: (words) => convertedText(words, by) };
}
