import { dequal } from "dequal";
import { amendBlows } from "../../core/damage.ts";
import { raised, rebased } from "../../core/reworking.ts";
import { type EffectContext, rollAmount } from "../../core/uses.ts";
import type { EffectOf } from "../../model/effects.ts";
import { grantOf } from "../../queries/abilities.ts";
import { formulaFor } from "../../queries/base-stats.ts";
import { thresholdScopeOf } from "../../queries/damage.ts";
import { fighterOf, useOf } from "../../queries/lookup.ts";
import { totalOf } from "../../queries/terms.ts";
import { comesBeforeDamage, termOfChange } from "../kinds/add-damage.ts";

export function changeDamage(context: EffectContext, effect: EffectOf<"addDamage">): void {
  const { play, use, user, passing } = context;
  if (!comesBeforeDamage(use.answers, user.kind === "hero")) return;
  const formula = formulaFor(user, effect.amount, use);
  const amount = effect.change === "add" || effect.change === "replace" ? rollAmount(play, formula, use.name) : 0;
  const isAimed = use.answers !== "incomingDamage" && grantOf(user, use.ability)?.ability.targets.who === "cause";
  let told = amount;
  const changed = amendBlows(play, (blow) => {
    if (use.answers === "incomingDamage" && blow.target !== user.id) return blow;
    if (blow.target !== (use.threatened ?? blow.target)) return blow;
    if (isAimed && !passing.some(({ id }) => id === blow.target)) return blow;
    if (effect.change === "direct") return { ...blow, direct: true };
    if (effect.change === "lighter") return { ...blow, lighter: (blow.lighter ?? 0) + 1 };
    const own = formulaFor(user, effect.amount, { ...use, ...thresholdScopeOf(fighterOf(play.table, blow.target)) });
    told = amount + own.flat - formula.flat;
    const term = { ...termOfChange(use.name, effect, own), ...(own.dice.length > 0 && { rolled: told }) };
    // Copies of one feature double a blow once (T8).
    if (
      effect.change === "double" &&
      blow.terms.some(({ name, step }) => step === term.step && dequal(name, term.name))
    )
      return blow;
    const dealing = useOf(play.table, blow.use);
    const isOfRoll = use.answers === "beforeDamage" || use.answers === "allyDealsDamage";
    if (isOfRoll && effect.change === "add") return raised(blow, term, dealing);
    // Damage that is replaced by none leaves nothing to add to.
    if (effect.change !== "replace" || use.answers !== "beforeDamage" || term.amount === "0")
      return { ...blow, amount: totalOf([term], () => told, blow.amount), terms: [...blow.terms, term] };
    const replaced = rebased(blow, { ...term, step: "add" }, dealing);
    told = replaced.amount;
    return replaced;
  });
  if (changed) play.note(`damage.${effect.change}`, { name: use.name, amount: told });
}
