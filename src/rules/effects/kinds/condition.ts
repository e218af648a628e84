import { dequal } from "dequal";
import * as v from "valibot";
import { addCondition, followMaximums, removeCondition } from "../../core/conditions.ts";
import type { Play } from "../../core/play.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Use } from "../../model/flow.ts";
import { type LastingChange, type LastingEffect, lastingFields } from "../../model/lasting.ts";
import { flag, shortText } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { grantOf } from "../../queries/abilities.ts";
import { conditionId, conditionLabel, has, isMirrored } from "../../queries/conditions.ts";
import { who } from "../../queries/labels.ts";
import { isProof } from "../../queries/lasting.ts";
import { pausedUseOf } from "../../queries/lookup.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { withLasting } from "../../text/lasting.ts";
import { conditionText } from "../../text/voice.ts";
import { ableRecipients, defineEffect } from "../define/definition.ts";
import { lastingOf, sourceOfUse, unusedLastingFields } from "../define/lasting.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  name: v.optional(shortText, "vulnerable"),
  remove: flag(),
  /** Whoever had it from the user loses it. */
  sole: flag(),
  /** What holds while it lasts. */
  rules: NESTED_EFFECTS,
  ...lastingFields(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    condition: typeof fields;
  }
}

/** A way out that is among a condition's own rules ends only the givings that have it (T15). */
function endedBy(bearer: Creature, status: string, { user, ability }: Use): (giving: LastingEffect) => boolean {
  const own = bearer.effects.find((each) => each.status === status && ability.startsWith(`${each.id}:`));
  // Paying its price may have ended that giving already.
  if (!own && ability.includes(":") && user === bearer.id && !grantOf(bearer, ability)) return () => false;
  const way = own?.changes[Number(ability.slice(own.id.length + 1))];
  return ({ changes }) => !way || changes.some((change) => dequal(change, way));
}

/** T10: the bearer is spared a rule that it is proof against, and loses a condition that the new rules are proof against. */
function afflict(
  play: Play,
  bearer: Creature,
  status: string,
  given: Partial<LastingEffect> & Pick<LastingEffect, "changes">,
): void {
  const isFree =
    given.changes.some((each) => each.kind === "quirk" && each.quirk === "restrained") && isProof(bearer, "restrained");
  const restrains = (each: LastingChange): boolean =>
    each.kind === "quirk" ? each.quirk === "restrained" : each.kind === "forbid" && each.action === "move";
  addCondition(
    play,
    bearer.id,
    status,
    isFree ? { ...given, changes: given.changes.filter((each) => !restrains(each)) } : given,
  );
  for (const each of given.changes)
    if (each.kind === "unaffected") removeCondition(play, bearer.id, conditionId(each.name));
}

/** Sets or removes a condition: one of the rules', or one with a name and rules of its own (T6). */
export const conditionEffect = defineEffect<"condition">({
  fields,
  editor: {
    group: "control",
    labels: { difficulty: "escapeDifficulty" },
    unused: (effect, placement) =>
      effect.remove
        ? ["sole", "rules", "when", "until", "rounds", "difficulty", "release"]
        : [...unusedLastingFields(effect, placement), effect.rules.length === 0 && "when"],
  },
  run(context, effect) {
    const { play } = context;
    const status = conditionId(effect.name);
    // A condition that mirrors a track comes and goes with the track alone.
    if (isMirrored(status)) return;
    // What an adversary gains in answer to its own attack is not used up by that attack (F27).
    const answered = context.user.kind !== "hero" && /^attack(?!ed)/.test(context.use.answers ?? "");
    const use = (answered && pausedUseOf(play.table, context.user.id)) || context.use;
    const source = { ...sourceOfUse(context), use: use.id };
    const given = { ...lastingOf(effect), source, changes: context.changesIn(effect.rules) };
    if (effect.sole && !effect.remove)
      for (const other of Object.values(play.table.creatures))
        if (!context.recipients.includes(other))
          removeCondition(play, other.id, status, (giving) => giving.source.creature === context.user.id);
    for (const recipient of ableRecipients(context)) {
      const { id } = recipient;
      if (effect.remove) removeCondition(play, id, status, endedBy(recipient, status, context.use));
      else if (isProof(recipient, status))
        play.note("unaffected", { who: who(recipient), condition: conditionLabel(status) });
      else afflict(play, recipient, status, given);
      followMaximums(play, id);
    }
  },
  clause(effect, telling) {
    const clause = predicate(telling, effect.remove ? "noLonger" : "condition", {
      name: conditionText(telling.voice, effect.name),
    });
    const rules = effect.rules.length > 0 && telling.inner(effect.rules, "condition");
    const lasting = noted(telling, withLasting(telling, clause, effect), effect.sole && "sole");
    return noted(telling, lasting, rules && "rules", { rules: rules || "" });
  },
  worth(effect, { recipient, worthOf }) {
    const changesNothing = recipient && has(recipient, conditionId(effect.name)) !== effect.remove;
    return changesNothing ? 0 : Math.max(WORTH.condition, worthOf(effect.rules));
  },
});
