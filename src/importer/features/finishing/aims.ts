/** Settles whom a feature reaches, and where its owner goes. */
import { amendAll, type EffectInput, lastOf, type Reading } from "../reading.ts";
import { MANY } from "../targeting/targets.ts";
import { rangeOf } from "../words.ts";

/** "All other PCs" are a follow-up to the one who set the feature off (F26). */
export function spareCause(reading: Reading): void {
  const { sparesCause, targets, effects, style } = reading;
  if (!sparesCause || !targets || effects.length === 0) return;
  reading.targets = { who: "cause", range: "veryFar" };
  reading.effects = [{ kind: "followUp", others: true, ability: { targets, effects, style }, said: effects[0]?.said }];
}

/** An attack that deals the usual damage is known by that to be the standard one. */
export function nameStandardOnce(reading: Reading): void {
  if (!reading.effects.some((effect) => effect.kind === "damage" && !effect.amount)) return;
  reading.effects = reading.effects.map((effect) =>
    effect.kind === "attack" ? { ...effect, standard: undefined } : effect,
  );
}

/** One who leaps to the point of a group makes for that point, and not for somebody near it (F21). */
export function leapToPoint(reading: Reading): void {
  const { targets, effects } = reading;
  const [first, ...rest] = effects;
  if (targets?.pick !== "group" || (targets.shape ?? "burst") !== "burst") return;
  if (first?.kind === "forcedMove" && first.to === "self" && first.direction === "toward")
    reading.effects = [{ ...first, fromCentre: true }, ...rest];
}

/** What the owner does beside an area, with no roll, happens even if nobody is in it. */
export function standAlone(reading: Reading): void {
  const { targets, effects } = reading;
  if (targets?.pick !== "all" || effects.some(({ kind }) => kind === "attack" || kind === "reactionRoll")) return;
  const isOwn = (effect: EffectInput): boolean =>
    effect.to === "self" &&
    (effect.on ?? "landed") === "landed" &&
    ["gain", "clear", "mark", "modify", "condition"].includes(effect.kind) &&
    !effect.only?.length &&
    !("each" in effect && effect.each) &&
    !("amount" in effect && String(effect.amount).includes("@reached"));
  if (reading.trigger)
    reading.effects = effects.map((effect) => (isOwn(effect) ? { ...effect, on: "always" } : effect));
}

/** An environment has no token to measure from, so the GM says who is within its range (V7). */
export function pickNearby(reading: Reading): void {
  const { targets, owner, standing, masked } = reading;
  if (owner.attack || standing || targets?.pick !== "all" || targets.range === "veryFar") return;
  const ranges = [...masked.matchAll(/within ((?:very )?\w+) range/gi)];
  const [which] = ranges.find(([, range]) => rangeOf(range) === targets.range) ?? ranges[0] ?? [];
  if (which) reading.targets = { ...targets, pick: "count", count: MANY, range: "veryFar", which };
}

/** One that is said to fly, or to gain something while it does, rises to reach its targets (T14). */
export function letFly(reading: Reading): void {
  const { standing, targets, effects, masked } = reading;
  const isTold = /\bcan (?:fly|support flight)\b|^While (?:(?:flying|airborne), §|§ is (?:flying|airborne),)/i.test(
    masked.replace(/§+/g, "§"),
  );
  if (standing && !targets && isTold && !effects.some((each) => each.kind === "quirk" && each.quirk === "flies"))
    effects.push({ kind: "quirk", quirk: "flies" });
}

/** One who is caught as they leave has by then finished their move, so the GM must put them back. */
export function doubtCatching(reading: Reading): void {
  const { trigger, masked } = reading;
  if (trigger?.kind === "approached" && trigger.leaves && /Restrained|can't move|\bstop/i.test(masked))
    reading.undone = true;
}

/** A token would be left where it should not be: that of one who is inside it, or its own as it falls. */
export function doubtUnmoved(reading: Reading): void {
  const moves = reading.effects.some(({ kind, to }) => kind === "move" || (kind === "forcedMove" && to === "self"));
  reading.undone ||= moves && /\binside (?:them|it)\b/i.test(reading.masked);
  reading.undone ||= /(?:they|it|§) (?:falls?|drops?|plummets?) (?:from|out of) the (?:sky|air)\b/i.test(
    reading.masked,
  );
}

/** One that flies at its target can go up to them. */
export function flyThere(reading: Reading): void {
  const isAtFlier = reading.only.some((test) => test.kind === "flying" && test.of === "other" && !test.not);
  if (!(isAtFlier || /\b(?:fly|flies|swoops?|soars?) (?:§+ )?(?:up to|(?:in)?to) /i.test(reading.masked))) return;
  amendAll(reading, "forcedMove", ({ to }) => (to === "self" ? { flies: true } : null));
}

/** What it does to one whom it holds is melee, though the text gives no range (D5). */
export function strikeTheHeld(reading: Reading): void {
  const { targets, masked, owner } = reading;
  const isHeld =
    targets?.having === "restrained" ||
    targets?.only?.some((test) => (test.kind === "status" && test.fromHolder) || test.kind === "tokens");
  const isBodily = reading.effects.some(
    (each) => each.kind === "damage" && (targets?.having || !each.types?.includes("magic")),
  );
  if (!isHeld || !isBodily || !owner.attack || targets?.range !== "veryFar" || /\brange\b/i.test(masked)) return;
  reading.style ??= "melee";
  // Anyone may have Restrained them, and anywhere.
  if (targets.having) reading.targets = { ...targets, range: "standard" };
}

/** One who is held inside it is brought to it. */
export function drawIn(reading: Reading): void {
  const at = reading.effects.findIndex((each) => each.kind === "condition" && each.to !== "self");
  const held = reading.effects[at];
  const isInside = /\bRestrained (?:within|inside) §|\b(?:swallow|engulf|envelop)s? (?:the target|them)\b/i.test(
    reading.masked,
  );
  if (
    !held ||
    !isInside ||
    !reading.owner.attack ||
    reading.targets?.range === "melee" ||
    lastOf(reading, "forcedMove")
  )
    return;
  const { on, only, said } = held;
  reading.effects.splice(at, 0, { kind: "forcedMove", direction: "toward", range: "melee", on, only, said });
}
