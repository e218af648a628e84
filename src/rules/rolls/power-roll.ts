import { setRisks } from "../creatures/conditions.ts";
import { gain } from "../creatures/gauges.ts";
import { steady } from "../creatures/passives.ts";
import { statOf } from "../creatures/stats.ts";
import { damageTypesOf } from "../damage/dealing.ts";
import { afterDefences, defencesOf, hpMarkedBy } from "../damage/thresholds.ts";
import { because, type Play } from "../engine/play.ts";
import { ANSWERED, forbid, GONE, impossible, unless, type Verdict } from "../engine/verdict.ts";
import type { Usable } from "../features/costs.ts";
import { beginUse } from "../features/interpreter.ts";
import { aimRefusal, missingTarget } from "../features/targets.ts";
import { fireMissed } from "../features/triggers.ts";
import { usableOf } from "../heroes/abilities.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Hero, Id } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import { allOf, fighterOf, heroOf, timesIn, waitOf, type WaitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import type { Ability } from "../vocabulary/ability.ts";
import type { Effect } from "../vocabulary/effects.ts";
import { formulaOf, formulaText } from "../vocabulary/formula.ts";
import { isSuccess, type Outcome } from "../vocabulary/words.ts";
import { drive } from "./drive.ts";
import { powerOutcomeOf, tallyOf, type Tally } from "./outcomes.ts";

export function rollPowerDice(play: Play, count: number, drives: boolean): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(play.roll(6));
  const { hits, momentum, risks } = tallyOf(faces);
  play.tell({
    type: "powerRoll",
    dice: count > 0 ? [{ sides: 6, faces }] : [],
    hits,
    momentum: drives ? momentum : 0,
    risks: drives ? risks : 0,
  });
  return faces;
}

/** P5: the Hits left over add to the first effect with an amount. A Crit's added damage joins the first damage. */
function effectsOf({ effects, crits, x }: Ability, bought: readonly number[], added: number): Effect[] {
  const extras: Effect[] = [];
  for (const index of bought) extras.push(...(crits[index]?.effects ?? []));
  const all = [...effects, ...extras.filter(({ kind }) => kind !== "addDamage")];
  const amend = (index: number, change: (text: string) => string): void => {
    const effect = all[index];
    if (effect && "amount" in effect)
      all[index] = {
        ...effect,
        amount: formulaText(formulaOf(change(formulaText(formulaOf(effect.amount ?? "0", x))), x)),
      };
  };
  if (added > 0)
    amend(
      effects.findIndex((effect) => "amount" in effect),
      (text) => `${text}+${added}`,
    );
  const damage = all.findIndex(({ kind }) => kind === "damage");
  for (const extra of extras) {
    const effect = all[damage];
    if (extra.kind !== "addDamage" || effect?.kind !== "damage") continue;
    if (extra.change === "direct") all[damage] = { ...effect, direct: true };
    else
      amend(damage, (text) =>
        extra.change === "replace"
          ? extra.amount
          : `${text}+${extra.change === "add" ? extra.amount : text}`.replace("+-", "-"),
      );
  }
  return all;
}

export interface Allotment {
  rolled: Tally;
  /** P6: the hero's and this roll's together. */
  momentum: number;
  spent: number;
  hits: number;
  risks: number;
  /** Hits that go to the base effect. Below 0, more Crits were asked for than the Hits buy. */
  added: number;
  /** Null outside a fight (P9). */
  outcome: Outcome | null;
  targets: Id[];
  effects: Effect[];
}

function allot(hero: Hero, { ability }: Usable, wait: WaitOf<"powerRoll">, command: CommandOf<"confirm">): Allotment {
  const { buyHits = 0, cancelRisks = 0, crits = [], targets = wait.targets } = command;
  const tally = tallyOf(wait.faces);
  const rolled = wait.inFight ? tally : { hits: tally.hits, momentum: 0, risks: 0 };
  const hits = rolled.hits + buyHits;
  const risks = Math.max(0, rolled.risks - cancelRisks);
  const added = crits.reduce((left, index) => left - (ability.crits[index]?.hits ?? 0), hits);
  return {
    rolled,
    momentum: wait.inFight ? hero.momentum.value + rolled.momentum : 0,
    spent: buyHits + cancelRisks,
    hits,
    risks,
    added,
    outcome: wait.inFight ? powerOutcomeOf({ hits, risks, momentum: rolled.momentum }) : null,
    targets,
    effects: effectsOf(ability, crits, added),
  };
}

