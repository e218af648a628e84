/** "While Poisoned, …": the rules of a condition that the feature has just set. */
import { innerEffectsOf } from "./clauses.ts";
import { endConditions } from "./endings.ts";
import { AGAINST, edgeAgainst, granted, holdsIn } from "./holds.ts";
import {
  amendAll,
  type EffectInput,
  lastOf,
  type Phrase,
  phrase,
  type Pieces,
  type Reading,
  rule,
  type Rule,
  type Sentence,
  type TriggerInput,
} from "./reading.ts";
import { SELF, STATE } from "./words.ts";

const BEARER = `(?:they|it|${SELF}|(?:the|an?|that) (?:target|PC|creature))`;
const EACH_TIME = "(?:when(?:ever)?|(?:each|every|any) time|before)";
const OCCASIONS =
  "(?:they|it) (?:(?<fear>rolls? with Fear)|(?<turn>takes? the spotlight|(?:is|are) spotlighted)|(?:makes?|attempts?) an action roll|make action rolls|takes? an action|acts?)";

const DOES = "(?<does>(?:must |takes? |marks? |loses? ).+?)";

/** Rules that happen again and again. Their effects are read as any others are. */
const recurring = (reading: Reading, name = ""): Phrase<EffectInput[]>[] => [
  // This one waits for the owner, so it is the owner who holds it.
  phrase(`${DOES} ${EACH_TIME} ${SELF} (?:is spotlighted|takes the spotlight)`, (_, { does }) => {
    const effects = does && innerEffectsOf(reading, does);
    const only = [{ kind: "status" as const, of: "other" as const, name, fromHolder: true }];
    const targets = { pick: "all" as const, range: "veryFar" as const, only };
    return effects
      ? [
          {
            ...granted(reading.name, { kind: "passive", trigger: { kind: "activated" }, targets, effects }),
            to: "self",
          },
        ]
      : null;
  }),
  phrase(`${DOES} on (?:each|every) roll with Fear`, (_, { does }) => {
    const effects = does && innerEffectsOf(reading, does);
    return effects ? [{ kind: "ongoing", at: "rollsFear", effects }] : null;
  }),
  phrase(`${DOES} ${EACH_TIME} they fail an? (?:action )?roll`, (_, { does }) => {
    const effects = does && innerEffectsOf(reading, does);
    const trigger: TriggerInput = { kind: "heroRoll", own: true, outcomes: ["failureHope", "failureFear"] };
    return effects ? [granted(reading.name, { kind: "passive", trigger, targets: { who: "self" }, effects })] : null;
  }),
  phrase(`must roll an? (?<die>d\\d+) ${EACH_TIME} ${OCCASIONS}`, ({ die, fear, turn }) => [
    { kind: "ongoing", at: occasionOf(fear, turn), effects: [{ kind: "roll", amount: `1${die}` }] },
  ]),
  phrase(`${DOES} ${EACH_TIME} ${OCCASIONS}`, ({ fear, turn }, { does }) => {
    const effects = does && innerEffectsOf(reading, does);
    return effects ? [{ kind: "ongoing", at: occasionOf(fear, turn), effects }] : null;
  }),
];

const occasionOf = (fear?: string, turn?: string) => (fear ? "rollsFear" : turn ? "turnStarts" : "rolls");

const isCalled = (name: string | undefined, written: string): boolean => name?.toLowerCase() === written.toLowerCase();

/** With no name, it is the last condition that was set. */
function addRules(reading: Reading, written: string | undefined, rules: EffectInput[] | null): boolean {
  const last = reading.effects.findLast((effect) => effect.kind === "condition");
  const name = written ?? last?.name ?? "";
  // An amount is fixed when a condition begins, so one that counts something would stop counting.
  if (rules?.some((rule) => rule.kind === "modify" && String(rule.amount).includes("*@"))) return false;
  // A condition's rules all hold together, so none can have tests of its own.
  if (!rules || rules.some((rule) => "when" in rule && rule.when?.length)) return false;
  const own = rules.filter(({ to }) => to !== "self");
  const isSet = amendAll(reading, "condition", (effect) =>
    isCalled(effect.name, name) ? { rules: [...(effect.rules ?? []), ...own] } : null,
  );
  reading.effects.push(...rules.filter((rule) => !own.includes(rule)).map((rule) => ({ ...rule, on: last?.on })));
  return isSet;
}

