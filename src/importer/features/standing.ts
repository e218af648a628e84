/** Sentences that say what always holds for a creature, or for those around it. */
import { typesIn } from "../values.ts";
import { AGAINST, edgeAgainst, granted, heldWhile, holdsIn } from "./holds.ts";
import { namesOwner } from "./owner.ts";
import {
  add,
  amend,
  type EffectInput,
  lastOf,
  leave,
  type Pieces,
  type Reading,
  rule,
  type Rule,
  settleColour,
} from "./reading.ts";
import { parameterOf } from "./terms.ts";
import { ridersIn, testsIn } from "./tests.ts";
import { amountOf, COUNT, countOf, DICE, type Groups, HP, IT, ITS, RANGE, rangeOf, SELF, TYPES } from "./words.ts";

const sentence = (source: string, read: Rule["read"]) => rule(`${source}$`, read);
const has = (reading: Reading, kind: EffectInput["kind"]) => lastOf(reading, kind) !== undefined;

/** `make` gives null if it is not sure. A "While …," before the rest narrows it. */
function standing(
  source: string,
  make: (groups: Groups, pieces: Pieces, reading: Reading) => EffectInput[] | null,
): Rule {
  return sentence(`(?:additionally, )?(?:(?:while|when|if) (?<tests>[^,]+), )?${source}`, (reading, groups, pieces) => {
    const { kind, trigger, ask, lost, cost, effects, targets } = reading;
    if (kind !== "passive" || trigger || ask || lost || targets || cost.stress + cost.fear > 0) return false;
    if (effects.length > 0 && !reading.standing) return false;
    const [made, tests] = [make(groups, pieces, reading), pieces.tests ? testsIn(pieces.tests) : []];
    if (!made || !tests) return false;
    reading.standing = true;
    settleColour(reading);
    reading.effects.push(...heldWhile(made, tests));
    if (groups.also) leave(reading, `… ${groups.also}.`);
  });
}

const OTHERS = "(?:all |any )?(?:other )?(?<side>targets|creatures|PCs|enemies|allies|adversaries)";

/** An aura is the whole of its feature, since a feature has one set of targets. */
function aura({ side = "", range }: Groups, { held }: Pieces, reading: Reading): EffectInput[] | null {
  if (reading.effects.length > 0) return null;
  const who = /^(?:allies|adversaries)$/i.test(side)
    ? "allies"
    : /creatures/i.test(side) && !/against adversaries/.test(held?.masked ?? "")
      ? "everyone"
      : "enemies";
  reading.targets = { who, pick: "all", range: rangeOf(range) ?? "melee" };
  return held ? holdsIn(held) : null;
}

