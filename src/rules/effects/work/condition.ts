import { dequal } from "dequal";
import { addCondition, followMaximums, removeCondition } from "../../core/conditions.ts";
import type { Play } from "../../core/play.ts";
import type { Creature } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Use } from "../../model/flow.ts";
import type { LastingChange, LastingEffect } from "../../model/lasting.ts";
import { grantOf } from "../../queries/abilities.ts";
import { conditionId, conditionLabel, isMirrored } from "../../queries/conditions.ts";
import { who } from "../../queries/labels.ts";
import { isProof } from "../../queries/lasting.ts";
import { pausedUseOf } from "../../queries/lookup.ts";
import { ableRecipients, type RunContext } from "../define/definition.ts";
import { lastingOf, sourceOfUse } from "../define/lasting.ts";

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

export function setCondition(context: RunContext, effect: EffectOf<"condition">): void {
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
}
