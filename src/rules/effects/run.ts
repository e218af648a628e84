import { queueSpotlighted } from "../core/activation.ts";
import type { Play } from "../core/play.ts";
import { amendUse, endAttack } from "../core/uses.ts";
import type { Creature, Fighter } from "../model/creatures.ts";
import type { Effect, Gate } from "../model/effects.ts";
import type { Aim, Use } from "../model/flow.ts";
import { idsOf } from "../model/lists.ts";
import { approvalRefusal } from "../queries/approval.ts";
import { allOf, creatureOf, fighterOf, hpMarkedIn, pausedUseOf } from "../queries/lookup.ts";
import { allHold } from "../queries/predicates.ts";
import { isDown } from "../queries/stats.ts";
import { touchesGmThings } from "./approval.ts";
import { recipientKindOf, type RunContext } from "./define/definition.ts";
import { definitionOf } from "./registry.ts";
import { tellUsed } from "./used.ts";
import { work } from "./work/index.ts";
import { effectWorth } from "./worth.ts";
import { askStory } from "../core/judging.ts";
import { isStory } from "../model/predicates.ts";

const LEAST_MARKED = { wounded: 1, major: 2, severe: 3 };

function passes({ result, marked, armored = false }: Omit<Aim, "id">, gate: Gate): boolean {
  if (gate === "armored") return armored;
  if (gate === "always") return true;
  return gate === "landed" || gate === "avoided" ? result === gate : marked >= LEAST_MARKED[gate];
}

/** The targets that an effect reaches, or null if it does not happen. With no targets it goes by the roll alone. */
function reached({ table }: Play, use: Use, user: Creature, effect: Effect): Fighter[] | null {
  const holds = (other?: Creature): boolean =>
    allHold(
      effect.only,
      user,
      {
        creature: user.id,
        counter: use.counter,
        rolled: use.rolled,
        outcome: use.outcome,
        aims: use.aims,
        judged: use.judged ?? {},
      },
      { table, other },
    );
  const isThrough = (aim: Omit<Aim, "id">): boolean =>
    passes(aim, effect.on) || (effect.kind === "damage" && effect.half && aim.result === "avoided");
  if (use.aims.length === 0)
    return isThrough({ result: use.failed ? "avoided" : "landed", marked: 0 }) && holds() ? [] : null;
  const through = use.aims.filter((aim) => isThrough(aim) && holds(fighterOf(table, aim.id)));
  return through.length > 0 ? allOf(table, idsOf(through), fighterOf) : null;
}

/** F35: what an adversary no longer does once it has been defeated part of the way through. */
const needsToStand = (effect: Effect): boolean =>
  effect.kind === "followUp"
    ? effect.ability.effects.some(({ kind }) => kind === "attack")
    : effect.kind === "clear"
      ? effect.to === "self"
      : ["attack", "move", "pay", "invoke"].includes(effect.kind);

function runEffect(play: Play, use: Use, effect: Effect): void {
  const user = creatureOf(play.table, use.user);
  if (!user) return;
  if (use.stood && user.kind === "adversary" && isDown(user) && needsToStand(effect)) {
    if (effect.kind === "attack" || effect.kind === "pay") use.at = use.effects.length;
    return;
  }
  const { run, suits, isRoll } = definitionOf(effect);
  // A roll that finds nobody has no result for its owner to gain by. Only a chosen attack may be at an object (D4).
  if (
    use.aims.length === 0 &&
    user.kind !== "hero" &&
    (effect.kind === "attack" ? use.answers : effect.kind === "reactionRoll")
  )
    use.effects = use.effects.filter(({ to, on }, at) => at < use.at || to !== "self" || on === "always");
  const passing = reached(play, use, user, effect);
  if (!passing) {
    // The results of a roll that was not made befall nobody.
    if (isRoll) use.aims = use.aims.map((aim) => (passes(aim, effect.on) ? aim : { ...aim, result: "out" }));
    // What follows a further cost happens only if that was paid, and what follows a call only if it was made.
    if (effect.kind === "pay" || effect.kind === "call") use.at = use.effects.length;
    return;
  }
  // An item can be edited after its dice have fallen, and the roll must still be finished.
  if (approvalRefusal(play.table, user, use.ability) && touchesGmThings(effect))
    return play.note("unapprovedEffects", { name: use.name });
  const context: RunContext = {
    play,
    use,
    user,
    passing,
    recipients: (effect.to === "self" ? [user] : passing).filter(
      (each) => suits?.(effect, recipientKindOf(each)) ?? true,
    ),
    worthOn: (inner, recipient) =>
      effectWorth(inner, { ...use, dealt: hpMarkedIn(use, idsOf(passing)) }, user, recipient),
    changesIn: (effects) => effects.flatMap((inner) => definitionOf(inner).changes?.(inner, context) ?? []),
  };
  (run ?? work)(context, effect);
}

/** Asks the GM about the story, if the effect goes by that and would otherwise reach someone (V9). */
function waitsForStory(play: Play, use: Use, effect: Effect): boolean {
  const user = effect.only.some(isStory) && creatureOf(play.table, use.user);
  const passing = user && reached(play, use, user, { ...effect, only: effect.only.filter((test) => !isStory(test)) });
  return !!passing && askStory(play, use, effect.only.filter(isStory), idsOf(passing));
}

/** F5: a turn that is given in the middle of its owner's attack begins once that is over. */
function spotlightAfter(play: Play, use: Use): void {
  const interrupted = use.answers && pausedUseOf(play.table, use.user);
  const before = play.queued.length;
  queueSpotlighted(play, use);
  if (!interrupted) return;
  const steps = play.queued.splice(before);
  amendUse(play, interrupted.id, (each) => (each.afterwards = [...(each.afterwards ?? []), ...steps]));
}

/** Runs an ability's effects in order, and steps aside whenever one of them sets something else going. */
export function runUse(play: Play, paused: Use): void {
  const use = { ...paused };
  const { waits } = play.table.flow;
  for (let effect = use.effects[use.at]; effect; effect = use.effects[use.at]) {
    if (waitsForStory(play, use, effect)) return play.queue(use);
    use.at++;
    play.cause = use.name;
    runEffect(play, use, effect);
    if (play.queued.length > 0 || play.table.flow.waits !== waits) return play.queue(use);
  }
  if (use.attacking) endAttack(play, use);
  if (!use.isOption && !use.isTold) tellUsed(play, use);
  if (use.afterwards?.length) {
    for (const step of use.afterwards) play.queue(step);
    // It stays on the agenda meanwhile, since they may ask whom it attacked.
    return play.queue({ ...use, afterwards: undefined, isTold: true });
  }
  if (use.spotlitMost > 0) spotlightAfter(play, use);
}
