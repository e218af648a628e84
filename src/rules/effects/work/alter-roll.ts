import { throwDuality } from "../../core/action-roll.ts";
import { rollPowerDice } from "../../core/hero-rolls.ts";
import { Play } from "../../core/play.ts";
import { amountOf, type EffectContext } from "../../core/uses.ts";
import type { Hero } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Fall, Throw } from "../../model/flow.ts";
import { TUNING } from "../../model/tuning.ts";
import { heldRollOf, wouldAlter } from "../../queries/hero-rolls.ts";
import { who } from "../../queries/labels.ts";
import { heroOf } from "../../queries/lookup.ts";
import { comesBefore } from "../kinds/alter-roll.ts";

type Alteration = EffectOf<"alterRoll">;

function hindered(context: EffectContext, hero: Hero, held: Throw, { change, amount }: Alteration): Throw {
  const { play } = context;
  const { dice } = held;
  if (change === "disadvantage") {
    play.note(held.hindered < 0 ? "rollHindered" : "rollLevelled", { who: who(hero) });
    return { ...held, dice: { ...dice, edge: held.hindered } };
  }
  const points = amountOf(context, amount);
  if ("trait" in dice) {
    play.note("rollLowered", { who: who(hero), count: points });
    return { ...held, dice: { ...dice, modifier: dice.modifier - points } };
  }
  // A Power Roll has no total and meets no Difficulty (P8).
  const count = Math.ceil(points / TUNING.penaltyPerDie);
  play.note("rollLosesDice", { who: who(hero), count });
  return { ...held, dice: { ...dice, dice: dice.dice - count } };
}

function rolledAgain(play: Play, hero: Hero, held: Fall, { change }: Alteration): Fall {
  const { roll, judge } = held;
  play.note(`rollsAgain.${change}`, { who: who(hero) });
  if (roll.kind === "powerRoll")
    return { ...held, roll: { ...roll, faces: rollPowerDice(play, roll.faces.length, true) } };
  const { hope, fear, total, thrown } = roll;
  if (!thrown) return held;
  const extra = Math.abs(total - hope - fear - thrown.modifier);
  const kept = change === "reroll" ? {} : change === "hopeDie" ? { fear, extra } : { hope, extra };
  const fresh = { ...roll, ...throwDuality(play, hero, thrown, false, kept), id: play.chance.id() };
  // The GM's word was on the old total.
  return { ...held, roll: fresh, judge: typeof judge === "boolean" ? null : judge };
}

function altered(context: EffectContext, hero: Hero, held: Throw | Fall, effect: Alteration): Throw | Fall {
  if (held.step === "throw") return hindered(context, hero, held, effect);
  const { play } = context;
  // The dice are the hero's, even where an unseen creature has a card of its own.
  play.card = held.card;
  if (effect.change !== "withFear") return rolledAgain(play, hero, held, effect);
  play.note("rollTurned", { who: who(hero) });
  return { ...held, roll: { ...held.roll, turned: true } };
}

export function alterRoll(context: EffectContext, effect: EffectOf<"alterRoll">): void {
  const { play, use } = context;
  const [hero, held] = [heroOf(play.table, use.roller), heldRollOf(play.table, use.roller)];
  if (!hero || !held || (held.step === "throw") !== comesBefore(effect) || !wouldAlter(play.table, held, effect))
    return;
  play.aside(() => {
    const changed = altered(context, hero, held, effect);
    play.flow.agenda = play.table.flow.agenda.map((step) => (step === held ? changed : step));
  });
}
