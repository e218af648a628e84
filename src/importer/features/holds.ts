/** What holds for a creature for some time: a bonus, advantage, a defence, something that it cannot do. */
import { SPACES, type Stat } from "../../rules/index.ts";
import { typesIn } from "../values.ts";
import {
  type EffectInput,
  meaningsOf,
  patternOf,
  type Phrase,
  phrase,
  type Sentence,
  type TestInput,
} from "./reading.ts";
import { ridersIn } from "./tests.ts";
import {
  amountOf,
  conditionIn,
  DICE,
  HP,
  IT,
  ITS,
  NUMBER,
  numberOf,
  RANGE,
  rangeOf,
  SELF,
  STATE,
  TRAIT,
  traitOf,
  traitsIn,
  TYPES,
} from "./words.ts";

const STAT = `(?:${ITS} |the |all )?(?:Difficulty|Evasion|(?:damage )?thresholds|attack and damage rolls?|attack rolls?|attacks|damage(?: rolls?)?)`;
const STATS_OF: [RegExp, Stat[]][] = [
  [/difficulty/i, ["difficulty"]],
  [/evasion/i, ["evasion"]],
  [/thresholds/i, ["major", "severe"]],
  [/attack/i, ["attack"]],
  [/damage(?! thresholds)/i, ["damage"]],
];
const HAS = "(?:has|have|gains?|gets?|takes?)";
/** What narrows a bonus runs to the end of the words. */
const RIDER = "(?: (?<rider>(?:against|to|while|if|when) .+)$)?";
const GUARDED = `(?:(?<types>${TYPES})|all) damage`;

type Held = EffectInput[];

function narrowed(rider: Sentence | undefined, make: (when: TestInput[]) => Held): Held | null {
  const when = rider ? ridersIn(rider) : [];
  return when && make(when);
}

function modifiers(stats: string, amount: string, rider: Sentence | undefined): Held | null {
  const named = STATS_OF.flatMap(([pattern, each]) => (pattern.test(stats) ? each : []));
  return narrowed(rider, (when) => named.map((stat) => ({ kind: "modify", stat, amount, when })));
}

const edgeOf = (word = "") => (/^dis/i.test(word) ? "disadvantage" : "advantage");
const AS_RULES: Record<string, EffectInput> = {
  vulnerable: { kind: "edge", edge: "advantage", rolls: "against" },
  restrained: { kind: "forbid", action: "move" },
};

/** A rule that answers a trigger for as long as it is held. */
export const granted = (name: string, ability: Extract<EffectInput, { kind: "grant" }>["ability"]): EffectInput => ({
  kind: "grant",
  name,
  ability,
});

export const STRIDE = `up to (?<stride>${RANGE}) range (?:instead of Close range before taking an action|when spotlighted)`;

export function strideTo(word?: string): Held | null {
  const range = rangeOf(word);
  return range === "far" ? [{ kind: "modify", stat: "speed", amount: SPACES.far - SPACES.close }] : null;
}

/** "Attacks against it are made with disadvantage", after the words that say whom they are against. */
export const AGAINST = (whom: string): string =>
  `(?:all )?(?:attacks|attack rolls)(?: made)? against ${whom} (?:(?:are|is) (?:made |rolled )?(?:with|at)|have|has|gain) (?<edge>(?:dis)?advantage)`;

export const edgeAgainst = (word?: string): EffectInput => ({ kind: "edge", edge: edgeOf(word), rolls: "against" });

