import { addCondition } from "../creatures/conditions.ts";
import { gain, mark } from "../creatures/gauges.ts";
import { has, statOf } from "../creatures/stats.ts";
import { wound } from "../damage/landing.ts";
import { because, who, type Play } from "../engine/play.ts";
import { ANSWERED, forbid, GONE, unless, type Verdict } from "../engine/verdict.ts";
import { beginUse } from "../features/interpreter.ts";
import { payReaction, reactionTargets } from "../features/reactions.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Hero } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Blow } from "../table/flow.ts";
import { heroOf, waitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { ANYTHING } from "../tracker/fear.ts";
import { formulaOf, rollFormula } from "../vocabulary/formula.ts";
import { hitChoices, isDefence, previewHit, suggestAnswer, type HitAnswer, type HitChoices } from "./hit-choices.ts";

function resolveHit(play: Play, hero: Hero, blow: Blow, answer: HitAnswer, choices: HitChoices): void {
  const roll = (formula: string): number => {
    const { total, dice } = rollFormula(formulaOf(formula), play.roll);
    if (dice.length > 0) play.tell({ type: "roll", dice, name: because("reaction"), total });
    return total;
  };
  const result = previewHit(play.table, hero, blow, answer, choices, roll);
  const reactions = choices.reactions.filter(({ key }) => answer.reactions?.includes(key));
  for (const grant of reactions) {
    play.cause = grant.name;
    play.note("reacts", { who: who(hero), name: grant.name });
    payReaction(play, hero, grant, ANYTHING);
  }
  gain(play, hero.id, "stamina", -(answer.dodge ?? 0), because("dodge"));
  for (const { id, power } of choices.blocks)
    if (answer.blocks?.includes(id)) gain(play, hero.id, "stamina", -power, because("block"));
  gain(play, hero.id, "stamina", result.regained, because("cleanBlock"));
  if (result.winds) addCondition(play, hero.id, "winded");
  if (result.freeMove) {
    play.patch(hero.id, { freeMove: statOf(hero, "speed") });
    play.note("cleanDodge", { who: who(hero), spaces: statOf(hero, "speed") });
  }
  play.cause = blow.name;
  if (result.usesArmor) mark(play, hero.id, "armor", 1);
  wound(play, blow, result.damage, result.marked);
  for (const grant of reactions) {
    const targets = reactionTargets(play.table, hero, grant, blow.source ? [blow.source] : []);
    beginUse(play, hero, grant, targets, { effects: grant.ability.effects.filter((effect) => !isDefence(effect)) });
  }
}

/** X5: a hero with nothing to answer with, or with a standing answer, is not asked. */
export function takeHit(play: Play, hero: Hero, blow: Blow): void {
  const choices = hitChoices(play.table, hero, blow);
  const canAnswer =
    blow.amount > 0 && (choices.armor || choices.dodge + choices.blocks.length + choices.reactions.length > 0);
  if (!canAnswer || hero.standingAnswer === "take") return resolveHit(play, hero, blow, {}, choices);
  if (hero.standingAnswer === "ask")
    return play.ask({ kind: "hit", id: play.chance.id(), card: play.card, hero: hero.id, blow });
  const answer =
    hero.standingAnswer === "armor" ? { armor: choices.armor } : suggestAnswer(play.table, hero, blow, choices);
  resolveHit(play, hero, blow, answer, choices);
}

function answerRefusal(table: Table, hero: Hero, blow: Blow, answer: HitAnswer, choices: HitChoices): Refusal | null {
  const { dodge = 0, blocks = [], reactions = [] } = answer;
  if (dodge + blocks.length + reactions.length > 0 && has(hero, "winded")) return forbid("winded", "T5");
  if (dodge > choices.dodge)
    return choices.dodge === 0 ? forbid("cannotDodge", "X2") : forbid("dodgeTooMuch", "X2", { most: choices.dodge });
  if (blocks.some((id) => !choices.blocks.some((block) => block.id === id))) return forbid("cannotBlock", "X3");
  if (answer.armor && !choices.armor) return forbid(blow.direct ? "directDamage" : "noArmorSlot", "D3");
  const chosen = choices.reactions.filter(({ key }) => reactions.includes(key));
  const total = (pool: "hope" | "momentum"): number =>
    chosen.reduce((sum, { ability }) => sum + (ability.cost[pool] ?? 0), 0);
  if (chosen.length < reactions.length || total("hope") > hero.hope.value || total("momentum") > hero.momentum.value)
    return forbid("cannotReact", "X1");
  const need = previewHit(table, hero, blow, answer, choices).stamina;
  return need > hero.stamina.value ? forbid("needsStamina", "X3", { need, have: hero.stamina.value }) : null;
}

export function answerHit(table: Table, command: CommandOf<"answerHit">): Verdict {
  const wait = waitOf(table, command.wait, "hit");
  if (!wait) return ANSWERED;
  const hero = heroOf(table, wait.hero);
  if (!hero) return GONE;
  const choices = hitChoices(table, hero, wait.blow);
  return unless(answerRefusal(table, hero, wait.blow, command, choices), (play) => {
    play.answer(wait);
    resolveHit(play, hero, wait.blow, command, choices);
  });
}
