import { abilityWith } from "../../model/ability.ts";
import { lastingFields } from "../../model/lasting.ts";
import { sumOf } from "../../model/lists.ts";
import { oneOf } from "../../model/schema-parts.ts";
import { triggerFrom } from "../../model/triggers.ts";
import { isWithFear, OUTCOMES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { predicate } from "../../text/clauses.ts";
import { defineLasting, fixedAmount } from "../define/lasting.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  at: oneOf(["turnStarts", "turnEnds", "acts", "rolls", "rollsFear"], "turnStarts"),
  effects: NESTED_EFFECTS,
  ...lastingFields("sceneEnds"),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    ongoing: typeof fields;
  }
}

const TURNS_EXPECTED = 2;

/** Effects that the recipient suffers, or enjoys, in each of its turns or with each of its rolls. */
export const ongoingEffect = defineLasting<"ongoing">({
  fields,
  editor: { group: "harm" },
  changes({ at, effects }, context) {
    // Its amounts name the numbers of who caused it, and not of who suffers it.
    const fixed = effects.map((effect) =>
      "amount" in effect && effect.amount !== null
        ? { ...effect, amount: fixedAmount(context, effect.amount) }
        : effect,
    );
    const outcomes = OUTCOMES.filter((outcome) => at === "rollsFear" && isWithFear(outcome));
    const trigger = triggerFrom(
      at === "rolls" || at === "rollsFear" ? { kind: "heroRoll", own: true, outcomes } : { kind: at },
    );
    const ability = abilityWith({ kind: "passive", trigger, targets: { who: "self" } }, fixed);
    return [{ kind: "grant", name: "", ability }];
  },
  clause: ({ at, effects }, telling) =>
    predicate(telling, `ongoing.${at}`, { text: telling.inner(effects, "ability") }),
  worth({ effects, until }, { amount, worthOf }) {
    const damage = sumOf(effects.map((effect) => (effect.kind === "damage" ? amount(effect.amount ?? "0") : 0)));
    return (until.includes("turnEnds") ? 1 : TURNS_EXPECTED) * (damage * WORTH.damage + worthOf(effects));
  },
});
