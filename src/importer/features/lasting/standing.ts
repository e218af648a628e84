/** Sentences that say what always holds for a creature, or for those around it. */
import { typesIn } from "../../values.ts";
import { AURAS } from "./auras.ts";
import { FAMILIES } from "./families.ts";
import { AGAINST, edgeAgainst, holdsIn } from "./holds.ts";
import { granted, heldWhile } from "../held.ts";
import { isBranch, isPlainIn } from "../description/leftovers.ts";
import { type EffectInput, lastOf, type Pieces, type Reading, type Rule } from "../reading.ts";
import { creatureTestsIn, DISMOUNTED, metArmor, wasAttacked, RANGED, ridersIn, testsIn } from "../predicates/tests.ts";
import { amountOf, COUNT, countOf, DICE, type Groups, IT, ITS, RANGE, rangeOf, SELF, TYPES } from "../words.ts";
import { sentence, standing } from "./standing-rule.ts";

/** A standard attack against several is an action of its own. */
const sweep = ({ count, range, whom = "" }: Groups, _: Pieces, { name }: Reading): EffectInput[] => [
  granted(name, {
    targets: {
      ...(count ? { count: countOf(count) } : { pick: "all", who: /^creat/i.test(whom) ? "everyone" : "enemies" }),
      range: rangeOf(range) ?? "standard",
    },
    effects: [{ kind: "attack" }, { kind: "damage" }],
  }),
];

/** "You must spend a Fear to spotlight it" is said of the same creatures that "can attack all in range" then is. */
const isTolled = (reading: Reading): boolean => lastOf(reading, "quirk")?.quirk === "tolled";

