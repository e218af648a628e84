/** The opening "When …," of a feature. */
import type { Outcome } from "../../rules/index.ts";
import { singular } from "../nouns.ts";
import { type Reading, rule, type Rule, type TestInput, type TriggerInput } from "./reading.ts";
import { typesIn } from "../values.ts";
import { metArmor, wasCritical } from "./tests.ts";
import {
  conditionIn,
  COUNT,
  countOf,
  type Groups,
  HP,
  ITS,
  KIN,
  RANGE,
  rangeOf,
  SELF,
  STATE,
  TRACK,
  trackOf,
  TRAIT,
  traitsIn,
  TYPES,
} from "./words.ts";

const SOMEONE = "an? (?:PC|target|creature|character|foe|enemy|attacker)";
const WITHIN = (name = "range") =>
  `(?:(?:from |while )?within|from(?= Melee)|in(?= Melee)) (?<${name}>${RANGE}) range(?: of (?:${SELF}|them|it))?`;
const STANDARD = "(?<standard>standard )?";
const FROM_ATTACK = `(?: from (?:a successful attack against (?:them|it)|(?:an|a PC(?:'s)?) attack(?: made by ${SOMEONE}| made)?|${SOMEONE}(?!'| attack| (?:who|that|with) )))?(?: ${WITHIN()})?`;

type Cause = Reading["cause"];

function when(
  source: string,
  cause: Cause,
  they: Reading["they"],
  make: (groups: Groups, reading: Reading) => TriggerInput | null,
): Rule {
  return rule(`(?:${source})(?<once> for the first time(?: in (?:a|the) scene)?)?(?![\\w§'])`, (reading, groups) => {
    const trigger = make(groups, reading);
    if (!trigger) return false;
    Object.assign(reading, { trigger, cause, they });
    if (groups.once === undefined) return;
    if (trigger.kind === "activated") reading.trigger = { ...trigger, first: true };
    else reading.cost.usesPerScene = 1;
  });
}

const standard = (groups: Groups) => ({ standard: (groups.standard ?? groups.usual) !== undefined });
const within = (groups: Groups) => ({ within: rangeOf(groups.range ?? groups.near ?? groups.far) });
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

const outcomesIn = (words = ""): Outcome[] => [...(OUTCOMES.find(([pattern]) => pattern.test(words))?.[1] ?? [])];

/** A feature that begins "When … " and then needs this to hold as well. */
function provided(reading: Reading, ...tests: TestInput[]): void {
  reading.only = [...reading.only, ...tests];
}

const ALLY = `(?:an(?:other| allied)? (?:ally|adversary)|(?:an allied|an?|another|(?<the>the)) (?<kin>${KIN}))`;
const kinOf = ({ kin = "" }: Groups): string | null =>
  /^(?:\p{Lu}\S* ?)*$/u.test(kin) && !/^PC/.test(kin) ? singular(kin) : null;

/** Something befalls an ally, who may be named. */
function toAlly(source: string, cause: Cause, make: (groups: Groups) => TriggerInput & { name?: string }): Rule {
  return when(source, cause, cause === "other" ? "targets" : null, (groups, { masked }) => {
    const name = kinOf(groups);
    // "The Bird" may be another name for the owner, unless the owner is named too.
    const isUnsure = groups.the && !masked.includes("§") && !within(groups).within;
    return name === null || isUnsure ? null : { ...make(groups), name, ...within(groups) };
  });
}

const AT_OWNER = `(?:(?:on an attack(?: roll)? )?(?:made )?against|(?:when |while )?targeting|that targets) ${SELF}(?: with an action roll)?`;
const HOW_ROLLED =
  "(?<outcome>makes an action roll|(?:rolls a (?:failure|success)|(?:fails(?: on)?|succeeds on) an? (?:action )?roll|makes an? (?:action )?roll|fails|succeeds|rolls) with (?:Fear|Hope)|fails(?: on)? an? (?:action )?roll|succeeds on an (?:action )?roll|rolls a (?:failure|success)|critically succeeds|rolls a critical success)";

