/** Clauses that change an attack roll, take one again, or make a second attack. */
import { clause, OWNER, ownerActs } from "../clause.ts";
import {
  add,
  addBefore,
  amend,
  type EffectInput,
  hasOneTarget,
  lastOf,
  type Reading,
  rule,
  type Rule,
} from "../reading.ts";
import { aim, aimAgain, WHOM } from "../targeting/targets.ts";
import { amountOf, DICE, ITS, RANGE, rangeOf, SELF } from "../words.ts";
import { wasAttacked } from "../predicates/tests.ts";

const THE_ATTACK = "(?:the|this|that) (?:attack(?: roll)?|roll)";
const HALVED = `the target's Evasion is halved(?: against (?:the|this|that) attack)?|halve the target's Evasion(?: against (?:the|this|that) attack)?`;
const HALVES: EffectInput = { kind: "quirk", quirk: "halvesEvasion" };
const ADVANTAGE: EffectInput = { kind: "edge", rolls: "attacks" };

/** The attack that its trigger speaks of has this for its roll, so the feature must happen just before that. */
function forThatAttack(reading: Reading, effect: EffectInput, whose: "owner" | "ally" | "either" = "either"): boolean {
  const { trigger, effects } = reading;
  if (effects.some(({ kind }) => kind !== "roll" && kind !== "edge" && kind !== "modify")) return false;
  const isAllys = trigger?.kind === "allyAttacks" && trigger.moment === "before";
  if (isAllys ? whose === "owner" || !aimAgain(reading) : whose === "ally") return false;
  if (trigger?.kind === "attacks") reading.trigger = { ...trigger, kind: "beforeAttack" };
  else if (!isAllys && trigger?.kind !== "beforeAttack") return false;
  // Only advantage is gone when the attack is rolled again (F27).
  const until = [effect.kind === "quirk" ? "nextAttack" : "nextRoll"];
  // An attack on several has it only against those who fit.
  const when = isAllys
    ? []
    : reading.only.filter((test) => "of" in test && test.of === "other" && test.kind !== "story");
  add(reading, Object.assign({}, effect, { to: isAllys ? "targets" : "self", until }, when.length > 0 && { when }));
  return true;
}

function reroll(reading: Reading, withAdvantage: boolean): boolean {
  const { trigger } = reading;
  const isAllys = trigger?.kind === "allyAttacks" && trigger.moment === "misses";
  if (reading.effects.length > 0 || (isAllys ? !aimAgain(reading) : trigger?.kind !== "attackMisses")) return false;
  if (!isAllys) reading.only = [...reading.only, { kind: "landed", atLeast: 1, not: true }];
  if (withAdvantage)
    add(reading, Object.assign({}, ADVANTAGE, { to: isAllys ? "targets" : "self", until: ["nextRoll"] }));
  add(reading, { kind: "reroll" });
  return true;
}

const STANDARD_ATTACK: EffectInput[] = [{ kind: "attack" }, { kind: "damage" }];

const attackAgain = ({ style }: Reading): EffectInput => ({
  kind: "followUp",
  ability: { targets: { who: "cause", range: "veryFar" }, style, effects: STANDARD_ATTACK },
});

