import type { Hero } from "../model/creatures.ts";
import type { Term } from "../model/damage.ts";
import type { Blow } from "../model/flow.ts";
import type { Formula } from "../model/formula.ts";
import type { Table } from "../model/table.ts";
import { ANYTHING } from "../queries/currency.ts";
import { isDefence } from "../queries/defences.ts";
import {
  answeredWith,
  type HitAnswer,
  hitChoices,
  type HitChoices,
  isArmorOnly,
  previewHit,
  suggestAnswer,
} from "../queries/hit-choices.ts";
import { because, who } from "../queries/labels.ts";
import { reactionTargets } from "../queries/reactions.ts";
import { statOf } from "../queries/stats.ts";
import { addCondition } from "./conditions.ts";
import { payReaction } from "./costs.ts";
import { gain, mark } from "./gauges.ts";
import type { Play } from "./play.ts";
import { fire } from "./firing.ts";
import { amendAim, beginUse, rollAmount } from "./uses.ts";
import { wound } from "./wounds.ts";

export function resolveHit(play: Play, hero: Hero, blow: Blow, answer: HitAnswer, choices: HitChoices): void {
  const roll = (formula: Formula, { name }: Term): number => rollAmount(play, formula, name);
  const result = previewHit(play.table, hero, blow, answer, choices, roll);
  const reactions = answeredWith(choices, answer);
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
  if (result.usesArmor) {
    mark(play, hero.id, "armor", 1);
    amendAim(play, blow.use, hero.id, { armored: true });
  }
  wound(play, { ...blow, terms: result.terms }, result.damage, result.marked);
  const used = { dodge: !!answer.dodge, block: !!answer.blocks?.length };
  fire(
    play,
    hero,
    "defends",
    blow.source ? [blow.source] : [],
    ({ by, whole }) => (by ? used[by] : used.dodge || used.block) && (!whole || result.damage === 0),
    blow.amount,
  );
  for (const grant of reactions) {
    const targets = reactionTargets(play.table, hero, grant, blow.source ? [blow.source] : []);
    beginUse(play, hero, grant, targets, {
      effects: grant.ability.effects.filter((effect) => !isDefence(effect)),
      damage: result.damage,
      answers: "incomingDamage",
    });
  }
}

/** The answer that a hero gives unasked, or null if there is a choice to make (X5). */
function standingAnswerOf(table: Table, hero: Hero, blow: Blow, choices: HitChoices): HitAnswer | null {
  const { standingAnswer, armorAnswer } = hero;
  const canAnswer =
    blow.amount > 0 && (choices.armor || choices.dodge + choices.blocks.length + choices.reactions.length > 0);
  if (!canAnswer || standingAnswer === "take") return {};
  if (standingAnswer === "armor") return { armor: choices.armor };
  if (standingAnswer === "best") return suggestAnswer(table, hero, blow, choices);
  if (armorAnswer === "ask" || !isArmorOnly(table, hero, blow, choices)) return null;
  if (!choices.armor) return {};
  return armorAnswer === "once" ? null : { armor: armorAnswer === "use" };
}

export function takeHit(play: Play, hero: Hero, blow: Blow): void {
  const choices = hitChoices(play.table, hero, blow);
  const answer = standingAnswerOf(play.table, hero, blow, choices);
  if (answer) resolveHit(play, hero, blow, answer, choices);
  else play.ask({ kind: "hit", id: play.chance.id(), card: play.card, hero: hero.id, blow });
}