/** These come before the rest, whose words begin some of theirs. */
const NARROW_TRIGGERS: Rule[] = [
  when(
    `${SOMEONE} (?:${WITHIN("near")} )?(?!fails)${HOW_ROLLED}(?: on an action roll)? ${AT_OWNER}`,
    "attacker",
    "targets",
    (groups) => ({
      kind: "heroRoll",
      against: true,
      outcomes: outcomesIn(groups.outcome),
      ...within(groups),
    }),
  ),
  when(
    `${SOMEONE} (?<outcome>fails with (?:Fear|Hope))(?: on an action roll)? ${AT_OWNER}`,
    "attacker",
    "targets",
    ({ outcome }) => ({
      kind: "heroRoll",
      against: true,
      outcomes: outcomesIn(outcome),
    }),
  ),
  // Such a roll has no target that the rules know of, so the GM is asked what it was for (V6).
  when(
    `a PC (?:${WITHIN("near")} )?(?<outcome>makes|fails(?: on)?|succeeds on) an? (?<traits>${TRAIT}(?: or ${TRAIT})?) Roll(?: (?<text>(?:made )?against ${SELF}|to [a-z§' -]{3,80}$))?(?: ${WITHIN()})?`,
    "other",
    "targets",
    (groups, reading) => {
      const range = within(groups).within;
      if (range) provided(reading, { kind: "within", range });
      return {
        kind: "heroTries",
        traits: traitsIn(groups.traits),
        outcomes: outcomesIn(groups.outcome),
        text: groups.text,
      };
    },
  ),
  when(
    `(?:${SOMEONE} (?:damaged by|(?:who|that) takes damage from) ${SELF}(?:'s? ${STANDARD}attacks?)?|a target of ${SELF}'s? attacks?) (?:doesn't|does not) (?:mark an Armor Slot|use armor) to reduce (?:the|its) damage`,
    "other",
    "targets",
    (groups, reading) => {
      provided(reading, { ...metArmor, not: true });
      return { kind: "dealsDamage", ...standard(groups) };
    },
  ),
  when(
    `${SOMEONE} (?:marks an Armor Slot|uses (?:armor|an Armor Slot)) (?:to reduce (?:the )?damage from|against|from damage by) ${SELF}(?:'s? attacks?)?(?=$)`,
    "other",
    "targets",
    (_, reading) => {
      provided(reading, metArmor);
      // "They must mark 2 Armor Slots" counts the one that they chose to mark.
      return /must mark (?:2|two) Armor/i.test(reading.masked) ? null : { kind: "heroPays", price: "armor" };
    },
  ),
  when(
    `an? (?:PC|target|character) (?:${WITHIN("near")} )?(?:spends (?:a |any )?(?<hope>Hope)|marks (?<last>their last ${HP})|marks (?:an? |any |(?<count>${COUNT}) or more )?(?<track>${TRACK})|takes (?:(?<severe>Severe) |(?<major>Major) or greater )?damage)(?: ${WITHIN()})?(?=$| and )`,
    "other",
    "targets",
    (groups) => ({
      kind: "heroPays",
      price: groups.hope ? "hope" : groups.last ? "last" : trackOf(groups.track),
      atLeast: groups.count ? countOf(groups.count) : SEVERITIES.indexOf(severityOf(groups)),
      ...within(groups),
    }),
  ),
  when(
    `${SELF} (?:critically succeeds|rolls a critical success)(?: on an? ${STANDARD}attack(?: roll)?)?`,
    "other",
    "self",
    (groups, reading) => {
      provided(reading, wasCritical);
      return { kind: "attackHits", ...standard(groups) };
    },
  ),
  when(`${SELF} attacks(?: ${SOMEONE})?(?=$| (?:with|within|who|that|for the first) )`, "other", "self", () => ({
    kind: "attacks",
  })),
  when(
    `${SELF} miss(?:es)? all targets (?:of|with) an attack|${SELF}'s? ${STANDARD}attack (?:misses|fails)`,
    "other",
    "self",
    (groups) => ({
      kind: "attackMisses",
      ...standard(groups),
    }),
  ),
  when(
    `an(?:other)? (?:ally|adversary) (?:${WITHIN("near")} )?(?:(?<hits>makes a successful|succeeds on an)|(?<misses>(?:misses|fails)(?: on| with)? an)|makes an) attack(?: roll)?(?: ${WITHIN()})?(?=$)`,
    "other",
    "targets",
    (groups) => ({
      kind: "allyAttacks",
      moment: groups.hits ? "hits" : groups.misses ? "misses" : "before",
      ...within(groups),
    }),
  ),
  when(
    `${SELF} would (?:take (?:(?<severe>Severe)|(?<major>Major) or greater) damage|mark (?:an? |any |(?<heavy>2|two) or more )?${HP})(?: from an attack)?`,
    "attacker",
    "self",
    (groups) => ({ kind: "incomingDamage", severity: severityOf(groups) }),
  ),
  when(`${SELF}(?:'s? (?:spotlight|turn) ends| ends? ${ITS} (?:spotlight|turn))`, null, "self", () => ({
    kind: "turnEnds",
  })),
  when(
    `${SOMEONE} (?:leaves|moves out of) (?<range>${RANGE}) range(?: (?:of|with) ${SELF})?$`,
    "other",
    "targets",
    ({ range }) => ({ kind: "approached", leaves: true, range: rangeOf(range) ?? "melee" }),
  ),
  when(
    `${SELF} (?:defeats|fells) ${SOMEONE}|${SELF} causes ${SOMEONE} to mark their last ${HP}`,
    null,
    "self",
    (_, reading) => {
      provided(reading, { kind: "status", of: "other", name: "fallen" });
      return { kind: "dealsDamage" };
    },
  ),
  when(`${SELF} marks? ${ITS} last Stress`, null, "self", () => ({ kind: "afflicted", own: true, name: "stressed" })),
  when(`${SELF} (?:becomes?|is made) (?<name>${STATE})(?=$)`, null, "self", (groups) => {
    const name = conditionIn(groups.name);
    return name ? { kind: "afflicted", own: true, name } : null;
  }),
  when(
    `an? (?:PC|target|creature) (?:${WITHIN("near")} )?(?:becomes (?<name>${STATE})|marks their last Stress)(?: ${WITHIN()})?`,
    "other",
    "targets",
    (groups) => {
      const name = groups.name ? conditionIn(groups.name) : "stressed";
      return name ? { kind: "afflicted", name, ...within(groups) } : null;
    },
  ),
  when(
    `a PC (?:${WITHIN("near")} )?(?:starts|begins) their (?:spotlight|turn)(?: ${WITHIN()})?`,
    "other",
    "targets",
    (groups) => ({
      kind: "heroTurn",
      ...within(groups),
    }),
  ),
  // The rules keep no total of a roll, nor what it was for.
  when(
    `a PC (?<text>rolls (?:an? )?(?:\\d\\d? or (?:lower|less|higher|more)|(?:less|lower|more|higher) than \\d\\d?) on an? (?:(?<traits>${TRAIT})|action) Roll ${AT_OWNER})`,
    "other",
    "targets",
    ({ text, traits }) => ({ kind: "heroTries", traits: traitsIn(traits), text }),
  ),
];

