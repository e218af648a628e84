import type { Adversary, Hero } from "../model/creatures.ts";
import { writtenOut } from "../model/formula.ts";
import { withOne, without } from "../model/lists.ts";
import { TUNING } from "../model/tuning.ts";
import { abilitiesOf } from "../queries/abilities.ts";
import { companionOf } from "../queries/allegiance.ts";
import { tierOf } from "../queries/base-stats.ts";
import { isWithin, sameFloor, SPACES } from "../queries/distance.ts";
import { who } from "../queries/labels.ts";
import { summoningPlace } from "../queries/paths.ts";
import { isDown, trackOf } from "../queries/stats.ts";
import { sourceOf } from "../queries/summons.ts";
import { addCopy } from "./copies.ts";
import { clear } from "./gauges.ts";
import { endAllPassing, expire } from "./lasting.ts";
import type { Play } from "./play.ts";

/** Its numbers at its hero's tier. It never shrinks (L5). */
function grown(companion: Adversary, hero: Hero): Partial<Adversary> {
  const tiers = tierOf(hero) - companion.tier;
  if (tiers <= 0) return {};
  const growth = TUNING.companionGrowth;
  const { attack, thresholds, hp } = companion;
  const plus = (formula: string, each: number): string => writtenOut(`${formula}+${tiers * each}`, "0");
  const raised = (name: "major" | "severe"): number | null =>
    thresholds[name] === null ? null : thresholds[name] + tiers * growth[name];
  return {
    tier: companion.tier + tiers,
    difficulty: companion.difficulty + tiers * growth.difficulty,
    thresholds: { major: raised("major"), severe: raised("severe") },
    hp: { ...hp, max: hp.max + tiers * growth.hp },
    attack: { ...attack, modifier: plus(attack.modifier, growth.attack), damage: plus(attack.damage, growth.damage) },
  };
}

const canFollow = ({ place, concealed }: Adversary, hero: Hero): boolean =>
  !concealed && (place && hero.place ? sameFloor(place, hero.place) : place === hero.place);

/** It comes to its hero's side if it is beyond Very Close, and joins the fight that they are in. */
function join(play: Play, hero: Hero, { id, place }: Adversary): void {
  const { table } = play;
  if (place && hero.place && !isWithin(table, hero.place, place, SPACES.veryClose))
    play.patch(id, { place: summoningPlace(table, hero.place, place, "melee") });
  if (table.fight?.members.includes(hero.id)) play.patchFight({ members: withOne(table.fight.members, id) });
}

/** A new token takes over the old one's wounds. The rules delete nothing, so the old one is hidden. */
function replace(play: Play, hero: Hero, source: Adversary, old: Adversary | undefined): Adversary {
  const made = addCopy(play, { ...source, ...grown(source, hero), friendly: true }, hero.place, "melee");
  play.patch(hero.id, { companion: made.id });
  if (!old) return made;
  made.hp = { ...made.hp, marked: Math.min(old.hp.marked, made.hp.max - 1) };
  made.stress = { ...made.stress, marked: Math.min(old.stress.marked, made.stress.max) };
  if (old.stock === made.stock) made.name = old.name;
  if (old.place) play.patch(old.id, { concealed: true });
  play.patchFight({ members: without(play.table.fight?.members ?? [], old.id) });
  return made;
}

/** Brings a hero their companion of this kind, unless the one that they have is defeated (L5). */
export function callCompanion(play: Play, hero: Hero, source: Adversary): void {
  const old = companionOf(play.table, hero);
  if (old && isDown(old)) return play.note("companionDown", { who: who(old) });
  const isSame = old?.stock === source.stock && canFollow(old, hero);
  if (isSame) play.patch(old.id, grown(old, hero));
  const companion = isSame ? old : replace(play, hero, source, old);
  join(play, hero, companion);
  play.note("companionComes", { who: who(companion), hero: who(hero) });
}

/** A standing companion enters a fight with its hero. One that they can call does so from another map too (L4, L5). */
export function bringCompanion(play: Play, hero: Hero): void {
  const companion = companionOf(play.table, hero);
  if (!companion || companion.concealed || isDown(companion)) return;
  const source = abilitiesOf(hero)
    .grants.flatMap(({ ability }) => ability.effects)
    .map((effect) => (effect.kind === "companion" ? sourceOf(play.table, effect) : undefined))
    .find((each) => each?.stock === companion.stock);
  if (source) callCompanion(play, hero, source);
  else if (canFollow(companion, hero)) join(play, hero, companion);
}

/** A companion rests with its hero (L6). */
export function restCompanion(play: Play, hero: Hero, length: "short" | "long"): void {
  const companion = companionOf(play.table, hero);
  if (!companion) return;
  const { id, stress } = companion;
  const { max } = trackOf(companion, "hp");
  clear(play, id, "hp", length === "long" ? max : Math.ceil(max / 2));
  clear(play, id, "stress", stress.marked);
  if (length === "long") endAllPassing(play, id);
  else expire(play, id, "rest");
}
