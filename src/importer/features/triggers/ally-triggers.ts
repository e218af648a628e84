/** Triggers in which something befalls an ally. */
import { singular } from "../../nouns.ts";
import type { Rule, TriggerInput } from "../reading.ts";
import { type Cause, provided, severityOf, SOMEONE, when, WITHIN, within } from "./trigger-parts.ts";
import { type Groups, HP, ITS, KIN, rangeOf, SELF } from "../words.ts";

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

export const ALLY_TRIGGERS: Rule[] = [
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
    `${ALLY} (?:${WITHIN("near")} )?(?:takes (?:(?<severe>Severe) |(?<major>Major) or greater )?damage|(?<marks>marks) (?:an? |any |(?<heavy>2|two) or more )?${HP})(?<blow> from an attack)?(?: ${WITHIN()})?`,
    "attacker",
    (groups) => ({
      kind: "allyTakesDamage",
      severity: severityOf(groups),
      outright: !!groups.marks,
      attack: !!groups.blow,
    }),
  ),
  toAlly(
    `${SOMEONE} (?:damages|deals (?:(?<severe>Severe) |(?<major>Major) or greater )?damage to) ${ALLY}(?: ${WITHIN()})?(?=$)`,
    "attacker",
    (groups) => ({ kind: "allyTakesDamage", severity: severityOf(groups) }),
  ),
];
