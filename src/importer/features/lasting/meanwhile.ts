/** "While Poisoned, …": the rules of a condition that the feature has just set. */
import { innerEffectsOf } from "../clauses.ts";
import { endConditions } from "./endings.ts";
import { AGAINST, edgeAgainst, holdsIn } from "./holds.ts";
import { granted, heldWhile } from "../held.ts";
import {
  add,
  amendAll,
  applyFirst,
  attempt,
  type EffectInput,
  hasOneTarget,
  lastOf,
  type Pieces,
  type Reading,
  reworded,
  rule,
  type Rule,
  type Sentence,
  type TriggerInput,
} from "../reading.ts";
import { recurring } from "./recurring.ts";
import { amountOf, conditionIn, DICE, IT, RANGE, rangeOf, SELF, STATE, traitsIn } from "../words.ts";

const BEARER = `(?:they|it|${SELF}|(?:the|an?|that) (?:target|PC|creature))`;

const isCalled = (name: string | undefined, written: string): boolean =>
  name?.toLowerCase() === written.toLowerCase().replace("\u00a0", " ");

/** With no name, it is the last condition that was set. */
function addRules(reading: Reading, written: string | undefined, rules: EffectInput[] | null): boolean {
  const last = reading.effects.findLast((effect) => effect.kind === "condition");
  const name = written ?? last?.name ?? "";
  // An amount is fixed when a condition begins, so one that counts something would stop counting.
  if (rules?.some((rule) => rule.kind === "modify" && /\*@|@(?:stress|wounds|tokens|hpLeft)/.test(String(rule.amount))))
    return false;
  if (!rules) return false;
  const own = rules.filter(({ to }) => to !== "self");
  // A condition's rules all hold together, so one with tests of its own lasts beside it, for as long as it does.
  const isTested = (rule: EffectInput): boolean => "when" in rule && !!rule.when?.length;
  const set = reading.effects.findLast((effect) => effect.kind === "condition" && isCalled(effect.name, name));
  if (set?.kind !== "condition") return false;
  const isSet = amendAll(reading, "condition", (effect) =>
    isCalled(effect.name, name) ? { rules: [...(effect.rules ?? []), ...own.filter((rule) => !isTested(rule))] } : null,
  );
  const lasts = {
    to: set.to,
    on: set.on,
    only: set.only,
    until: set.until?.length ? set.until : ["sceneEnds"],
    difficulty: set.difficulty,
    release: set.release,
  };
  for (const rule of heldWhile(own.filter(isTested), [{ kind: "status", name: set.name }]))
    reading.effects.push(Object.assign({}, rule, lasts));
  for (const rule of rules.filter((each) => !own.includes(each)))
    reading.effects.push(Object.assign({ until: ["sceneEnds"] }, rule, { on: set.on }));
  reading.meanwhile = set.name ?? null;
  return isSet;
}

const THEIRS = /^(?:the|an?|that) (?:target|PC|creature)'s/i;

function meanwhile(reading: Reading, name: string | undefined, { who, held, way }: Pieces): boolean {
  // "While Taunted, the Heron has advantage" is no rule for one whom the Heron has taunted.
  const isOfOwner = /^(?:all )?(?:attack[\w ]* against )?§/.test((who ?? held)?.masked ?? "");
  const set =
    reading.effects.findLast((each) => each.kind === "condition" && isCalled(each.name, name ?? "")) ??
    lastOf(reading, "condition");
  // A PC is never "it".
  const isIt =
    /^(?:(?:all )?attack[\w ]* against )?its?\b/i.test((who ?? held)?.masked ?? "") &&
    !/creature|ally/.test(reading.masked);
  if (set?.kind !== "condition" || ((isOfOwner || isIt) && set.to !== "self")) return false;
  // An ending beside the condition's own is that of these rules alone.
  if (way && (set.until?.length || set.release)) return false;
  return (
    addRules(
      reading,
      name,
      held ? holdsIn(reworded(held, THEIRS, "their"), recurring(reading, innerEffectsOf, set.name, set.to)) : null,
    ) &&
    (!way || endConditions(reading, way, name))
  );
}