const ALLY_TRIGGERS: Rule[] = [
  when(
    `${SOMEONE} ${WITHIN()} (?:attacks|makes an attack against) an(?:other)? (?:ally|adversary)(?=$)`,
    "attacker",
    "targets",
    ({ range }, reading) => {
      provided(reading, { kind: "within", range: rangeOf(range) ?? "melee" });
      return { kind: "allyAttacked" };
    },
  ),
  toAlly(`${ALLY} (?:${WITHIN("near")} )?is (?:attacked|targeted by an attack)(?: ${WITHIN()})?`, "attacker", () => ({
    kind: "allyAttacked",
  })),
  toAlly(`${SOMEONE} (?:attacks|makes an attack against) ${ALLY}(?: ${WITHIN()})?(?=$)`, "attacker", () => ({
    kind: "allyAttacked",
  })),
  toAlly(
    `(?:${SELF} is ${WITHIN("far")} of (?=.* (?:who|that) would ))?${ALLY} (?:(?:is )?${WITHIN("near")} (?:and )?)?(?:who |that )?would (?:take damage|mark (?:an? )?${HP})(?: from an attack)?`,
    "other",
    () => ({ kind: "allyThreatened" }),
  ),
  toAlly(
    `${ALLY} (?:${WITHIN("near")} )?(?:dies|is defeated|is killed|is destroyed|marks ${ITS} last ${HP})(?: ${WITHIN()})?`,
    "attacker",
    () => ({ kind: "allyDefeated" }),
  ),
  toAlly(
    `${ALLY} (?:${WITHIN("near")} )?(?:takes (?:(?<severe>Severe) |(?<major>Major) or greater )?damage|marks (?:an? |any |(?<heavy>2|two) or more )?${HP})(?: from an attack)?(?: ${WITHIN()})?`,
    "attacker",
    (groups) => ({ kind: "allyTakesDamage", severity: severityOf(groups) }),
  ),
  toAlly(
    `${SOMEONE} (?:damages|deals (?:(?<severe>Severe) |(?<major>Major) or greater )?damage to) ${ALLY}(?: ${WITHIN()})?(?=$)`,
    "attacker",
    (groups) => ({ kind: "allyTakesDamage", severity: severityOf(groups) }),
  ),
];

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
    (groups) => ({ kind: "takesDamage", ...within(groups) }),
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
  when(
    `${SELF} (?:marks (?:half(?: or more)?|at least half)(?: of)? ${ITS} ${HP}|(?:is reduced|drops|falls) to half(?: of)?(?: ${ITS})? ${HP}(?: or (?:fewer|less|below))?)`,
    "attacker",
    "self",
    (_, reading) => {
      reading.only = [...reading.only, { kind: "marked" }];
      reading.cost.usesPerScene ||= 1;
      return { kind: "takesDamage" };
    },
  ),
  when(
    `${SELF} marks? (?:(?<count>${COUNT}) or (?:more|(?<fewer>fewer|less)) |an? |any )?${HP}(?: from (?<types>${TYPES}) damage)?${FROM_ATTACK}`,
    "attacker",
    "self",
    (groups) => {
      const severity = SEVERITIES[countOf(groups.count ?? "1")];
      const bound = groups.fewer ? { atMost: true, orNone: true } : {};
      return severity
        ? { kind: "takesDamage", severity, ...bound, types: typesIn(groups.types ?? ""), ...within(groups) }
        : null;
    },
  ),
  when(
    `(?:${SOMEONE} (?:${WITHIN("near")} )?(?:deals (?:(?<severe>Severe) |(?<major>Major) or greater )?(?:(?<types>${TYPES}) )?damage to|damages|successfully (?:attacks|hits)|hits|makes a successful attack against|succeeds on an attack against)|a successful attack against) ${SELF}(?: ${WITHIN()})?`,
    "attacker",
    "targets",
    (groups) => ({
      kind: "takesDamage",
      severity: severityOf(groups),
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
    `(?:${SELF} (?:(?:is|are) (?:in the spotlight|(?<soonest>first )?spotlighted)|takes? the spotlight)|you (?<sooner>first )?spotlight ${SELF}|${SELF} (?<earliest>first )takes? the spotlight)`,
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
    `${SOMEONE} (?:moves (?:into|(?:to )?within)|enters|comes (?:within|into)) (?<range>${RANGE}) range(?: (?:of|with) ${SELF})?(?=$| while | for the first time)`,
    "other",
    "targets",
    ({ range }) => ({
      kind: "approached",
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