export const ATTACK_ROLLS: Rule[] = [
  clause(`(?:${HALVED})`, (reading) => forThatAttack(reading, HALVES)),
  clause(`(?:${THE_ATTACK} (?:has|is made with) advantage|(?:give|grant) ${THE_ATTACK} advantage)`, (reading) =>
    forThatAttack(reading, ADVANTAGE),
  ),
  clause(`${OWNER}(?:gains?|ha(?:s|ve)|make ${THE_ATTACK} with) advantage(?: on ${THE_ATTACK})?`, (reading, groups) =>
    forThatAttack(reading, ADVANTAGE, groups.they ? "either" : "owner"),
  ),
  clause(`(?:give|grant) (?:it|${SELF}) advantage(?: on ${THE_ATTACK})?`, (reading) =>
    forThatAttack(reading, ADVANTAGE, "owner"),
  ),
  clause(
    `(?:(?:give|grant) (?:them|(?:the|that) ally) advantage(?: on ${THE_ATTACK})?|let (?:them|the ally) make ${THE_ATTACK} with advantage)`,
    (reading) => forThatAttack(reading, ADVANTAGE, "ally"),
  ),
  clause(
    `(?:add (?:an? )?\\+?|(?:gain|(?:give|grant) (?:them|the ally)) an? \\+)(?<amount>${DICE})(?: bonus)? (?:to|on) (?:the|that|${ITS}) attack roll`,
    (reading, { amount }) => forThatAttack(reading, { kind: "modify", stat: "attack", amount: amountOf(amount) }),
  ),
  clause(
    `(?:(?:allow|force) (?:them|the ally|${SELF}) to |(?:have|let) (?:them|the ally|${SELF}) |${OWNER})re-?roll(?: ${THE_ATTACK}| it| ${ITS} attack(?: roll)?)?(?<edge> with advantage)?(?: and (?:take|use|keep) the new result)?`,
    (reading, { edge }) => reroll(reading, edge !== undefined),
  ),

  clause(
    `(?:(?:${SELF}|you) (?<may>can |may )?)?(?:then |immediately )*makes? (?:an?|another|a second|an additional) standard attack against (?:them|the (?:same )?target|that target)`,
    (reading, { may }) => {
      const isAfterHit = reading.roll === "attack" && reading.gate === "landed" && lastOf(reading, "damage");
      if (!isAfterHit || reading.subject !== "self" || !hasOneTarget(reading)) return false;
      if (may) add(reading, { kind: "pay", optional: true });
      add(reading, attackAgain(reading));
      reading.lost = true;
    },
  ),
  // The GM picks its target as the reaction is offered.
  clause(
    `${OWNER}make (?:a(?= standard attack against (?:another|a different|a second) )|an additional|another|a second)(?: standard attack|(?<=standard attack.*)(?: attack)?)(?: against (?:(?<same>the same target|them|that target)|(?:(?<other>a different|another|a second)|a) target(?: within (?:(?<range>${RANGE}) )?range)?))?`,
    (reading, groups) => {
      if (!reading.trigger?.kind.startsWith("attack") || reading.trigger.kind === "attacked") return false;
      if (reading.targets || reading.roll || !ownerActs(reading, groups)) return false;
      reading.targets = {
        who: groups.same ? "cause" : "enemies",
        range: rangeOf(groups.range) ?? "standard",
        only: groups.other ? [{ ...wasAttacked, not: true }] : [],
      };
      for (const effect of STANDARD_ATTACK) add(reading, effect);
      Object.assign(reading, { roll: "attack", attacking: true, they: "targets" });
    },
  ),
  clause(`${OWNER}make (?<count>two|three) standard attacks against ${WHOM}`, (reading, groups) => {
    const isOne = groups.again !== undefined || /^(?:an?|one)$/i.test(groups.many ?? "");
    if (!isOne || reading.roll || !ownerActs(reading, groups) || !aim(reading, groups, "standard")) return false;
    const again: EffectInput = { ...attackAgain(reading), on: "always" };
    for (const effect of [
      { kind: "attack" } as const,
      again,
      ...(/three/i.test(groups.count ?? "") ? [again] : []),
      { kind: "damage" } as const,
    ])
      add(reading, effect);
    // "On a success" could now mean any of them.
    reading.lost = true;
  }),
];

/** Whole sentences about an attack that has been read. */
export const ATTACK_SENTENCES: Rule[] = [
  rule(
    `(?:${HALVED})$`,
    (reading) =>
      reading.roll === "attack" &&
      !reading.lost &&
      addBefore(reading, "attack", Object.assign({}, HALVES, { to: "self", until: ["nextRoll"] })),
  ),
  rule(
    "if (?:both(?: attacks)?|they) (?:(?:target|hit|succeed against|are against) the same (?:creature|target)|hit|succeed|are successful), (?:combine (?:the|their) damage|their damage is combined)$",
    (reading) => {
      const second = lastOf(reading, "followUp");
      if (!second)
        return (
          /\b(?:additional|another|second) standard attack/.test(reading.masked) &&
          amend(reading, "damage", { joins: true })
        );
      const effects: EffectInput[] = [{ kind: "attack" }, { kind: "damage", joins: true }];
      const isPair = reading.effects.filter(({ kind }) => kind === "followUp").length === 1;
      return (
        isPair &&
        second.ability?.effects === STANDARD_ATTACK &&
        amend(reading, "followUp", { ability: { ...second.ability, effects } })
      );
    },
  ),
  rule("you must (?:use|take|keep) the new (?:roll|result)$", (reading) => reading.effects.at(-1)?.kind === "reroll"),
];
