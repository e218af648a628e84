/** Rules that happen to their bearer again and again: "must mark a Stress when they roll with Fear". */
import type { Outcome } from "../../../rules/index.ts";
import { granted } from "../held.ts";
import {
  applyFirst,
  type TestInput,
  blankReading,
  type EffectInput,
  patternOf,
  type Phrase,
  type Reading,
  type Sentence,
  type Side,
  type TriggerInput,
} from "../reading.ts";
import { amountOf, DICE, HP, SELF } from "../words.ts";
import { HOW_ROLLED, outcomesIn } from "../triggers/trigger-parts.ts";
import { TRIGGERS } from "../triggers/triggers.ts";

const EACH_TIME = "(?:when(?:ever)?|(?:each|every|any) time|before|after)";
const THEY = "(?:they|it|(?:the|that) (?:target|creature|PC))";
const DOES = "(?<does>(?:must |also |takes? |marks? |loses? |you gain ).+?)";

type Occasion = TriggerInput | "acts" | "rolls" | "rollsFear" | "turnStarts" | "turnEnds";
const rolling = (...outcomes: Outcome[]): Occasion => ({ kind: "heroRoll", own: true, outcomes });
const paying = (price: "hp" | "stress" | "armor" | "hope"): Occasion => ({ kind: "heroPays", own: true, price });

const OCCASIONS: [string, Occasion][] = [
  ["rolls? with Fear", "rollsFear"],
  ["rolls? with Hope", rolling("critical", "successHope", "failureHope")],
  ["(?:rolls? a failure|fails?) with Fear", rolling("failureFear")],
  ["(?:rolls? a success|succeeds?) with Fear", rolling("successFear")],
  ["fails?(?: on)? an? (?:action )?roll", rolling("failureHope", "failureFear")],
  ["takes? the spotlight|(?:is|are) spotlighted|starts? their (?:turn|spotlight)", "turnStarts"],
  ["ends? their (?:turn|spotlight)", "turnEnds"],
  ["(?:makes?|attempts?) an action roll|make action rolls", "rolls"],
  ["takes? an action|acts?", "acts"],
  ["attacks?|makes? an attack(?: roll)?", { kind: "attacks" }],
  ["spends? (?:a )?Hope", paying("hope")],
  [`marks? (?:an? |any )?${HP}`, paying("hp")],
  ["marks? an Armor Slot", paying("armor")],
  ["takes? physical damage", { kind: "takesDamage", types: ["physical"] }],
  ["takes? magic damage", { kind: "takesDamage", types: ["magic"] }],
  ["takes? damage", { kind: "takesDamage" }],
];
const OCCASION = `(?<occasion>${OCCASIONS.map(([source]) => source).join("|")})`;
const MATCHERS = OCCASIONS.map(([source, occasion]) => [new RegExp(`^(?:${source})$`, "i"), occasion] as const);

/** An adversary makes no Action Roll, and pays nothing as a hero does. */
const OF_FOES: Partial<Record<string, Occasion>> = {
  acts: "turnStarts",
  rolls: "turnStarts",
  turnStarts: "turnStarts",
  turnEnds: "turnEnds",
};

function occasionFor(isFoe: boolean, words: string): Occasion | undefined {
  const at = MATCHERS.find(([pattern]) => pattern.test(words))?.[1];
  if (!isFoe || !at) return at;
  if (typeof at === "string") return OF_FOES[at];
  if (at.kind === "heroPays") return at.price === "hp" ? { kind: "takesDamage", outright: true } : undefined;
  return at.kind === "heroRoll" ? undefined : at;
}

/** Who has the rule: `name` is its condition, if it is one's. */
interface Bearer {
  name: string;
  isOwner: boolean;
  isFoe: boolean;
}

const OWNERS_DOING: string[] = ["forcedMove", "attack", "summon", "spotlight", "swap"];

/** The bearer carries these out, so they can do nothing to the owner, unless that is who it is. */
export const staysWithBearer = (effects: EffectInput[]): boolean =>
  effects.every((effect) =>
    effect.to === "self" ? effect.kind === "gain" && effect.pool === "fear" : !OWNERS_DOING.includes(effect.kind),
  );

function on(
  reading: Reading,
  { isOwner, isFoe }: Bearer,
  words: string,
  effects: EffectInput[] | null,
): EffectInput[] | null {
  const at = occasionFor(isFoe, words);
  if (!at || !effects || !(isOwner || staysWithBearer(effects))) return null;
  if (typeof at === "string") return [{ kind: "ongoing", at, effects }];
  return [granted(reading.name, { kind: "passive", trigger: at, targets: { who: "self" }, effects })];
}

/** Reads words about a bearer as any clauses are read. It is handed in, since some clauses hold such rules. */
export type InnerReader = (outer: Reading, words: Sentence) => EffectInput[] | null;

/** `name` is the condition that they are the rules of, and `to` is who has them. */
export function recurring(
  reading: Reading,
  read: InnerReader,
  name = "",
  to: Side = "targets",
): Phrase<EffectInput[]>[] {
  const bearer = { name, isOwner: to === "self", isFoe: to === "self" || reading.targets?.who === "allies" };
  // An adversary's "target" is whoever it attacks, and not itself.
  const effectsOf = (does?: Sentence) =>
    does && !(bearer.isFoe && /target|attacker|PC/.test(does.masked)) ? read(reading, does) : null;
  return PATTERNS.map(([pattern, make]) => [
    pattern,
    (groups, { does, event }) => make(reading, bearer, groups, effectsOf(does), event),
  ]);
}

