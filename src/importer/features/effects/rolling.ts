/** Clauses that make an attack, or call for a reaction roll. */
import { clause, COMPELLED, END, NOT_COLOUR, OWNER, ownerActs, SUBJECT, subjectOf } from "../clause.ts";
import { provisoRange } from "../targeting/places.ts";
import { add, isAboutAlly, lastOf, type Reading, rule, type Rule } from "../reading.ts";
import { aim, WHOM } from "../targeting/targets.ts";
import { theirTestsIn } from "../predicates/tests.ts";
import { amountOf, DICE, edgeOf, type Groups, ITS, RANGE, rangeOf, TRAIT, traitOf } from "../words.ts";

function attack(reading: Reading, groups: Groups): boolean {
  const namesNobody = !(groups.again ?? groups.phrase ?? reading.targets);
  // With a place or another creature in play, an attack on nobody may be meant for them.
  const isFree =
    !reading.area && !reading.point && !reading.cause && (reading.kind === "action" || reading.trigger !== null);
  if (namesNobody && isFree && !aim(reading, { many: "a", noun: "target", range: groups.reach }, "standard"))
    return false;
  const hadTargets = reading.targets !== null;
  const isAimed =
    (groups.again ?? groups.phrase) ? aim(reading, groups, rangeOf(groups.reach) ?? "standard") : hadTargets;
  if (
    !isAimed ||
    reading.roll ||
    reading.targets?.who === "allies" ||
    isAboutAlly(reading) ||
    !ownerActs(reading, groups)
  )
    return false;
  if (!hadTargets && groups.again && reading.targets?.range === "veryFar" && !lastOf(reading, "forcedMove"))
    reading.targets = { ...reading.targets, range: (groups.standard ? null : provisoRange(reading)) ?? "standard" };
  // One who is leaving is struck on the way out.
  if (!hadTargets && groups.again && reading.trigger?.kind === "approached" && reading.trigger.leaves) {
    reading.targets = { ...reading.targets, range: "veryFar" };
    reading.style = "melee";
  }
  if (groups.bonus)
    add(reading, { kind: "modify", to: "self", stat: "attack", amount: groups.bonus, until: ["nextRoll"] });
  const edge = groups.edge ?? groups.lateEdge;
  if (edge && edgeOf(edge) === "disadvantage") add(reading, { kind: "edge", to: "self", edge: "disadvantage" });
  add(reading, {
    kind: "attack",
    modifier: groups.modifier ? amountOf(groups.modifier) : null,
    advantage: !!edge && edgeOf(edge) === "advantage",
    ...(groups.standard && { standard: true }),
  });
  Object.assign(reading, { roll: "attack", attacking: true, gate: "landed", they: "targets" });
  // An attack that names no target and no damage is the standard one.
  if (groups.standard || (namesNobody && !groups.reach && !/damage/i.test(reading.masked)))
    add(reading, { kind: "damage" });
  return true;
}

export const ROLLING: Rule[] = [
  clause(
    `${OWNER}(?:mak(?:e|es|ing) (?:an?|their|its) (?<standard>standard )?attack(?: roll)?(?: (?:with|using) (?:${ITS}|an?(?! [+-]| bonus| penalty)) [a-z]+(?: [a-z]+)??(?= against))?(?: with an? (?<modifier>[+-]${DICE}) modifier)?(?: with (?<edge>(?:dis)?advantage))?(?: within (?<reach>${RANGE}) range)?(?: against|(?= ?$|, then | with an? \\+\\d+ bonus))|attacks?|(?<=line, |range, )attacking(?= (?:each|all|every) )) ?(?:${WHOM})?(?: with ${ITS} (?!experience|highest|next|attack|standard)[a-z-]+(?: (?!and\\b|modifier|bonus|attack)[a-z]+)?(?=$|,| and))?(?: (?:with|at) (?<lateEdge>(?:dis)?advantage))?(?: with a \\+(?<bonus>\\d+) bonus(?: to the (?:attack(?: roll)?|roll))?)?`,
    attack,
  ),
  rule(
    `(?:(?<=range to )(?=(?<chosen>make))|)${COMPELLED}${SUBJECT}(?:make|makes|succeed on) an? (?<trait>${TRAIT})(?: or (?<second>${TRAIT}))? Reaction Roll(?: \\((?:Difficulty |DC )?(?<difficulty>\\d\\d?)\\))?(?:,? with (?<edge>(?:dis)?advantage)(?: if (?<state>they[^,]+)$)?)?` +
      `(?: to see [\\w' ]{1,40}$|(?<purpose> to (?:avoid|dodge|resist|withstand|keep|stay) [a-z§' -]{1,50}?)(?=$| or (?:take|mark|lose|become) )|(?= or (?!an? ${TRAIT}))| as (?!.{0,90}\\b(?:${NOT_COLOUR}|well|if|though))[a-z§' -]{3,90}$|(?!,? (?:and|then) )${END})`,
    (reading, groups, { state }) => {
      if (groups.chosen !== undefined && reading.targets) reading.subject = "targets";
      if (subjectOf(reading, groups) !== "targets") return false;
      // What the roll is for is itself the rule, unless the text goes on to say what a failure brings.
      if (groups.purpose && !/ or (?:take|mark|lose|become) |On a failure|(?:who|that) fail/.test(reading.masked))
        return false;
      const only = state ? theirTestsIn(state) : [];
      if (!only) return false;
      if (groups.edge)
        add(reading, { kind: "edge", edge: edgeOf(groups.edge), rolls: "reactions", until: ["reacts"], only });
      const difficulty = groups.difficulty ? Number(groups.difficulty) : null;
      add(reading, { kind: "reactionRoll", trait: traitOf(groups.trait), or: traitOf(groups.second), difficulty });
      Object.assign(reading, { roll: "reaction", gate: "landed" });
    },
  ),
];