export const STANDING: Rule[] = [
  ...FAMILIES,
  standing(`you must spend (?:a|1|one) (?:additional )?Fear (?:to spotlight|each time you spotlight) ${SELF}`, () => [
    { kind: "quirk", quirk: "tolled" },
  ]),
  sentence(
    `(?:while|when) spotlighted, ${IT} can make ${ITS} standard attack against (?:all|(?:up to )?(?<count>${COUNT})) targets within (?:(?<range>${RANGE}) )?range`,
    (reading, groups, pieces) => isTolled(reading) && void reading.effects.push(...sweep(groups, pieces, reading)),
  ),
  standing(
    `when ${SELF} (?:makes an attack|attacks), (?:the|a) target's Evasion is halved(?: against (?:it|(?:the|this|that) attack))?|(?:a target's |targets' )?Evasion is halved against ${SELF}'s? attacks`,
    () => [{ kind: "quirk", quirk: "halvesEvasion" }],
  ),
  standing(
    `(?:all )?(?<whom>(?:creatures|targets|PCs) .+?) take (?:(?<double>double)|an (?:extra|additional) (?<amount>${DICE})) damage from (?<blows>attacks (?:made )?by )?(?:other adversaries|${SELF}'s? allies)`,
    ({ double, blows, amount = "0" }, { whom }, { name }) => {
      const only = whom && creatureTestsIn(whom);
      const effects: EffectInput[] = [
        { kind: "addDamage", change: double ? "double" : "add", amount: amountOf(amount) },
      ];
      const targets = { who: "cause", range: "veryFar" } as const;
      return only
        ? [
            granted(name, {
              kind: "passive",
              trigger: { kind: "allyDealsDamage", attack: !!blows },
              only,
              targets,
              effects,
            }),
          ]
        : null;
    },
  ),
  sentence(
    `when ${IT} takes? (?:(?<major>Major) or greater|Severe) damage, ${IT}(?:'re| are| is) (?:knocked|thrown) (?:from|off) ${ITS} mount and loses? this (?:benefit|bonus) until ${IT}(?:'re| are| is) next spotlighted`,
    (reading, { major }) => {
      const effects: EffectInput[] = [{ kind: "condition", name: DISMOUNTED, until: ["turnStarts"] }];
      const trigger = { kind: "takesDamage", severity: major ? "major" : "severe" } as const;
      reading.effects.push(granted(reading.name, { kind: "passive", trigger, targets: { who: "self" }, effects }));
      return reading.standing && !reading.targets;
    },
  ),
  // A token can be raised off the ground in any case (D7), so this only leads up to what flight brings.
  sentence(`${SELF} (?:can fly|flies|has wings[a-z ]{0,30})`, (reading) =>
    /\. While (?:flying|airborne|in flight)/i.test(reading.masked),
  ),
  standing(
    `when(?:ever)? ${SELF} takes? (?:(?<types>${TYPES}) )?damage, reduce (?:it|(?:the|that) damage(?: taken)?) by (?<amount>${DICE})`,
    ({ types = "", amount }) => [{ kind: "reduction", types: typesIn(types), amount: amountOf(amount) }],
  ),
  standing(
    `(?:when ${SELF} makes? a standard attack, ${IT} can (?:attack|target)|${IT} can make ${ITS} standard attack against) (?:all|(?:up to )?(?<count>${COUNT})) (?<whom>targets|PCs|creatures)(?: within (?:(?<range>${RANGE}) )?range|(?<!all \\w+)(?: at once)?)`,
    sweep,
  ),
  standing(
    `${ITS} standard attack (?:can target|targets|hits|can hit) (?:all|(?:up to )?(?<count>${COUNT})) (?<whom>targets|PCs|enemies|creatures) within (?:(?<range>${RANGE}) )?range`,
    sweep,
  ),
  standing(
    `(?:all |any )?(?:(?<types>${TYPES}) )?damage (?:dealt to ${SELF}|${SELF} takes) is reduced by (?<amount>${DICE})`,
    ({ types = "", amount }) => [{ kind: "reduction", types: typesIn(types), amount: amountOf(amount) }],
  ),
  standing(`ranged ${AGAINST(IT)}`, ({ edge }) => heldWhile([edgeAgainst(edge)], [RANGED])),
  standing(
    `a PC must mark (?<amount>${COUNT}) Stress to (?:attack|make an attack against) ${SELF}(?: within (?<range>${RANGE}) range)?`,
    ({ amount, range }, _, { name }) => [
      granted(name, {
        kind: "passive",
        trigger: { kind: "attacked", within: rangeOf(range) },
        targets: { who: "cause", range: "veryFar" },
        effects: [{ kind: "mark", amount: amountOf(amount) }],
      }),
    ],
  ),
  standing(
    `when (?:${SELF} makes a successful attack, the target must mark (?:2|two) Armor Slots instead of (?:1|one) to reduce the damage(?: by one threshold)?|a target uses armor to reduce (?:the )?damage from ${SELF}'s? attacks?, they must mark (?:2|two) Armor Slots)`,
    (_, __, { name }) => [
      granted(name, {
        kind: "passive",
        trigger: { kind: "heroPays", price: "armor" },
        only: [metArmor, wasAttacked],
        targets: { who: "cause", range: "veryFar" },
        effects: [{ kind: "mark", track: "armor" }],
      }),
    ],
  ),
  standing(
    `attacks (?:${IT} makes?|made by ${SELF}|made) (?<state>while .+?) (?<held>deal .+)`,
    (_, { state, held }) => {
      const [when, effects] = [state && ridersIn(state), held && holdsIn(held)];
      return when && effects ? heldWhile(effects, when) : null;
    },
  ),
  standing(
    `${SELF} (?<story>[a-z' -]{3,80}),? (?:making|which makes) (?:it|them) (?<held>.+)`,
    ({ story = "" }, { held }, reading) =>
      held && isPlainIn(reading, story) && !isBranch(story) ? holdsIn(held) : null,
  ),
  standing(
    `(?:${SELF}'s? (?<part>[a-z' -]{3,50}?) (?:grants?|gives?|makes?) (?:them|it)|${SELF} (?<story>(?:is|has|feels) [a-z' -]{3,50}?) and) (?<held>.+)`,
    ({ part, story = part ?? "" }, { held }, reading) => {
      // "Is slow and …" or "has wings and …" may be a rule of its own.
      const isLook =
        part !== undefined ||
        /^(?:is (?:made of|covered in|an? )|has (?:an? )?(?:thick|tough|hard) |feels no )/.test(story);
      return held && isLook && isPlainIn(reading, story) && !isBranch(story) ? holdsIn(held) : null;
    },
  ),
  standing(`(?:because|since|as) (?<story>${SELF} [a-z' -]{3,80}), ${IT} (?<held>.+)`, (_, { story, held }, reading) =>
    held && story && isPlainIn(reading, story.masked) && !isBranch(story.masked) ? holdsIn(held) : null,
  ),
  standing(`(?:all )?(?:(?<types>${TYPES}) )?damage (?:dealt to ${SELF}|${SELF} takes) is halved`, ({ types = "" }) => [
    { kind: "resistance", types: typesIn(types) },
  ]),
  standing(AGAINST(IT), ({ edge }) => [edgeAgainst(edge)]),
  standing(
    `${AGAINST(`(?:${SELF}|them|it)(?: (?<rider>(?:from|while|within) .+?))?`)}(?: (?<late>(?:from|while|unless) .+))?`,
    ({ edge }, { rider, late }) => {
      const [first, second] = [rider, late].map((words) => (words ? ridersIn(words) : []));
      // In "unless they are Hidden", the attackers may be meant.
      const isUnclear = /^\w+ they/i.test(late?.masked ?? "");
      return first && second && !isUnclear ? heldWhile([edgeAgainst(edge)], [...first, ...second]) : null;
    },
  ),
  standing(
    `when (?:${SELF} (?:attacks|makes an attack against)|attacking) (?<whom>[^,]+), (?:the attack|${IT}) (?:has|have|gains?) advantage(?: on (?:the|this) attack(?: roll)?)?`,
    (_, { whom }) => {
      const when = whom && (creatureTestsIn(whom) ?? ridersIn(whom));
      return when ? [{ kind: "edge", rolls: "attacks", when }] : null;
    },
  ),
  standing(`${SELF}'s? Difficulty (?:is increased|increases) by (?<amount>\\d+)`, ({ amount }) => [
    { kind: "modify", stat: "difficulty", amount },
  ]),
  standing(`attacks (?:${SELF} makes?|made by ${SELF}) (?<state>while .+) have advantage`, (_, { state }) => {
    const when = state && ridersIn(state);
    return when ? [{ kind: "edge", rolls: "attacks", when }] : null;
  }),
  ...AURAS,
  // What comes after "and can" is a rule of its own, so it is left over without the rest being lost.
  standing(`${IT} (?:levitates|hovers|floats) [a-z ]{0,30}the ground and (?<held>.+)`, (_, { held }) =>
    held ? holdsIn(held) : null,
  ),
  standing(`(?:${IT} )?(?<held>.+)`, (_, { held }) => (held ? holdsIn(held) : null)),
  standing(`(?:${IT} )?(?<held>(?:(?! and ).)+?) while (?<state>.+)`, (_, { held, state }) => {
    const [effects, tests] = [held && holdsIn(held), state && testsIn(state)];
    return effects && tests ? heldWhile(effects, tests) : null;
  }),
  standing(`(?:${IT} )?(?<held>.+?) and (?<also>can(?:'t|not)? .*)`, (_, { held }) => (held ? holdsIn(held) : null)),
];
