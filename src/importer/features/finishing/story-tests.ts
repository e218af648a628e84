/** Puts each test of the story where the rules can ask it (V9), or takes back what depends on it. */
import { granted } from "../held.ts";
import { type EffectInput, hasOneTarget, type Reading, type TestInput } from "../reading.ts";
import { MANY } from "../targeting/targets.ts";

const isStory = ({ kind }: TestInput): boolean => kind === "story";
const isOfOther = (test: TestInput): boolean => test.kind === "story" && test.of === "other";
const testsOf = (effect: EffectInput): TestInput[] => ("when" in effect && effect.when) || [];
const holdsStory = (value: unknown): boolean => JSON.stringify(value ?? null).includes('"kind":"story"');

/** A switch cannot say whom an attack is against, so what goes by that is offered with each attack. */
function forEachAttack(effect: EffectInput, name: string): EffectInput {
  const only = testsOf(effect);
  if (!only.some(isOfOther)) return effect;
  const offered = (kind: "beforeAttack" | "beforeDamage", does: EffectInput): EffectInput => ({
    ...granted(name, {
      kind: "passive",
      trigger: { kind },
      only,
      targets: { who: "cause", range: "veryFar" },
      effects: [does],
    }),
    said: effect.said,
  });
  if (effect.kind === "modify" && effect.stat === "damage")
    return offered("beforeDamage", { kind: "addDamage", amount: effect.amount });
  const isOnRoll =
    effect.kind === "modify"
      ? effect.stat === "attack"
      : effect.kind === "edge" && /own|attacks/.test(effect.rolls ?? "own");
  return isOnRoll
    ? offered("beforeAttack", Object.assign({}, effect, { to: "self", when: [], until: ["nextRoll"] }))
    : effect;
}

/** The GM picks those who fit, or is asked about each one in an area. */
function pickTargets(reading: Reading): void {
  const { targets, standing } = reading;
  const told = targets?.only?.filter(isStory) ?? [];
  if (!targets || told.length === 0) return;
  reading.targets = { ...targets, only: targets.only?.filter((test) => !isStory(test)) };
  if (standing) reading.only = [...reading.only, ...told];
  else if (targets.pick === "group")
    reading.effects = reading.effects.map((effect) =>
      effect.to === "self" ? effect : { ...effect, only: [...told, ...(effect.only ?? [])] },
    );
  else {
    const which = told.map((test) => ("text" in test ? test.text : "")).join(", ");
    Object.assign(reading.targets, { which }, targets.pick === "all" && { pick: "count", count: MANY });
  }
}

export function placeStoryTests(reading: Reading): void {
  pickTargets(reading);
  const isOwnPassive = reading.standing && !reading.targets;
  if (isOwnPassive) reading.effects = reading.effects.map((effect) => forEachAttack(effect, reading.name));
  // Only a passive has a switch, and what a condition brings is its bearer's doing, with no GM to ask.
  const isMisplaced = (effect: EffectInput): boolean =>
    testsOf(effect).some(isOwnPassive ? isOfOther : isStory) ||
    ("rules" in effect && holdsStory(effect.rules)) ||
    ((effect.kind === "ongoing" || effect.kind === "zone") && holdsStory(effect.effects)) ||
    (effect.kind === "grant" && !isOwnPassive && effect.to !== "self" && holdsStory(effect.ability));
  // Several targets who take one of two damages are not all wounded by the last.
  const isSplit =
    !hasOneTarget(reading) &&
    reading.effects.some(({ kind, only }) => kind === "damage" && only?.some((test) => isStory(test) && test.not)) &&
    reading.effects.some(({ on = "landed" }) => !["landed", "avoided", "always"].includes(on));
  if (reading.effects.some(isMisplaced) || isSplit || (reading.standing && reading.only.some(isOfOther)))
    Object.assign(reading, { effects: [], parts: [], undone: true });
}

/** "While Grown" is for the GM to say, if nothing in the stat block ever makes it so. */
export function askForStates(reading: Reading): void {
  const texts = [reading.words, ...(reading.owner.features ?? []).map(({ text }) => text)].join(" ");
  const isNeverGiven = (name: string): boolean =>
    /^\p{Lu}\p{Ll}+$/u.test(name) &&
    !/^(?:Flying|Dismounted)$/.test(name) &&
    texts.split(name).length === texts.split(`While ${name}`).length;
  reading.only = reading.only.map((test) =>
    test.kind === "status" &&
    test.of !== "other" &&
    !test.not &&
    reading.kind === "action" &&
    isNeverGiven(test.name ?? "")
      ? { kind: "story", text: `is ${test.name}` }
      : test,
  );
}

/** A feature that an earlier one grants holds only while that one says so, which is for the GM to keep track of. */
export function doubtGranted(reading: Reading): void {
  const { features = [] } = reading.owner;
  const earlier = features.slice(
    0,
    Math.max(
      0,
      features.findIndex(({ name }) => name === reading.name),
    ),
  );
  if (!earlier.some(({ text }) => /\bgains? the following (?:features|abilities):?\s*$/i.test(text))) return;
  Object.assign(reading, { undone: true, ...(reading.standing && { effects: [], parts: [] }) });
}
