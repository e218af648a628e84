/** Clauses that deal damage. */
import { typesIn } from "../../values.ts";
import { clause, COMPELLED, OWNER, ownerActs, SUBJECT, subjectOf } from "../clause.ts";
import { add, amend, lastOf, type Rule } from "../reading.ts";
import { aim, aimAgain, WHOM } from "../targeting/targets.ts";
import { AMOUNT, amountOf, HP, ITS, SELF, STATE, TYPES } from "../words.ts";
import {
  addUsualDamage,
  changeDamage,
  DAMAGE,
  damage,
  DEALER,
  hasUsualDamage,
  isUsualType,
  noDamage,
} from "./damage-parts.ts";

export const HARM: Rule[] = [
  clause(
    `${SUBJECT}(?:takes?|(?<deals>deals?)) (?:${ITS} )?(?:(?:standard|normal)(?: attack)? )?damage(?: as (?:normal|usual))?`,
    (reading, groups) => {
      addUsualDamage(reading);
      return subjectOf(reading, groups) === (groups.deals ? "self" : "targets") && hasUsualDamage(reading);
    },
  ),
  clause(
    `(?:the attack |(?<=^A hit ))deals ${DAMAGE}`,
    (reading, groups) => reading.roll === "attack" && damage(reading, groups),
  ),
  clause(`${SUBJECT}takes? double damage`, (reading, groups) => {
    const single = lastOf(reading, "damage");
    if (
      subjectOf(reading, groups) !== "targets" ||
      reading.gate !== "landed" ||
      single?.on !== "avoided" ||
      !single.amount
    )
      return false;
    add(reading, { ...single, on: "landed", doubled: true, said: undefined });
  }),
  clause(`deal ${ITS} standard attack damage to ${WHOM}`, (reading, groups) => {
    return reading.subject === "self" && aim(reading, groups) && add(reading, { kind: "damage" });
  }),
  clause(
    `${OWNER}deal(?:s|ing)? ${DAMAGE} to (?:(?:all )?targets|each target|those) (?:(?:${SELF}|you|it|the attack) (?:succeed(?:s|ed)? against|hits?)|hit)`,
    (reading, groups) => reading.roll === "attack" && damage(reading, groups),
  ),
  clause(
    `(?:${OWNER}deals?|(?<takes>(?:they|the target|targets) take|take)s?) 1?d(?<sides>\\d+) (?<direct>direct )?(?:(?<types>${TYPES}) )?damage (?:for each|for every|per) (?:(?<tokens>(?:[a-z]+ )?token on (?:this|${ITS}) stat block)|(?<track>${HP}|Stress) ${SELF} has marked)`,
    (reading, { takes, sides, direct, types = "", tokens, track = "" }) => {
      if (!reading.targets || hasUsualDamage(reading) || (takes === "take" && reading.subject !== "targets"))
        return false;
      const count = tokens ? "@tokens" : /stress/i.test(track) ? "@stress" : "@wounds";
      add(reading, { kind: "damage", amount: `${count} d${sides}`, types: typesIn(types), direct: !!direct });
    },
  ),
  clause(`${OWNER}deal(?:s|ing)? ${DAMAGE}(?<each> each)?(?: to ${WHOM})?`, (reading, groups) => {
    // A stated amount replaces a standard attack's, so it cannot come as well.
    if (groups.besides && hasUsualDamage(reading)) return false;
    if ((groups.each !== undefined) !== (lastOf(reading, "gather") !== undefined) || !ownerActs(reading, groups))
      return false;
    const isAimed = (groups.again ?? groups.phrase) ? aim(reading, groups) : reading.targets !== null;
    return isAimed && damage(reading, groups);
  }),
  clause(`${COMPELLED}${SUBJECT}tak(?:e|es|ing) ${DAMAGE}`, (reading, groups) => {
    // On a hit with a standard attack, damage that is told first and is of its usual type takes the place of the usual.
    const isInPlace =
      /^On a (?:success|hit), (?:the target|they) takes? \d+d/i.test(
        reading.masked.split(". ").find((each) => /takes? \d/.test(each)) ?? "",
      ) && isUsualType(reading, groups);
    return (
      subjectOf(reading, groups) === "targets" && (!hasUsualDamage(reading) || isInPlace) && damage(reading, groups)
    );
  }),
  clause(
    `${OWNER}(?:hit|strik|swat|lash|blast|zap|shock|slash|sting|bit|smash|scorch)(?:e|s|es)? ${WHOM} for ${DAMAGE}`,
    (reading, groups) => !reading.roll && ownerActs(reading, groups) && aim(reading, groups) && damage(reading, groups),
  ),
  clause(`(?:${DEALER}deals?|(?:they |the target )?(?<takes>takes?)) no damage`, noDamage),
  clause(
    `${SUBJECT}takes? half(?: (?:as much |the )?damage)?(?: instead)?(?: and (?:aren't|are not|isn't|is not) (?:moved|knocked (?:back|down)|pushed(?: back)?|pulled|${STATE}(?=$))| and remains? in place| and (?:don't|doesn't|do not) (?:mark a Stress|lose (?:a )?Hope))?`,
    (reading, groups) =>
      subjectOf(reading, groups) === "targets" &&
      reading.gate === "avoided" &&
      amend(reading, "damage", { half: true }),
  ),
  clause(
    "(?:the target|they) takes? no damage",
    (reading) => !lastOf(reading, "damage") && aimAgain(reading) && void (reading.subject = "targets"),
  ),
  clause(
    `${OWNER}deals? (?:the same amount of damage to ${WHOM}|damage equal to (?:the damage (?:taken|they dealt|dealt))(?: back)? to the attacker)`,
    (reading, groups) =>
      reading.trigger?.kind === "takesDamage" &&
      (groups.again ? aim(reading, groups) : aimAgain(reading, "the attacker")) &&
      add(reading, { kind: "damage", amount: "@damage" }),
  ),
  clause(
    "(?:deal (?:(?:an amount of )?damage to the attacker equal to half(?: of)? the damage (?:they dealt|dealt|taken)|half(?: of)? (?:that|the) damage(?: taken)? (?:back )?to the attacker)|reflect half(?: of)? (?:that|the) damage (?:back )?(?:at|to) the attacker|the attacker takes (?:damage equal to half(?: of)? the damage (?:they dealt|dealt)|half(?: of)? the damage (?:they dealt|dealt)))",
    (reading) =>
      reading.trigger?.kind === "takesDamage" &&
      aimAgain(reading, "the attacker") &&
      add(reading, { kind: "damage", amount: "@half" }),
  ),
  clause(`${SUBJECT}marks? (?<amount>${AMOUNT}) Stress instead of taking damage`, (reading, groups) => {
    if (reading.roll ? !noDamage(reading, {}) : !changeDamage(reading, "replace")) return false;
    reading.they = "targets";
    return subjectOf(reading, groups) === "targets" && add(reading, { kind: "mark", amount: amountOf(groups.amount) });
  }),
  clause(
    `deal 1?d(?<sides>\\d+) (?<direct>direct )?(?:(?<types>${TYPES}) )?damage (?:per|for each) token (?:removed|spent|cleared) to ${WHOM}`,
    (reading, groups) => {
      // They are counted before they go.
      const cleared = reading.effects.pop();
      if (cleared?.kind !== "tokens" || cleared.change !== "clear" || !aim(reading, groups)) return false;
      add(reading, {
        kind: "damage",
        amount: `@tokens d${groups.sides}`,
        types: typesIn(groups.types ?? ""),
        direct: !!groups.direct,
      });
      reading.effects.push({ ...cleared, on: "always" });
    },
  ),
  clause(`${SUBJECT}takes? Minor damage`, (reading, groups) => {
    return (
      subjectOf(reading, groups) === "targets" &&
      !hasUsualDamage(reading) &&
      add(reading, { kind: "damage", amount: "1" })
    );
  }),
];
