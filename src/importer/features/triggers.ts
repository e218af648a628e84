/** The opening "When …," of a feature. */
import { type Reading, rule, type Rule, type TriggerInput } from "./reading.ts";
import { typesIn } from "../values.ts";
import { COUNT, countOf, type Groups, HP, ITS, RANGE, rangeOf, SELF, TYPES } from "./words.ts";

const SOMEONE = "an? (?:PC|target|creature|character|foe|enemy|attacker)";
const WITHIN = (name = "range") =>
  `(?:(?:from |while )?within|from(?= Melee)|in(?= Melee)) (?<${name}>${RANGE}) range(?: of (?:${SELF}|them|it))?`;
const STANDARD = "(?<standard>standard )?";
const FROM_ATTACK = `(?: from (?:(?:an|a PC(?:'s)?) attack(?: made by ${SOMEONE}| made)?|${SOMEONE}(?!'| attack)))?(?: ${WITHIN()})?`;

type Cause = Reading["cause"];

function when(
  source: string,
  cause: Cause,
  they: Reading["they"],
  make: (groups: Groups, reading: Reading) => TriggerInput | null,
): Rule {
  return rule(`(?:${source})(?<once> for the first time)?(?![\\w§'])`, (reading, groups) => {
    const trigger = make(groups, reading);
    if (!trigger) return false;
    Object.assign(reading, { trigger, cause, they });
    if (groups.once === undefined) return;
    if (trigger.kind === "activated") reading.trigger = { ...trigger, first: true };
    else reading.cost.usesPerScene = 1;
  });
}

const standard = (groups: Groups) => ({ standard: (groups.standard ?? groups.usual) !== undefined });
const within = (groups: Groups) => ({ within: rangeOf(groups.range ?? groups.near) });
const severityOf = ({ severe, grave, major, heavy }: Groups) =>
  (severe ?? grave) ? "severe" : (major ?? heavy) ? "major" : "minor";
const SEVERITIES = [undefined, "minor", "major", "severe"] as const;

const OUTCOMES = [
  [/critical/i, ["critical"]],
  [/fail.*fear/i, ["failureFear"]],
  [/fail.*hope/i, ["failureHope"]],
  [/succe.*fear/i, ["successFear"]],
  [/succe.*hope/i, ["critical", "successHope"]],
  [/fear/i, ["successFear", "failureFear"]],
  [/hope/i, ["critical", "successHope", "failureHope"]],
  [/fail/i, ["failureHope", "failureFear"]],
  [/succe/i, ["critical", "successHope", "successFear"]],
] as const;

export const TRIGGERS: Rule[] = [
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
    (groups) => ({ kind: "takesDamage", ...within(groups) }),
  ),
  when(
    `an attack ${WITHIN("near")} (?:misses|fails against|doesn't succeed against) ${SELF}|${SELF} (?:is|are) missed by an attack ${WITHIN()}`,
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
    `(?:${SELF} would take (?:(?<types>${TYPES}) )?damage|${SOMEONE} would deal damage to ${SELF})`,
    "attacker",
    "self",
    ({ types = "" }) => ({ kind: "incomingDamage", types: typesIn(types) }),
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
    `(?:a|the) target of ${SELF}'s? ${STANDARD}attack marks (?:an? |any |(?<major>2|two) or more )?${HP}`,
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
    `${SELF} (?:(?:is|are) (?:defeated|destroyed|killed|slain|reduced to 0 ${HP})|dies?|marks? ${ITS} last ${HP})`,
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
        types: typesIn(groups.types ?? ""),
        ...within(groups),
      };
    },
  ),
  // It happens once, as the blow lands that takes it there.
  when(`${SELF} marks (?:half or more|at least half) of ${ITS} ${HP}`, "attacker", "self", (_, reading) => {
    reading.only = [...reading.only, { kind: "marked" }];
    reading.cost.usesPerScene ||= 1;
    return { kind: "takesDamage" };
  }),
  when(
    `${SELF} marks? (?:(?<count>${COUNT}) or (?:more|(?<fewer>fewer|less)) |an? |any )?${HP}(?: from (?<types>${TYPES}) damage)?${FROM_ATTACK}`,
    "attacker",
    "self",
    (groups) => {
      const severity = SEVERITIES[countOf(groups.count ?? "1")];
      const bound = groups.fewer ? { atMost: true } : {};
      return severity
        ? { kind: "takesDamage", severity, ...bound, types: typesIn(groups.types ?? ""), ...within(groups) }
        : null;
    },
  ),
  when(
    `(?:${SOMEONE} (?:${WITHIN("near")} )?(?:deals damage to|damages|successfully (?:attacks|hits)|hits|makes a successful attack against|succeeds on an attack against)|a successful attack against) ${SELF}(?: ${WITHIN()})?`,
    "attacker",
    "targets",
    (groups) => ({ kind: "takesDamage", ...within(groups) }),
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
    `(?:${SELF} (?:(?:is|are) (?:in the spotlight|(?<soonest>first )?spotlighted)|takes? the spotlight)|you (?<sooner>first )?spotlight ${SELF}|${SELF} (?<earliest>first )takes? the spotlight)`,
    null,
    "self",
    (groups) => ({ kind: "activated", first: (groups.soonest ?? groups.sooner ?? groups.earliest) !== undefined }),
  ),
  when(
    `an? (?:PC|creature|target|character) (?:${WITHIN("near")} )?(?<outcome>makes an action roll|(?:rolls a (?:failure|success)|(?:fails(?: on)?|succeeds on) an? (?:action )?roll|makes an? (?:action )?roll|fails|succeeds|rolls) with (?:Fear|Hope)|fails(?: on)? an? (?:action )?roll|succeeds on an action roll|rolls a failure|critically succeeds|rolls a critical success)(?: ${WITHIN()})?`,
    "other",
    "targets",
    (groups) => {
      const [, outcomes = []] = OUTCOMES.find(([pattern]) => pattern.test(groups.outcome ?? "")) ?? [];
      return { kind: "heroRoll", outcomes: [...outcomes], ...within(groups) };
    },
  ),
  when(`a PC (?:${WITHIN("near")} )?takes the spotlight(?: ${WITHIN()})?`, "other", "targets", (groups) => ({
    kind: "heroTurn",
    ...within(groups),
  })),
  when(
    `${SOMEONE} (?:moves (?:into|(?:to )?within)|enters|comes within) (?<range>${RANGE}) range(?: (?:of|with) ${SELF})?$`,
    "other",
    "targets",
    ({ range }) => ({
      kind: "approached",
      range: rangeOf(range) ?? "melee",
    }),
  ),
  when(`${SELF} (?:first )?(?:appears|enters the (?:scene|battlefield))|combat begins`, null, "self", () => ({
    kind: "appears",
  })),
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
  when(
    `an (?:ally|adversary) (?:${WITHIN("near")} )?(?:dies|is defeated|is killed|marks ${ITS} last ${HP})(?: ${WITHIN()})?`,
    "attacker",
    null,
    (groups) => ({
      kind: "allyDefeated",
      ...within(groups),
    }),
  ),
  when(`an ally (?:${WITHIN("near")} )?(?:takes damage|marks (?:an? )?${HP})`, "attacker", null, (groups) => ({
    kind: "allyTakesDamage",
    ...within(groups),
  })),
  when(
    `(?:an ally|another adversary) (?:${WITHIN("near")} )?deals (?:(?<count>\\d+)(?: or more)? )?damage(?: to ${SOMEONE})?`,
    "other",
    null,
    (groups) => ({ kind: "allyDealsDamage", atLeast: groups.count ?? "1", ...within(groups) }),
  ),
];
