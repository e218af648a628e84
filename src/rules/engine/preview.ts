import { confirm } from "../commands/hero/confirm.ts";
import { dropIntent } from "../core/intents.ts";
import { recordStory } from "../core/judging.ts";
import { Play } from "../core/play.ts";
import { beginUse } from "../core/uses.ts";
import { hitsGoTo, spentOn } from "../effects/hits.ts";
import { EFFECTS } from "../effects/registry.ts";
import { diceAt } from "../model/chance.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Creature, Fighter, Hero, Id } from "../model/creatures.ts";
import type { Term } from "../model/damage.ts";
import type { Effect } from "../model/effects.ts";
import type { AgendaStep, Use } from "../model/flow.ts";
import { averageOf, formulaText, leastOf, mostOf } from "../model/formula.ts";
import { idsOf, sumOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { grantOf } from "../queries/abilities.ts";
import { areFriends, isAlly } from "../queries/allegiance.ts";
import { withAuras } from "../queries/auras.ts";
import { formulaFor } from "../queries/base-stats.ts";
import type { Usable } from "../queries/costs.ts";
import { damageTerms } from "../queries/damage.ts";
import { defencesOf, defenceTerms, hpMarkedBy } from "../queries/defences.ts";
import { usableOf } from "../queries/hero-abilities.ts";
import { allOf, creatureOf, fighterOf, heroOf, useOf, waitOf } from "../queries/lookup.ts";
import { allot, type Allotment } from "../queries/power-roll.ts";
import { statBlocksInPlay } from "../queries/sides.ts";
import { termsText, totalOf } from "../queries/terms.ts";
import { strengthOf, type Threat } from "../queries/threat.ts";
import { foeAsItLands, kinBefore } from "../queries/used-up.ts";
import { runStep } from "./advance.ts";

/** A preview carries out the real effects on a copy of the table, so it cannot disagree with what then happens. */

/** The other side's triggered features are theirs to reveal, but for those that change the damage itself. */
function isForeseen({ table }: Play, user: Creature, step: AgendaStep): boolean {
  if (step.step !== "offer") return step.step === "use" || step.step === "land";
  const holder = creatureOf(table, step.creature);
  if (!holder) return false;
  return (
    // An ally's features are still the GM's to reveal.
    (areFriends(holder, user) && (holder.id === user.id || !isAlly(holder))) ||
    grantOf(holder, step.ability)?.ability.trigger?.kind === "incomingDamage"
  );
}

/** A use asks about the story again and again until it has an answer, so a preview says no (V9). */
function denyStory(play: Play): void {
  for (const wait of play.table.flow.waits) {
    if (wait.kind !== "choice" || !wait.judges) continue;
    const use = useOf(play.table, wait.use);
    play.answer(wait);
    if (use) recordStory(play, use, wait.judges, false);
  }
}

/** Whatever someone would be asked counts as declined. */
function rehearse(table: Table, user: Creature, luck: number, begin: (play: Play) => void): Play {
  const play = new Play(table, diceAt(luck));
  play.flow.agenda = [];
  begin(play);
  for (play.takeUpQueued(); play.table.flow.agenda[0]; play.takeUpQueued()) {
    denyStory(play);
    const [step, ...rest] = play.table.flow.agenda;
    play.flow.agenda = rest;
    const { creatures, zones } = withAuras(play.table);
    Object.assign(play.table, { creatures, zones });
    if (step && isForeseen(play, user, step)) runStep(play, step);
  }
  return play;
}

/** What one creature would suffer. The plain numbers are certain, and the dice could make them as high as the `most` ones. */
export interface WoundPreview {
  id: Id;
  damage: number;
  mostDamage: number;
  /** Never more than the HP that it has left. */
  marked: number;
  mostMarked: number;
  /** Those of its first blow. None for a minion that goes down with another (F12). */
  terms: Term[];
}

export interface ConfirmPreview extends Allotment {
  effects: Effect[];
  /** The base effect with its Hits, such as `7` or `1d6+4`. Null if it has no amount. */
  amount: string | null;
  /** The targets, then anyone else who could be hurt. */
  wounds: WoundPreview[];
}

function woundIn({ table, events }: Play, { id, hp }: Fighter): Pick<WoundPreview, "damage" | "marked" | "terms"> {
  const wounds = events.filter((event) => event.type === "wound").filter((event) => event.who.id === id);
  const marked = Math.max(0, (fighterOf(table, id)?.hp.marked ?? 0) - hp.marked);
  return { damage: sumOf(wounds.map(({ damage }) => damage)), marked, terms: wounds[0]?.terms ?? [] };
}

function baseAmountOf(
  hero: Hero,
  { name, ability }: Usable,
  { effects, bonuses }: Pick<Use, "effects" | "bonuses">,
): string | null {
  const base = effects[hitsGoTo(ability)];
  if (base?.kind === "damage") return termsText(damageTerms(hero, base, { ...ability, name, bonuses, boost: null }));
  return base && "amount" in base ? formulaText(formulaFor(hero, base.amount, ability)) : null;
}

/** What confirming a Power Roll would do. With `luck`, the dice to come are held at that share of their range. */
export function previewConfirm(table: Table, command: CommandOf<"confirm">, luck?: number): ConfirmPreview | null {
  const wait = waitOf(table, command.wait, "powerRoll");
  const hero = heroOf(table, wait?.hero);
  const usable = hero && usableOf(table, hero, wait?.ability ?? "");
  if (!wait || !hero || !usable) return null;
  const allotment = allot(hero, usable, wait, command);
  const spent = spentOn(hero, usable.ability, command.crits ?? [], allotment.added);
  const { run } = confirm(table, command);
  const worst = rehearse(table, hero, luck ?? 0, (play) => run?.(play));
  const hasDice = luck === undefined && worst.events.some((event) => "dice" in event && event.dice.length > 0);
  const best = hasDice ? rehearse(table, hero, 1, (play) => run?.(play)) : worst;

  const deals = spent.effects.some(({ kind, to }) => kind === "damage" && to === "targets");
  const ids = new Set([...allotment.targets, ...idsOf(statBlocksInPlay(table))]);
  const wounds = allOf(table, [...ids], fighterOf).flatMap((fighter): WoundPreview | [] => {
    const [low, high] = [woundIn(worst, fighter), woundIn(best, fighter)];
    if (low.marked + high.marked === 0 && !(deals && allotment.targets.includes(fighter.id))) return [];
    return {
      id: fighter.id,
      damage: Math.min(low.damage, high.damage),
      mostDamage: Math.max(low.damage, high.damage),
      marked: Math.min(low.marked, high.marked),
      mostMarked: Math.max(low.marked, high.marked),
      terms: high.terms,
    };
  });
  return { ...allotment, effects: spent.effects, amount: baseAmountOf(hero, usable, spent), wounds };
}

export interface DamagePreview {
  terms: Term[];
  formula: string;
  least: number;
  average: number;
  most: number;
}

const previewOfTerms = (terms: Term[]): DamagePreview => ({
  terms,
  formula: termsText(terms),
  least: totalOf(terms, leastOf),
  average: Math.round(totalOf(terms, averageOf)),
  most: totalOf(terms, mostOf),
});

export interface ThreatPreview {
  /** What it would deal its first target on a hit, or else its follow-up's, before any defences. Null if it deals none. */
  damage: DamagePreview | null;
  /** The HP that average dice would cost each target, after standing defences and before any answer or armor. */
  hp: Record<Id, number>;
}

/** The effects as they would go if every roll in them, a follow-up's too, went their user's way. A `sureHitter` keeps its attacks. */
export const withoutRolls = (effects: Effect[]): Effect[] =>
  effects
    .filter(({ kind }) => kind === "attack" || !EFFECTS[kind].isRoll)
    .map((effect) =>
      effect.kind === "followUp"
        ? { ...effect, ability: { ...effect.ability, effects: withoutRolls(effect.ability.effects) } }
        : effect,
    );

const hurts = (effect: Effect): boolean =>
  effect.kind === "followUp" ? effect.ability.effects.some(hurts) : effect.kind === "damage" && effect.to === "targets";

const isGather = ({ kind }: Effect): boolean => kind === "gather";

/** Minions who strike sooner are not there for a Group Attack. The hero's turn frees any who acted before it. */
function spendKin(play: Play, threat: Threat): void {
  const earlier = kinBefore(play.table, threat);
  if (threat.intent.lands !== "atOnce") play.flow.activated = earlier.map(({ foe }) => foe.id);
  for (const { intent, foe, action, inReach } of earlier) {
    dropIntent(play, intent.id);
    const effects = action.ability.effects.filter(isGather);
    if (effects.length > 0) beginUse(play, foe, action, inReach, { effects, isOption: true });
  }
}

/** What a threat would do if it hit everyone in its reach or, with nobody there, those it is aimed at. */
export function previewThreat(table: Table, threat: Threat): ThreatPreview {
  const { intent, action, from, inReach, lenders } = threat;
  const foe = foeAsItLands(table, threat);
  const effects = withoutRolls(action.ability.effects);
  if (!effects.some(hurts)) return { damage: null, hp: {} };
  const targets = inReach.length > 0 ? inReach : intent.targets;
  const { dealt, events } = rehearse(table, foe, 0.5, (play) => {
    play.patch(foe.id, { place: from, effects: foe.effects });
    play.flow.fired = [];
    play.sureHitter = foe.id;
    if (effects.some(isGather)) spendKin(play, threat);
    beginUse(play, foe, action, targets, { ...strengthOf(intent, lenders), effects });
  });
  const blows = dealt.filter(({ source, target }) => source === foe.id && target !== foe.id);
  const hp: ThreatPreview["hp"] = {};
  for (const { target: id, terms, types } of blows) {
    const target = fighterOf(table, id);
    if (!target) continue;
    const defences = defenceTerms(defencesOf(target, { table, other: foe }), types);
    const damage = totalOf(defences, averageOf, Math.round(totalOf(terms, averageOf)));
    hp[id] = (hp[id] ?? 0) + hpMarkedBy(target, Math.round(damage));
  }
  // An area with nobody in it deals no blow, but its damage is still worked out.
  const first = blows.find(({ target }) => targets.includes(target));
  const terms =
    blows.length > 0 ? (first ?? blows[0])?.terms : events.find((event) => event.type === "damageRoll")?.terms;
  return { damage: terms ? previewOfTerms(terms) : null, hp };
}

export const expectedDamageOf = (table: Table, threat: Threat): DamagePreview | null =>
  previewThreat(table, threat).damage;

/**
 * The table as some of an ability's effects would leave it, unpaid for and with middling dice. Nothing else that is
 * under way goes on, so the telegraphs still stand and can be compared with those before.
 */
export const previewEffects = (
  table: Table,
  user: Creature,
  usable: Usable,
  targets: Id[],
  given: Pick<Use, "effects" | "redirect">,
): Table =>
  rehearse(table, user, 0.5, (play) => {
    play.sureHitter = user.id;
    beginUse(play, user, usable, targets, given);
  }).table;
