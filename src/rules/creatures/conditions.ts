import { who, type Play } from "../engine/play.ts";
import type { Creature, Id } from "../table/creatures.ts";
import type { Label } from "../table/events.ts";
import { clamp, fighterOf, heroOf, without } from "../table/lookup.ts";
import { TUNING } from "../tuning.ts";
import { CONDITIONS, MIRRORED_CONDITIONS, RISK_TRACKS, type RiskTrack } from "../vocabulary/words.ts";
import { has, isDown, isStressed } from "./stats.ts";

/** P7 */
export const RISK_CONDITIONS: Record<RiskTrack, (typeof CONDITIONS)[number]> = {
  offBalance: "vulnerable",
  pinnedDown: "restrained",
  outOfAmmo: "outOfAmmo",
  shreddedArmor: "shreddedArmor",
};

const KNOWN = new Map<string, string>([...CONDITIONS, ...MIRRORED_CONDITIONS].map((id) => [id.toLowerCase(), id]));
const MIRRORED: readonly string[] = MIRRORED_CONDITIONS;

/** "Restrained" in a feature is the rules' own condition, not a second one of that name. */
export const conditionId = (name: string): string =>
  KNOWN.get(name) ?? KNOWN.get(name.toLowerCase().replaceAll(" ", "")) ?? name;

export const conditionLabel = (name: string): Label =>
  KNOWN.has(name.toLowerCase()) ? { key: `word.condition.${name}.name` } : name;

export const isMirrored = (name: string): boolean => MIRRORED.includes(name);

/** What Recover, Stabilize or shaking off can remove. Hidden comes last, since it helps. */
export const removableConditions = ({ conditions }: Creature): string[] =>
  conditions.filter((name) => !isMirrored(name)).sort((a, b) => Number(a === "hidden") - Number(b === "hidden"));

export function addCondition(play: Play, id: Id, name: string): void {
  const creature = play.table.creatures[id];
  if (!creature || has(creature, name)) return;
  play.patch(id, { conditions: [...creature.conditions, name] });
  play.note("conditionGained", { who: who(creature), condition: conditionLabel(name) });
}

export function removeCondition(play: Play, id: Id, name: string): void {
  const creature = play.table.creatures[id];
  if (!creature || !has(creature, name)) return;
  play.patch(id, {
    conditions: without(creature.conditions, name),
    holds: creature.holds.filter((hold) => hold.name !== name),
  });
  play.note("conditionLost", { who: who(creature), condition: conditionLabel(name) });
  const track = RISK_TRACKS.find((each) => RISK_CONDITIONS[each] === name);
  if (track) setRisks(play, id, track, 0);
}

/** P7 */
export function setRisks(play: Play, id: Id, track: RiskTrack, marks: number): void {
  const hero = heroOf(play.table, id);
  if (!hero) return;
  const to = clamp(marks, 0, TUNING.risksToCondition);
  if (to !== hero.risks[track]) play.patch(id, { risks: { ...hero.risks, [track]: to } });
  play.changed(track, hero, hero.risks[track], to);
  if (to === TUNING.risksToCondition) addCondition(play, id, RISK_CONDITIONS[track]);
}

const toggle = (play: Play, creature: Creature, name: string): void =>
  (has(creature, name) ? removeCondition : addCondition)(play, creature.id, name);

/** H4, H5: keeps the conditions that mirror full tracks true. */
export function mirrorConditions(play: Play, id: Id): void {
  const fighter = fighterOf(play.table, id);
  if (!fighter) return;
  const down = fighter.kind === "hero" ? "fallen" : "defeated";
  if (isStressed(fighter) !== has(fighter, "stressed")) toggle(play, fighter, "stressed");
  if (isDown(fighter) !== has(fighter, down)) toggle(play, fighter, down);
}