type Make = (
  reading: Reading,
  bearer: Bearer,
  groups: Partial<Record<string, string>>,
  effects: EffectInput[] | null,
  event: Sentence | undefined,
) => EffectInput[] | null;
const pattern = (source: string, make: Make): [RegExp, Make] => [patternOf(source), make];

const hasIt = (name: string): TestInput[] => [{ kind: "status", of: "other", name, fromHolder: true }];

const PATTERNS = [
  pattern(
    `${SELF} (?:has|gains) advantage on (?:attacks|attack rolls)(?: made)? against (?:them|th(?:e|at) (?:target|PC))`,
    (_, { name, isOwner }) =>
      name && !isOwner ? [{ kind: "edge", to: "self", rolls: "attacks", when: hasIt(name) }] : null,
  ),
  // A hero cannot add to a blow, so its dealers do.
  pattern(
    `takes? an (?:extra|additional) (?<amount>${DICE}) damage from (?:(?<own>${SELF}(?:'s? attacks)?)|(?:all )?(?:(?<blows>attacks)|sources))`,
    (reading, { name, isFoe }, { own, blows, amount }) => {
      if (!name || isFoe) return null;
      const more = { kind: "addDamage", amount: amountOf(amount) } as const;
      const targets = { who: "cause", range: "veryFar" } as const;
      const ofAllies = granted(reading.name, {
        kind: "passive",
        trigger: { kind: "allyDealsDamage", attack: !!blows },
        only: hasIt(name),
        targets,
        effects: [more],
      });
      return [
        { kind: "modify", to: "self", stat: "damage", amount: more.amount, when: hasIt(name) },
        ...(own ? [] : [{ ...ofAllies, to: "self" as const }]),
      ];
    },
  ),
  // This one waits for the owner, so it is the owner who holds it.
  pattern(`${DOES} ${EACH_TIME} (?<event>${SELF} .+)$`, (reading, { name, isOwner }, _, effects, event) => {
    const inner = blankReading({ ...reading, kind: "passive" });
    if (!event || !name || isOwner || !effects || applyFirst(TRIGGERS, inner, event, 0) !== event.masked.length)
      return null;
    const targets = { pick: "all" as const, range: "veryFar" as const, only: hasIt(name) };
    const { trigger, cost } = inner;
    const ability = granted(reading.name, { kind: "passive", trigger, only: inner.only, targets, effects });
    return cost.usesPerScene ? null : [{ ...ability, to: "self" }];
  }),
  pattern(`${DOES} ${EACH_TIME} (?:an?|any) PC ${HOW_ROLLED}`, (reading, bearer, { outcome }, effects) => {
    const trigger: TriggerInput = { kind: "heroRoll", outcomes: outcomesIn(outcome) };
    return effects && staysWithBearer(effects) && !bearer.isFoe
      ? [granted(reading.name, { kind: "passive", trigger, targets: { who: "self" }, effects })]
      : null;
  }),
  pattern(`${DOES} on (?:each|every|a) roll with Fear`, (reading, bearer, __, effects) =>
    on(reading, bearer, "roll with Fear", effects),
  ),
  pattern(`must roll an? (?<die>d\\d+) ${EACH_TIME} ${THEY} ${OCCASION}`, (reading, bearer, { die, occasion = "" }) =>
    on(reading, bearer, occasion, [{ kind: "roll", amount: `1${die}` }]),
  ),
  pattern(
    "(?<does>must mark \\w+ Stress) to (?<occasion>make an action roll|make action rolls|act|attack|make an attack)",
    (reading, bearer, { occasion = "" }, effects) => on(reading, bearer, occasion, effects),
  ),
  pattern(
    "must spend a Hope (?:to|before (?:they )?)(?:(?<rolls> ?mak(?:e|ing) an action roll)| ?act(?:ing)?)",
    (reading, bearer, { rolls }) => [
      ...(on(reading, bearer, rolls ? "make action rolls" : "act", [{ kind: "lose" }]) ?? []),
      { kind: "forbid", action: rolls ? "roll" : "act", when: [{ kind: "holds", not: true }] },
    ],
  ),
  pattern(
    `${DOES} ${EACH_TIME} ${THEY} (?:next )?${OCCASION},? (?:and )?then clears? th(?:e|is) condition`,
    (reading, bearer, { occasion = "" }, effects) =>
      bearer.name && effects
        ? on(reading, bearer, occasion, [...effects, { kind: "condition", name: bearer.name, remove: true }])
        : null,
  ),
  pattern(
    `${DOES} ${EACH_TIME} ${THEY} ${OCCASION}(?=$|,| and | but )`,
    (reading, bearer, { occasion = "" }, effects) => on(reading, bearer, occasion, effects),
  ),
  pattern(
    `${EACH_TIME} ${THEY} ${OCCASION},? (?:(?<who>${THEY}) )?(?!they |th(?:e|at) |deal)(?<does>.+)$`,
    (reading, bearer, { occasion = "", who = "" }, effects) =>
      // After an attack, "the target" is its target.
      /attack/.test(occasion) && /^th(?:e|at) /.test(who) ? null : on(reading, bearer, occasion, effects),
  ),
];
