/** The opening "When …," of a feature. */
import type { Rule } from "../reading.ts";
import { typesIn } from "../../values.ts";
import { ALLY_TRIGGERS } from "./ally-triggers.ts";
import { NARROW_TRIGGERS } from "./narrow-triggers.ts";
import {
  HOW_ROLLED,
  outcomesIn,
  SEVERITIES,
  severityOf,
  SOMEONE,
  STANDARD,
  standard,
  when,
  WITHIN,
  within,
} from "./trigger-parts.ts";
import { COUNT, countOf, HP, ITS, RANGE, rangeOf, SELF, TYPES } from "../words.ts";
const FROM_ATTACK = `(?: from (?:(?<blow>a successful attack against (?:them|it)|(?:an|a PC(?:'s)?) attack(?: made by ${SOMEONE}| made)?)|${SOMEONE}(?!'| attack| (?:who|that|with) )))?(?: ${WITHIN()})?`;

export const TRIGGERS: Rule[] = [
  ...NARROW_TRIGGERS,
  when(
    `${SELF} deals? (?:(?<severe>severe) |(?<major>major)(?: or greater)? )?damage(?: to ${SOMEONE})?(?: with (?:an?|${ITS}) ${STANDARD}attack)?`,
    "other",
    null,
    (groups) => ({
      kind: "dealsDamage",
      ...standard(groups),
      severity: severityOf(groups),
    }),
  ),
  when(
    `${SOMEONE} (?:${WITHIN("near")} )?(?:(?:fails|misses)(?: on| with)? an attack(?: roll)? (?:against|on)|misses) ${SELF}(?: with an attack)?(?: ${WITHIN()})?`,
    "attacker",
    "targets",
    (groups) => ({ kind: "missed", ...within(groups) }),
  ),
  when(
    `${SOMEONE} (?:${WITHIN("near")} )?(?:(?:attacks|makes an attack against) ${SELF} and (?:misses|fails)|fails(?: on)? an? (?:action )?roll (?:against|targeting) ${SELF})(?: ${WITHIN()})?`,
    "attacker",
    "targets",
    (groups) => ({ kind: "missed", ...within(groups) }),
  ),
  when(
    `(?:an attack (?:${WITHIN("near")} )?(?:(?:succeeds against|hits) ${SELF}|(?:made )?against ${SELF} (?:succeeds|hits))|${SELF} (?:is|are) hit by an attack)(?: ${WITHIN()})?`,
    "attacker",
    "self",
    (groups) => ({ kind: "takesDamage", attack: true, ...within(groups) }),
  ),
  when(
    `an attack ${WITHIN("near")} (?:(?:misses|fails against|doesn't succeed against) ${SELF}|misses$)|${SELF} (?:is|are) missed by an attack ${WITHIN()}`,
    "attacker",
    "self",
    (groups) => ({ kind: "missed", ...within(groups) }),
  ),
  when(
    `an attack(?: roll)? (?:(?:made )?against ${SELF} (?:${WITHIN("near")} )?(?:misses|fails)|misses ${SELF}(?: ${WITHIN()})?)|${SELF} (?:is|are) missed by an attack`,
    "attacker",
    "self",
    (groups) => ({ kind: "missed", ...within(groups) }),
  ),
  when(
    `${SELF} (?:makes? a successful|succeeds? (?:on|with|in)(?: an?| ${ITS}|(?= standard))|successfully makes? an?|lands? an?|(?:successfully )?hits?(?: ${SOMEONE})? with (?:an?|${ITS})) ${STANDARD}attack(?: roll)?(?: against ${SOMEONE}(?=$| and | within))?|` +
      `${SELF} (?:(?:successfully )?hits?|successfully attacks?) ${SOMEONE}(?=$| within)|${SELF}'s? (?<usual>standard )?attack (?:hits|succeeds)(?: (?:against )?${SOMEONE})?$`,
    "other",
    "self",
    (groups) => ({ kind: "attackHits", ...standard(groups) }),
  ),
  when(
    `(?:${SELF} makes?|making) an? ${STANDARD}attack(?: roll)?(?: against ${SOMEONE}$)?`,
    "other",
    "self",
    (groups) => ({
      kind: "attacks",
      ...standard(groups),
    }),
  ),
  when(
    `(?:${SOMEONE} (?:${WITHIN("near")} )?(?:attacks|makes an attack against) ${SELF}|${SELF} (?:is|are) (?:attacked|targeted by an attack)(?: by ${SOMEONE})?)(?: ${WITHIN()})?`,
    "attacker",
    "targets",
    (groups) => ({ kind: "attacked", ...within(groups) }),
  ),
  when(
    `(?:${SELF} would take (?:(?<types>${TYPES}) )?damage|(?<dealer>${SOMEONE}) would deal damage to ${SELF})`,
    "attacker",
    "self",
    ({ types = "", dealer }) => ({ kind: "incomingDamage", types: typesIn(types), attack: dealer !== undefined }),
  ),
  when(`${SELF} (?:fails?|miss(?:es)?)(?: on| with)? an? ${STANDARD}attack(?: roll)?`, "other", "self", (groups) => ({
    kind: "attackMisses",
    ...standard(groups),
  })),
  when(`rolling damage for ${SELF}'s? ${STANDARD}attack`, "other", "self", (groups) => ({
    kind: "beforeDamage",
    ...standard(groups),
  })),
  when(
    `(?:${SELF}'s? ${STANDARD}attack|an attack from ${SELF}|${SELF}) causes? ${SOMEONE} (?:${WITHIN()} )?to mark (?:an? |any |(?<major>2|two) or more )?${HP}`,
    "other",
    null,
    (groups, reading) => {
      const range = rangeOf(groups.range);
      if (range) reading.only = [...reading.only, { kind: "within", range }];
      return { kind: "dealsDamage", severity: severityOf(groups), ...standard(groups) };
    },
  ),
  when(
    `(?:a|the) target of ${SELF}'s? ${STANDARD}attacks? marks (?:an? |any |(?<major>2|two) or more )?${HP}`,
    "other",
    "targets",
    (groups) => ({ kind: "dealsDamage", severity: severityOf(groups), ...standard(groups) }),
  ),
  when(`${SELF} damages ${SOMEONE}`, "other", null, () => ({ kind: "dealsDamage" })),
  when(
    `${SOMEONE} (?:marks (?:an? |any |(?<major>2|two) or more |(?<severe>3|three) or more )?${HP}|takes (?:(?<grave>Severe) |(?<heavy>Major) or greater )?damage) from (?:an attack (?:made )?by )?${SELF}(?:'s? ${STANDARD}attacks?)?`,
    "other",
    "targets",
    (groups) => ({
      kind: "dealsDamage",
      severity: severityOf(groups),
      ...standard(groups),
    }),
  ),
  when(
    `${SELF} (?:(?:is|are|would be) (?:defeated|destroyed|killed|slain|reduced to 0 ${HP})|(?:would )?(?:dies?|marks? ${ITS} last ${HP}))`,
    "attacker",
    "self",
    () => ({
      kind: "defeated",
    }),
  ),
  when(
    `${SELF} takes? (?:(?<severe>severe)(?: or greater)? |(?<major>major)(?: or (?:greater|Severe))? |(?<minor>minor) )?(?:(?<types>${TYPES}) )?damage${FROM_ATTACK}`,
    "attacker",
    "self",
    (groups) => {
      const severity = severityOf(groups);
      return {
        kind: "takesDamage",
        severity,
        atMost: groups.minor !== undefined,
        attack: !!groups.blow,
        types: typesIn(groups.types ?? ""),
        ...within(groups),
      };
    },
  ),
  // It happens once, as the blow lands that takes it there.
  when(
    `${SELF} (?:marks (?:half(?: or more)?|at least half)(?: of)? ${ITS} ${HP}|(?:is reduced|drops|falls) to half(?: of)?(?: ${ITS})? ${HP}(?: or (?:fewer|less|below))?)`,
    "attacker",
    "self",
    (_, reading) => {
      reading.only = [...reading.only, { kind: "marked" }];
      reading.cost.usesPerScene ||= 1;
      return { kind: "takesDamage", outright: true };
    },
  ),
  when(
    `${SELF} marks? (?:(?<count>${COUNT}) or (?:more|(?<fewer>fewer|less)) |an? |any )?${HP}(?: from (?<types>${TYPES}) damage)?${FROM_ATTACK}`,
    "attacker",
    "self",
    (groups) => {
      const severity = SEVERITIES[countOf(groups.count ?? "1")];
      const bound = groups.fewer ? { atMost: true, orNone: true } : { outright: !groups.types };
      return severity
        ? {
            kind: "takesDamage",
            severity,
            ...bound,
            attack: !!groups.blow,
            types: typesIn(groups.types ?? ""),
            ...within(groups),
          }
        : null;
    },
  ),
  when(
    `(?:${SOMEONE} (?:${WITHIN("near")} )?(?:deals (?:(?<severe>Severe) |(?<major>Major) or greater )?(?:(?<types>${TYPES}) )?damage to|damages|(?<blow>successfully (?:attacks|hits)|hits|makes a successful attack against|succeeds on an attack against))|(?<success>a successful attack against)) ${SELF}(?: ${WITHIN()})?`,
    "attacker",
    "targets",
    (groups) => ({
      kind: "takesDamage",
      severity: severityOf(groups),
      attack: !!(groups.blow ?? groups.success),
      types: typesIn(groups.types ?? ""),
      ...within(groups),
    }),
  ),
  when(
    `${SELF} (?:has|have) (?=.*marked)(?:marked )?(?<count>${COUNT}) or more (?:of (?:their|its) )?${HP}(?: marked)?`,
    "attacker",
    "self",
    (groups) => ({
      kind: "hpMarked",
      amount: countOf(groups.count),
    }),
  ),
  when(
    `(?:${SELF} (?:(?:is|are) (?:in the spotlight|(?<soonest>first )?spotlighted)|takes? the spotlight|acts(?=$)|(?:starts|begins) ${ITS} (?:spotlight|turn))|you (?<sooner>first )?spotlight ${SELF}|${SELF} (?<earliest>first )takes? the spotlight)`,
    null,
    "self",
    (groups) => ({ kind: "activated", first: (groups.soonest ?? groups.sooner ?? groups.earliest) !== undefined }),
  ),
  when(
    `an? (?:PC|creature|target|character) (?:${WITHIN("near")} )?${HOW_ROLLED}(?: ${WITHIN()})?`,
    "other",
    "targets",
    (groups) => ({ kind: "heroRoll", outcomes: outcomesIn(groups.outcome), ...within(groups) }),
  ),
  when(`a PC (?:${WITHIN("near")} )?takes the spotlight(?: ${WITHIN()})?`, "other", "targets", (groups) => ({
    kind: "heroTurn",
    ...within(groups),
  })),
  when(
    `${SOMEONE} (?:moves (?:into|(?:to )?within)|(?<anyhow>enters|comes (?:within|into))) (?<range>${RANGE}) range(?: (?:of|with) ${SELF})?(?=$| while | for the first time)`,
    "other",
    "targets",
    ({ range, anyhow }) => ({
      kind: "approached",
      forced: anyhow !== undefined,
      range: rangeOf(range) ?? "melee",
    }),
  ),
  when(
    `${SELF} (?:first )?(?:appears|enters the (?:scene|battlefield))|(?:combat|the (?:fight|battle)) (?:begins|starts)`,
    null,
    "self",
    () => ({
      kind: "appears",
    }),
  ),
  when(
    `the (?:PCs|party) (?:first )?(?:enters?|arrives? (?:at|in)) (?:th(?:e|is) (?:scene|area|environment)|${SELF})`,
    null,
    null,
    (_, { owner }) => (owner.attack ? null : { kind: "appears" }),
  ),
  when('the "(?<name>[^"]{1,60})" (?:long-term )?countdown triggers$', null, null, ({ name }) => ({
    kind: "countdownEnds",
    name,
  })),
  when(`you spotlight an ally(?: ${WITHIN()})?`, null, null, (groups) => ({
    kind: "allyActivated",
    ...within(groups),
  })),
  when(
    `${SOMEONE} ${WITHIN()} takes damage from (?:another|a different) adversary|another adversary deals damage to ${SOMEONE} ${WITHIN("near")}`,
    "other",
    null,
    (groups, reading) => {
      reading.only = [...reading.only, { kind: "within", range: within(groups).within ?? "melee" }];
      return { kind: "allyDealsDamage" };
    },
  ),
  ...ALLY_TRIGGERS,
  when(
    `(?:an ally|another adversary) (?:${WITHIN("near")} )?deals (?:(?<count>\\d+)(?: or more)? )?damage(?: to ${SOMEONE})?`,
    "other",
    null,
    (groups) => ({ kind: "allyDealsDamage", atLeast: groups.count ?? "1", ...within(groups) }),
  ),
];