const HELD = "(?<held>.+?)(?: until (?<way>.+))?$";
const NAMED = `(?<name>${STATE}(?: in ${STATE})?)(?: and (?<also>${STATE}))?(?: (?:in this way|by this feature))?`;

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
    `while (?:${BEARER}(?: is| are|'re) )?${NAMED}, (?:(?<who>${BEARER}) |(?=their |its |§+'|(?:the|an?) \\w+'s |(?:all )?attack|when(?:ever)? |each time |before ))${HELD}`,
    (reading, { name, also = name ?? "" }, pieces) =>
      reading.effects.some((each) => each.kind === "condition" && isCalled(each.name, also)) &&
      meanwhile(reading, name, pieces),
  ),
  rule(`(?:(?:the|an?) )?(?<name>${STATE}) (?:targets?|creatures?|PCs?) ${HELD}`, (reading, { name }, pieces) =>
    meanwhile(reading, name, pieces),
  ),
  rule(
    `an? (?:target|creature|PC) (?<name>${STATE}) (?:in this way|by this feature) ${HELD}`,
    (reading, { name }, pieces) => meanwhile(reading, name, pieces),
  ),
  rule(
    `(?:when(?:ever)?|each time|before) an? (?<name>${STATE}) (?:target|creature|PC)(?<held> .+)$`,
    (reading, { name }, { held }) => meanwhile(reading, name, { held: held && reworded(held, /^ /, "when they ") }),
  ),
  rule(
    `(?:${BEARER}) (?<held>.+?) while (?:${BEARER}(?: is| are|'re) )?${NAMED}$`,
    (reading, { name }, { held }) =>
      !/^§/.test(reading.masked.slice((held?.at ?? 0) - 2)) === (lastOf(reading, "condition")?.to !== "self") &&
      meanwhile(reading, name, { held }),
  ),
  rule(
    `(?:while (?<first>${STATE}), ${SELF}'s? next attack|the next attack ${IT} makes? while (?<last>${STATE})) (?=has|deals)(?<edge>has advantage(?: and (?=deals))?)?(?:deals an (?:extra|additional) (?<amount>${DICE}) damage)?$`,
    (reading, { first, last: name = first, edge, amount }) =>
      // Hidden ends with that attack (T6).
      conditionIn(name) === "hidden" &&
      lastOf(reading, "condition")?.to === "self" &&
      addRules(reading, name, [
        ...(edge ? [{ kind: "edge", rolls: "attacks" } as const] : []),
        ...(amount ? [{ kind: "modify", stat: "damage", amount: amountOf(amount) } as const] : []),
      ]),
  ),
  rule(
    `attacks (?:made|${IT} makes?) while (?<name>${STATE})(?: from this feature| in this way)? (?<held>deal .+)$`,
    (reading, { name }, { held }) => lastOf(reading, "condition")?.to === "self" && meanwhile(reading, name, { held }),
  ),
  rule("the target (?<held>must mark an additional .+ they make an action roll)$", (reading, _, pieces) =>
    meanwhile(reading, undefined, pieces),
  ),
  rule(`${AGAINST(`(?:(?:an?|the) )?(?<name>${STATE})(?: (?:target|creature|PC)s?)?`)}$`, (reading, { name, edge }) =>
    addRules(reading, name, [edgeAgainst(edge)]),
  ),
  rule(
    `attacks (?:made|${SELF} makes) while (?:${SELF} is )?(?<name>${STATE})(?: from this feature| in this way)? (?:have|are made with) advantage$`,
    (reading, { name }) => addRules(reading, name, [{ kind: "edge", edge: "advantage", rolls: "attacks" }]),
  ),
  rule(
    `(?:(?:an?|the) )?(?<name>${STATE}) (?:targets?|PCs?|creatures?) ha(?:s|ve) (?<edge>(?:dis)?advantage) on their next (?:action )?roll(?<clears>,? (?:and )?then clears? th(?:e|is) condition)?$`,
    (reading, { name = "", edge = "", clears }) =>
      (clears !== undefined ||
        !(lastOf(reading, "condition")?.until?.length || /^(?:Restrained|Vulnerable)$/i.test(name))) &&
      addRules(reading, name, [{ kind: "edge", edge: /^dis/i.test(edge) ? "disadvantage" : "advantage" }]) &&
      amendAll(reading, "condition", (effect) =>
        isCalled(effect.name, name) ? { until: [...(effect.until ?? []), "nextRoll"] } : null,
      ),
  ),
  rule(
    `the next time the (?<name>${STATE}) target attacks, they (?<held>have .+?) against targets other than ${SELF}$`,
    (reading, { name, held }) => {
      const taunt = reading.effects.findLast((effect) => effect.kind === "condition");
      if (!taunt || !isCalled(taunt.name, name ?? "") || held !== "have disadvantage") return false;
      const when = [
        { kind: "isSource" as const, not: true },
        { kind: "status" as const, name: taunt.name },
      ];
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
  rule(
    "(?:when(?:ever)?|if|each time) (?:an? (?:PC|target)|they|the target) fails? to (?<what>break free|escape), (?<does>.+)$",
    (reading, { what }, { does }) => {
      const held = lastOf(reading, "condition");
      const effects = does && innerEffectsOf(reading, does);
      const traits = traitsIn(held?.until?.join());
      if (!held || !effects || traits.length === 0 || held.to === "self") return false;
      const trigger: TriggerInput = {
        kind: "heroTries",
        traits,
        outcomes: ["failureHope", "failureFear"],
        text: `to ${what}`,
      };
      const only = [{ kind: "status" as const, of: "other" as const, name: held.name, fromHolder: true }];
      const ability = granted(reading.name, {
        kind: "passive",
        trigger,
        only,
        targets: { who: "cause", range: "veryFar" },
        effects,
      });
      reading.effects.push({ ...ability, to: "self", on: held.on });
    },
  ),
  rule(
    `${SELF} (?<held>.+?) while (?<name>${STATE}),? and can end (?:this effect|it) instead of moving(?: (?:while|when) ${IT} (?:is|are) spotlighted)?$`,
    (reading, { name }, { held }) => {
      const own = lastOf(reading, "condition");
      const release = granted(reading.name, {
        kind: "passive",
        ask: true,
        trigger: { kind: "activated" },
        targets: { who: "self" },
        effects: [
          { kind: "forbid", action: "move" },
          { kind: "condition", name: own?.name, remove: true },
        ],
      });
      return own?.to === "self" && meanwhile(reading, name, { held }) && addRules(reading, name, [release]);
    },
  ),
  // With no ending of its own, it lasts until the owner turns to another.
  rule(
    `(?:the|that) target (?<held>.+?)(?: (?:when|while) they(?:'re| are) within (?<range>${RANGE}) range of ${SELF})?$`,
    (reading, { range }, { held }) => {
      const isSole = /\. §+ can only [a-z ]{3,20} one target at a time/.test(reading.masked);
      const rules = isSole && held && reading.effects.length === 0 && hasOneTarget(reading) ? holdsIn(held) : null;
      if (!rules || rules.some((rule) => "when" in rule && rule.when?.length)) return false;
      const when = range ? [{ kind: "nearSource" as const, range: rangeOf(range) ?? "close" }] : [];
      add(reading, { kind: "condition", name: reading.name, rules, when, until: ["sourceDefeated", "sceneEnds"] });
    },
  ),
];

const MORE = `(?:additionally, |in addition, )?(?:(?:(?<who>${BEARER}) )(?:also )?|(?=their |its |when(?:ever)? (?:they|the target) |each time |(?:all )?attack[\\w ]* against (?:them|it|the target)))${HELD}`;
const MORE_RULES = rule(MORE, (reading, _, pieces) => meanwhile(reading, reading.meanwhile ?? undefined, pieces));

/** A sentence about the bearer goes on with its condition's rules, straight after those or after the condition itself. */
export function readMoreRules(reading: Reading, sentence: Sentence, name: string | null): boolean {
  const last = reading.effects.at(-1);
  const isNext =
    last?.kind === "condition" && !last.remove && reading.unread.length === 0 && !/ until /.test(sentence.masked);
  if ((!name && !isNext) || reading.lost || /^\w+ (?:are|is|becomes?) /.test(sentence.masked)) return false;
  return attempt(
    reading,
    (trial) => applyFirst([MORE_RULES], Object.assign(trial, { meanwhile: name }), sentence, 0) !== null,
  );
}