export interface ConfirmPreview extends Allotment {
  /** The base effect with its Hits, dice at their average. Null if it has no amount. */
  amount: number | null;
  /** What each target would take and mark, before any reaction of its own. */
  wounds: { id: Id; damage: number; marked: number }[];
}

export function previewConfirm(table: Table, command: CommandOf<"confirm">): ConfirmPreview | null {
  const wait = waitOf(table, command.wait, "powerRoll");
  const hero = heroOf(table, wait?.hero);
  const usable = hero && usableOf(table, hero, wait?.ability ?? "");
  if (!wait || !hero || !usable) return null;
  const allotment = allot(hero, usable, wait, command);
  const { x } = usable.ability;
  const base = allotment.effects.find((effect) => "amount" in effect);
  const blows = allotment.effects.filter((effect) => effect.kind === "damage").filter(({ to }) => to === "targets");
  const wounds = allOf(table, blows.length > 0 ? allotment.targets : [], fighterOf).map((target) => {
    const damages = blows.map((effect, index) => {
      const dealt = steady(effect.amount ?? "0", x) + statOf(hero, "damage") - (index === 0 ? hero.weakened : 0);
      return afterDefences(defencesOf(target), dealt, damageTypesOf(hero, effect), steady);
    });
    const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
    return { id: target.id, damage: sum(damages), marked: sum(damages.map((each) => hpMarkedBy(target, each))) };
  });
  return { ...allotment, amount: base && "amount" in base ? steady(base.amount ?? "0", x) : null, wounds };
}

function spendingRefusal(
  { crits }: Ability,
  { crits: bought = [], cancelRisks = 0 }: CommandOf<"confirm">,
  allotment: Allotment,
): Refusal | null {
  const { spent, momentum, rolled, added, hits } = allotment;
  if (spent > momentum) return forbid("needsMomentum", "P6", { need: spent, have: momentum });
  if (cancelRisks > rolled.risks) return forbid("noRiskLeft", "P6");
  if (added < 0) return forbid("needsHits", "P5", { need: hits - added, have: hits });
  const twice = crits.find((crit, index) => !crit.repeatable && timesIn(bought, index) > 1);
  return twice ? forbid("critOnce", "P5", { name: twice.name }) : null;
}

/** P5 to P8 */
export function confirm(table: Table, command: CommandOf<"confirm">): Verdict {
  const wait = waitOf(table, command.wait, "powerRoll");
  if (!wait) return ANSWERED;
  const hero = heroOf(table, wait.hero);
  const usable = hero && usableOf(table, hero, wait.ability ?? "");
  if (
    !hero ||
    !usable ||
    missingTarget(table, command.targets) ||
    (command.redirect && !fighterOf(table, command.redirect))
  )
    return GONE;
  const { ability } = usable;
  if (command.crits?.some((index) => !ability.crits[index])) return impossible("noSuchCrit", "P5");
  const allotment = allot(hero, usable, wait, command);
  // Targets that were accepted, or allowed, before the roll are not questioned again.
  const keepsTargets = allotment.targets.every((id) => wait.targets.includes(id));
  const refusal =
    spendingRefusal(ability, command, allotment) ??
    (keepsTargets ? null : aimRefusal(table, hero, ability, allotment.targets, false));
  return unless(refusal, (play) => {
    const { rolled, spent, hits, risks, added, outcome, targets, effects } = allotment;
    play.answer(wait);
    play.cause = usable.name;
    const crits = (command.crits ?? []).map((index) => ability.crits[index]?.name ?? "");
    play.tell({ type: "powerResult", hits, risks, spent, added: Math.max(0, added), crits });
    if (outcome) play.tell({ type: "outcome", outcome, difficulty: null });
    gain(play, hero.id, "momentum", rolled.momentum - spent, because("roll"));
    if (risks > 0) setRisks(play, hero.id, ability.risk, hero.risks[ability.risk] + risks);
    play.flow.fired = [];
    beginUse(play, hero, usable, targets, { effects, conditions: wait.conditions, redirect: command.redirect ?? null });
    if (outcome && !isSuccess(outcome)) fireMissed(play, hero, allOf(table, targets, fighterOf));
    if (outcome) drive(play, hero, outcome, "power");
  });
}