function meanwhile(reading: Reading, name: string | undefined, { who, held, way }: Pieces): boolean {
  // "While Taunted, the Heron has advantage" is no rule for one whom the Heron has taunted.
  const isOfOwner = /^(?:all )?(?:attack[\w ]* against )?§/.test((who ?? held)?.masked ?? "");
  if (isOfOwner && lastOf(reading, "condition")?.to !== "self") return false;
  return (
    addRules(reading, name, held ? holdsIn(held, recurring(reading, name)) : null) &&
    (!way || endConditions(reading, way))
  );
}

const HELD = "(?<held>.+?)(?: until (?<way>.+))?$";
const NAMED = `(?<name>${STATE}(?: in ${STATE})?)(?: and ${STATE})?(?: (?:in this way|by this feature))?`;

/** What a die in a condition's rules leads to. */
function onResult(reading: Reading, atLeast: number, not: boolean, does: Sentence | undefined): boolean {
  const effects = does && innerEffectsOf(reading, does);
  const only = [{ kind: "rolled" as const, atLeast, not }];
  return (
    !!effects &&
    amendAll(reading, "condition", ({ rules = [] }) => {
      const last = rules.at(-1);
      if (last?.kind !== "ongoing" || last.effects?.[0]?.kind !== "roll") return null;
      return {
        rules: rules.with(-1, { ...last, effects: [...last.effects, ...effects.map((each) => ({ ...each, only }))] }),
      };
    })
  );
}

export const MEANWHILE: Rule[] = [
  rule(
    `while (?:${BEARER}(?: is| are|'re) )?${NAMED}, (?:(?<who>${BEARER}) |(?=their |its |§+'|(?:all )?attack))${HELD}`,
    (reading, { name }, pieces) => meanwhile(reading, name, pieces),
  ),
  rule(`(?:(?:the|an?) )?(?<name>${STATE}) (?:targets?|creatures?|PCs?) ${HELD}`, (reading, { name }, pieces) =>
    meanwhile(reading, name, pieces),
  ),
  rule(
    `an? (?:target|creature|PC) (?<name>${STATE}) (?:in this way|by this feature) ${HELD}`,
    (reading, { name }, pieces) => meanwhile(reading, name, pieces),
  ),
  rule("the target (?<held>must mark an additional .+ they make an action roll)$", (reading, _, pieces) =>
    meanwhile(reading, undefined, pieces),
  ),
  rule(`${AGAINST(`an? (?<name>${STATE}) (?:target|creature|PC)`)}$`, (reading, { name, edge }) =>
    addRules(reading, name, [edgeAgainst(edge)]),
  ),
  rule(
    `attacks (?:made|${SELF} makes) while (?:${SELF} is )?(?<name>${STATE})(?: from this feature| in this way)? (?:have|are made with) advantage$`,
    (reading, { name }) => addRules(reading, name, [{ kind: "edge", edge: "advantage", rolls: "attacks" }]),
  ),
  rule(
    `(?:(?:an?|the) )?(?<name>${STATE}) (?:targets?|PCs?|creatures?) ha(?:s|ve) (?<edge>(?:dis)?advantage) on their next (?:action )?roll,? (?:and )?then clears? th(?:e|is) condition$`,
    (reading, { name = "", edge = "" }) =>
      addRules(reading, name, [{ kind: "edge", edge: /^dis/i.test(edge) ? "disadvantage" : "advantage" }]) &&
      amendAll(reading, "condition", (effect) => (isCalled(effect.name, name) ? { until: ["nextRoll"] } : null)),
  ),
  rule(
    `the next time the (?<name>${STATE}) target attacks, they (?<held>have .+?) against targets other than ${SELF}$`,
    (reading, { name, held }) => {
      const taunt = reading.effects.findLast((effect) => effect.kind === "condition");
      if (!taunt || !isCalled(taunt.name, name ?? "") || held !== "have disadvantage") return false;
      const when = [{ kind: "isSource" as const, not: true }];
      reading.effects.push({
        kind: "edge",
        on: taunt.on,
        edge: "disadvantage",
        rolls: "attacks",
        when,
        until: ["nextAttack"],
      });
    },
  ),
  rule(
    `on a (?:result of )?(?<number>\\d+) or (?:(?<low>lower|less)|higher|more), (?<does>.+)$`,
    (reading, { number, low }, { does }) => onResult(reading, Number(number) + Number(!!low), !!low, does),
  ),
];