const HOLDS: Phrase<Held>[] = [
  phrase(
    `${HAS} an? \\+(?<step>\\d) (?:bonus )?to (?<stats>${STAT}(?: and ${STAT})?) for (?:each|every) (?:${HP} ${IT} (?:has|have) marked|(?<stress>Stress ${IT} (?:has|have) marked)|(?<tokens>token on (?:this|${ITS}) stat block))`,
    ({ step, stats = "", stress, tokens }) =>
      modifiers(stats, `${step}*@${stress ? "stress" : tokens ? "tokens" : "wounds"}`, undefined),
  ),
  phrase(
    `(?:${HAS} |(?=an? [+-]))(?:an? )?(?<sign>[+-])(?<amount>${DICE}) (?:(?:bonus |penalty )?(?:to|on) )?(?<stats>${STAT}(?: and ${STAT})?)${RIDER}`,
    ({ sign, amount, stats = "" }, { rider }) =>
      modifiers(stats, `${sign === "-" ? "-" : ""}${amountOf(amount)}`, rider),
  ),
  phrase(
    `(?:has|have) ${ITS} (?<stats>Difficulty|Evasion|(?:damage )?thresholds) (?:increased|(?<less>reduced|lowered)) by (?<amount>\\d+)`,
    ({ stats = "", less, amount }) => modifiers(stats, `${less ? "-" : ""}${amount}`, undefined),
  ),
  phrase(`${HAS} (?<edge>(?:dis)?advantage) (?<rider>against .+)$`, ({ edge }, { rider }) =>
    narrowed(rider, (when) => [{ kind: "edge", edge: edgeOf(edge), rolls: "own", when }]),
  ),
  phrase(
    `${HAS} (?<edge>(?:dis)?advantage) on (?:all )?(?<traits>${TRAIT}(?:, ${TRAIT})*,? (?:and|or) ${TRAIT}) Rolls`,
    ({ edge, traits = "" }) => traitsIn(traits).map((rolls) => ({ kind: "edge", edge: edgeOf(edge), rolls })),
  ),
  phrase(
    `(?:increase|(?<less>reduce))s? ${ITS} (?<stats>Difficulty|Evasion|(?:damage )?thresholds) by (?<amount>\\d+)`,
    ({ stats = "", less, amount }) => modifiers(stats, `${less ? "-" : ""}${amount}`, undefined),
  ),
  phrase(
    `(?:makes?|rolls?) (?:all )?(?:(?<attacks>attacks|attack rolls)|action rolls) (?:with|at) (?<edge>(?:dis)?advantage)`,
    ({ attacks, edge }) => [{ kind: "edge", edge: edgeOf(edge), rolls: attacks ? "attacks" : "own" }],
  ),
  phrase(
    `${ITS} (?<stats>Difficulty|Evasion|(?:damage )?thresholds) (?:is|are) (?:increased|(?<less>reduced|lowered)) by (?<amount>\\d+)`,
    ({ stats = "", less, amount }) => modifiers(stats, `${less ? "-" : ""}${amount}`, undefined),
  ),
  phrase(
    `(?:all )?${ITS} (?:(?<attacks>attacks|attack rolls)|action rolls) (?:have|are made with) (?<edge>(?:dis)?advantage)`,
    ({ attacks, edge }) => [{ kind: "edge", edge: edgeOf(edge), rolls: attacks ? "attacks" : "own" }],
  ),
  phrase(`${ITS} attacks deal an (?:extra|additional) (?<amount>${DICE}) damage${RIDER}`, ({ amount }, { rider }) =>
    modifiers("damage", amountOf(amount), rider),
  ),
  phrase(
    `${HAS} an? (?<amount>[+-]\\d) (?:bonus |penalty )?(?:to|on) (?:all |${ITS} )?(?<traits>${TRAIT}(?:,? (?:and )?${TRAIT})*)(?: Rolls)?`,
    ({ amount = "", traits = "" }) =>
      traitsIn(traits).map((stat) => ({ kind: "modify", stat, amount: amount.replace("+", "") })),
  ),
  phrase(AGAINST(`(?:them|it|${SELF})`), ({ edge }) => [edgeAgainst(edge)]),
  phrase(
    `reduces? (?:all )?(?:incoming )?(?:(?<types>${TYPES}) )?damage(?<=incoming .*|(?= ${IT} takes?| taken))(?: ${IT} takes?| taken)? by (?<amount>${DICE})`,
    ({ types = "", amount }) => [{ kind: "reduction", types: typesIn(types), amount: amountOf(amount) }],
  ),
  phrase(`takes? half damage from (?<types>${TYPES}) (?:attacks|damage|sources)`, ({ types = "" }) => [
    { kind: "resistance", types: typesIn(types) },
  ]),
  phrase(
    `${HAS} a bonus to (?<stats>${STAT}(?: and ${STAT})?) equal to (?<number>${NUMBER})`,
    ({ stats = "" }, { number }) => {
      const amount = numberOf(number?.masked);
      return amount === "@heroes" ? null : modifiers(stats, amount, undefined);
    },
  ),
  phrase(`deals? an (?:extra|additional) (?<amount>${DICE}) damage${RIDER}`, ({ amount }, { rider }) =>
    modifiers("damage", amountOf(amount), rider),
  ),
  phrase(
    `${HAS} (?<edge>(?:dis)?advantage) on (?:all |${ITS} )?(?:(?<attacks>attacks|attack rolls)(?: made)?|(?:action )?rolls|(?<trait>${TRAIT}) Rolls)(?<source> against (?:${SELF}|them))?${RIDER}`,
    ({ edge, attacks, trait, source }, { rider }) =>
      narrowed(rider, (when) => [
        {
          kind: "edge",
          edge: edgeOf(edge),
          rolls: attacks ? "attacks" : (traitOf(trait) ?? "own"),
          when: source ? [{ kind: "isSource" }, ...when] : when,
        },
      ]),
  ),
  phrase(
    `(?:(?:is|are|has|have|gains?|becomes?) )?(?:resistan(?:t|ce)|(?<immune>immun(?:e|ity))) (?:to|against) ${GUARDED}`,
    ({ immune, types = "" }) => [{ kind: immune ? "immunity" : "resistance", types: typesIn(types) }],
  ),
  phrase(
    `takes? double (?:(?<types>${TYPES}) damage|damage from (?<from>${TYPES})(?: attacks| damage)?)`,
    ({ types, from }) => [
      granted("", {
        kind: "passive",
        trigger: { kind: "incomingDamage", types: typesIn(types ?? from ?? "") },
        targets: { who: "self" },
        effects: [{ kind: "addDamage", change: "double" }],
      }),
    ],
  ),
  phrase("(?:(?:is|are|becomes?) )?(?<name>Vulnerable|Restrained)", ({ name = "" }) =>
    [AS_RULES[name.toLowerCase()] ?? []].flat(),
  ),
  phrase(
    `(?:can(?:'t|not) (?:be made|be|become)|(?:is|are) immune to (?:being|the(?= .* conditions?))) (?<first>${STATE})(?: (?:or|and) (?:made )?(?<second>Vulnerable|Restrained))?(?: conditions?)?`,
    ({ first, second }) => {
      const names = [first, ...(second ? [second] : [])].map(conditionIn);
      return names.includes(null) ? null : names.map((name) => ({ kind: "unaffected", name: name ?? "" }));
    },
  ),
  phrase(`can move ${STRIDE}`, ({ stride }) => strideTo(stride)),
  phrase("(?:can(?:'t|not)|(?:is|are) unable to) move", () => [{ kind: "forbid", action: "move" }]),
  phrase("can(?:'t|not) (?:use|mark) (?:armor|Armor Slots)", () => [{ kind: "forbid", action: "armor" }]),
  phrase(
    `(?:doesn't|don't|can't|cannot) gain (?:a )?Hope (?:(?:on a result|when ${IT} rolls?) with Hope|from (?:their )?rolls)`,
    () => [{ kind: "forbid", action: "hope" }],
  ),
];

const AND = patternOf(",? (?:and|but) (?:also )?|, ");

/** What the words after a subject say holds for it, or null unless all of them are understood. `more` are tried first. */
export const holdsIn = (words: Sentence, more: Phrase<Held>[] = []): Held | null =>
  meaningsOf([...more, ...HOLDS], words, AND);

/** The effects with these tests added to their own. */
export const heldWhile = (effects: Held, tests: TestInput[]): Held =>
  effects.map((effect) =>
    Object.assign({}, effect, { when: [...tests, ...(("when" in effect && effect.when) || [])] }),
  );
