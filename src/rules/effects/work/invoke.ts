import { beginUse } from "../../core/uses.ts";
import type { EffectOf } from "../../model/effects.ts";
import { idsOf } from "../../model/lists.ts";
import { abilitiesOf } from "../../queries/abilities.ts";
import { reactionTargets } from "../../queries/reactions.ts";
import { firedKeyOf } from "../../queries/triggers.ts";
import { barredRefusal } from "../../queries/barred.ts";
import type { RunContext } from "../define/definition.ts";

export function invokeFeature({ play, use, user, passing }: RunContext, { name }: EffectOf<"invoke">): void {
  const grant = abilitiesOf(user).grants.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (!grant) return play.note("noFeature", { name }, { secret: true });
  if (barredRefusal(user, grant)) return play.note("featureBarred", { name: grant.name }, { secret: true });
  // Features that use each other would never stop.
  const key = `${user.id} uses ${grant.id}`;
  // One that has a trigger of its own does not answer the same action as well (F2).
  const keys = [key, firedKeyOf(user.id, grant.id)];
  if (play.table.flow.fired.some((each) => keys.includes(each))) return;
  play.flow.fired = [...play.table.flow.fired, ...keys];
  const { who, pick, count, which } = grant.ability.targets;
  const isAimed = who === "enemies" && (pick === "count" || !!which) && passing.length > 0;
  const cause = idsOf(passing);
  play.aside(() => {
    play.openCard(user, grant.name, grant.img);
    const targets = isAimed ? cause.slice(0, count) : reactionTargets(play.table, user, grant, cause);
    beginUse(play, user, grant, targets, { half: use.half });
  });
}