export const STANDING: Rule[] = [
  standing(
    `when(?:ever)? ${SELF} takes? (?:(?<types>${TYPES}) )?damage, reduce (?:it|(?:the|that) damage(?: taken)?) by (?<amount>${DICE})`,
    ({ types = "", amount }) => [{ kind: "reduction", types: typesIn(types), amount: amountOf(amount) }],
  ),
  standing(
    `(?:when|if|while) ${SELF} (?:has|have|marks?) (?=[^,]*mark|(?<=marks? ))(?:marked )?(?:half or more|at least half)(?: of ${ITS})? ${HP}(?: marked)?, ${ITS} standard attacks? deals? (?<amount>${DICE})(?: ${TYPES})? damage instead(?: of (?:${DICE}(?: ${TYPES})?(?: damage)?|${ITS} (?:normal|standard) damage))?`,
    ({ amount }) => [{ kind: "horde", amount: amountOf(amount) }],
  ),
  standing(
    `(?:${SELF} )?can be (?:spotlighted|activated) (?:up to )?(?:(?<count>${COUNT}) times|(?<word>twice)) (?:per|in a single|in one) (?:GM )?(?:turn|move)`,
    ({ count, word }) => [{ kind: "relentless", amount: amountOf(count ?? word) }],
  ),
  // The heroes are counted as it joins the fight.
  sentence(
    `${SELF} can be spotlighted (?:up to )?X times per GM turn, where X (?:is|equals) the number of PCs(?: in the scene)?`,
    (reading) => {
      if (reading.kind !== "passive" || reading.trigger || reading.effects.length > 0) return false;
      reading.trigger = { kind: "appears" };
      add(reading, { kind: "relentless", to: "self", amount: "@heroes" });
    },
  ),
  sentence("spend (?:a )?Fear as usual to spotlight(?: them| it| her| him)?", (reading) => has(reading, "relentless")),

  // Until the text gives its number, that is the one in the feature's name, if there is one.
  standing(`${SELF} (?:is|are) defeated (?:when|if) ${IT} takes? any damage`, (_, __, { name }) => [
    { kind: "minion", amount: amountOf(parameterOf(name) ?? "0") },
  ]),
  sentence(
    `for every (?<amount>\\d+) damage a PC deals to (?:${SELF}|them|it|an? (?<kin>[^,]{1,60})), (?:the PC )?defeats? an additional Minion (?:within range (?:that )?(?:the|their|this) attack would succeed against|in the attack's range)`,
    (reading, { amount, kin = "" }) => namesOwner(kin, reading.owner.name) && amend(reading, "minion", { amount }),
  ),

  standing(
    `when you spotlight ${SELF} and ${IT} (?:don't|doesn't) have a token on ${ITS} stat block, ${IT} can't act(?: yet)?`,
    () => [{ kind: "slow" }],
  ),
  sentence(`place a token on ${ITS} stat block and describe what [\\w' ]{1,30}`, (reading) => has(reading, "slow")),
  sentence(
    `when you spotlight ${SELF} and ${IT} (?:has|have) a token on ${ITS} stat block, clear the token and ${IT} can act`,
    (reading) => has(reading, "slow"),
  ),

  standing(
    `(?:when ${SELF} makes? a standard attack, ${IT} can attack|${IT} can make ${ITS} standard attack against) (?:all|(?:up to )?(?<count>${COUNT})) targets within (?:(?<range>${RANGE}) )?range`,
    ({ count, range }, _, { name }) => [
      granted(name, {
        targets: { ...(count ? { count: countOf(count) } : { pick: "all" }), range: rangeOf(range) ?? "standard" },
        effects: [{ kind: "attack" }, { kind: "damage" }],
      }),
    ],
  ),
  standing(AGAINST(IT), ({ edge }) => [edgeAgainst(edge)]),
  standing(`${SELF}'s? Difficulty (?:is increased|increases) by (?<amount>\\d+)`, ({ amount }) => [
    { kind: "modify", stat: "difficulty", amount },
  ]),
  standing(`attacks ${SELF} makes? (?<state>while .+) have advantage`, (_, { state }) => {
    const when = state && ridersIn(state);
    return when ? [{ kind: "edge", rolls: "attacks", when }] : null;
  }),
  standing(`${OTHERS} within (?<range>${RANGE}) range(?: of ${SELF})? (?<held>.+)`, aura),
  standing(`${OTHERS} (?<held>.+) while within (?<range>${RANGE}) range(?: of ${SELF})?`, aura),
  standing(
    `(?:while (?:here|in this environment), )?${OTHERS} (?<held>.+?)(?: (?:here|(?:while )?in this environment))?`,
    (groups, pieces, reading) =>
      reading.owner.attack ? null : aura({ ...groups, range: "very far" }, pieces, reading),
  ),
  // What comes after "and can" is a rule of its own, so it is left over without the rest being lost.
  standing(`(?:${IT} )?(?<held>.+)`, (_, { held }) => (held ? holdsIn(held) : null)),
  standing(`(?:${IT} )?(?<held>.+?) and (?<also>can(?:'t|not)? .*)`, (_, { held }) => (held ? holdsIn(held) : null)),

  sentence(
    `(?:(?:those|these|the) Minions|${SELF}) move into Melee(?: range)? (?:of|with) the target and make (?:one|a) shared attack(?: roll)?`,
    (reading) => {
      if (reading.effects.at(-1)?.kind !== "gather") return false;
      add(reading, { kind: "attack" });
      Object.assign(reading, { roll: "attack", style: "melee" });
    },
  ),
  sentence(
    "combine (?:this|the|their) damage(?: together)?",
    (reading) => has(reading, "gather") && has(reading, "damage"),
  ),
];
