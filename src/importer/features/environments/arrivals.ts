/** Creatures that an environment brings in: one kind, a list of them, or one of several at the GM's choice. */
import { isLandmark, LANDMARK } from "../summons/landmarks.ts";
import { lastOf, type Pieces, type Reading, rule, type Rule } from "../reading.ts";
import { addSummons, amendSummoned, LEADING_LIST, LIST, spotlightSummoned, type Summons } from "../summons/summoned.ts";
import { aimAgain } from "../targeting/targets.ts";
import { speaksOfCreatures } from "../summons/things.ts";
import { type Groups, RANGE, rangeOf } from "../words.ts";
import { isStory, namesNoRule } from "./story.ts";
import { ONE } from "./words.ts";

const GROUP = "(?:an? (?:group|patrol|pack|band|squad|pair|flock|school) of (?=\\d|two|three|four|five))?";
const NEAR =
  "(?:of|from) (?:(?<anyone>(?:an?|at least one) (?:chosen )?PC(?: of your choice)?|one or more PCs)|(?<party>the (?:party|PCs))|(?<cause>(?:the|that) PC|them))";
const PLACE = `(?:(?:at|in|(?:to a (?:spot|point) |at a point |anywhere )?within) (?<range>${RANGE}) range(?: ${NEAR})?(?! of| from)|(?<near>${LANDMARK}))`;
const COMES = `(?:${[
  ...[
    "appear",
    "arrive",
    "manifest",
    "emerge",
    "materiali[sz]e",
    "approach(?:e)?",
    "pass(?:e)?(?=s? by)",
    "awaken",
    "rise",
    "surface",
  ],
  ...[
    "form",
    "coalesce",
    "descend",
    "swoop",
    "burst",
    "erupt",
    "crawl",
    "climb",
    "claw",
    "slither",
    "skitter",
    "drop",
    "pour",
  ],
  ...["step", "march(?:e)?", "rush(?:e)?", "wander", "spring", "leap", "pull(?=s? (?:itself|themselves))", "enter"],
].join("|")})s?`;
/** Where from, in words that give no distance. */
const WAY =
  "(?: (?:itself|themselves|their way|its way))?(?: (?:in|out|up|down|forth|by)(?! \\w+(?: \\w+)? range| the))?(?: (?<whence>(?:from|of|through) (?:the|an?|its|their)(?: (?!within|at|in|and|to)[a-z]+){1,3}))?(?: (?:in )?the scene)?";
const APPEARS = `${COMES}${WAY}`;
/** Why they come, or how it looks. */
const MANNER =
  "(?:,? (?<manner>(?:to|drawn|in defiance|as reinforcements|(?:who|which|that) (?!appears?|arrives?|immediately|takes? the|is |are )|seeking|\\w+ing (?:the|their|an?) )(?:(?! and (?:immediately |is |are |takes? the))[^,])*))??";
const ENDS = "(?=$|,? (?:and|then) (?![\\d]|an? |two |three ))";

/** What they mean to do is for the GM to play, but where they stand is a rule. */
const isManner = (words = ""): boolean =>
  namesNoRule(words) &&
  !/\b(?:help|aid|assist|protect|defend|guide|serve|join|fight for)s? (?:the (?:PCs?|party)|a PC|them)\b/.test(words) &&
  (isStory(words, false) || /^(?:to|(?:who|which|that) (?:try|tries|attempts?|seeks?) to|seeking) /.test(words));

/** Where they arrive, as fields of a summons. An environment's range is measured from a hero (F4). */
function placeOf(reading: Reading, { range, near, anyone, cause, whence = "" }: Groups): Partial<Summons> | null {
  if (near) return isLandmark(near) ? { range: "close", near } : null;
  if (!range) return isLandmark(whence) ? { near: whence } : {};
  const isForCause = cause !== undefined || (!anyone && reading.cause === "other" && !reading.targets);
  if (isForCause && !aimAgain(reading)) return null;
  if (anyone) reading.targets ??= ONE;
  const isByHero = !!anyone || isForCause || !!lastOf(reading, "call");
  return { range: rangeOf(range) ?? "close", where: isByHero ? "target" : "user" };
}

function arrive(reading: Reading, groups: Groups, { list }: Pieces): boolean {
  const place = placeOf(reading, groups);
  Object.assign(reading, { subject: null, they: null });
  return !!place && isManner(groups.manner) && addSummons(reading, list, place);
}

const SPOTLIT = "(?:(?:is|are) (?:all )?(?:immediately )?spotlighted|(?:immediately )?(?:takes?|gains?) the spotlight)";
const CLAUSE_ENDS = "(?=$|, (?:and |seeking )| and )";

const KIN = "(?<name>[\\w§'-]+(?: [\\w§'-]+){0,4}?)";
const WHICH = `(?:(?<one>one|an?(?= ))(?: of them| of th(?:e|ese)(?= ))?|they|them|it|she|he|th(?:e|is|ese)(?= ))(?: ${KIN})??`;

export const ARRIVALS: Rule[] = [
  rule(
    `(?:you (?<may>can|may) )?(?:summon|spawn|introduce|bring in|call forth|(?:awaken|wake|release|unleash|raise|animate)(?=[^.]{3,60} range)) ${GROUP}${LIST}(?:,? (?:who|which|that) ${APPEARS})?(?:,? ${PLACE})?${MANNER}${ENDS}`,
    (reading, groups, pieces) => {
      if (groups.may && reading.effects.length > 0) return false;
      reading.ask ||= groups.may !== undefined;
      return arrive(reading, groups, pieces);
    },
  ),
  rule(
    `(?:have )?${GROUP}${LEADING_LIST}(?: \\w+ing [a-z ]{3,40}?)? ${APPEARS}(?:,? ${PLACE})?${MANNER}${ENDS}`,
    (reading, groups, pieces) =>
      (speaksOfCreatures(reading.masked) || !/^(?:an?|one) (?!.* and )/i.test(groups.list ?? "")) &&
      arrive(reading, groups, pieces),
  ),
  rule(
    `(?:they|it|she|he|all adversaries|th(?:e|ese)(?: [\\w§' -]{3,40}?)?) ${APPEARS} ${PLACE}${MANNER}${ENDS}`,
    (reading, groups) => {
      const place = placeOf(reading, groups);
      return !!place && isManner(groups.manner) && amendSummoned(reading, (each) => (each.range ? null : place));
    },
  ),
  rule(`(?:${WHICH} )?${SPOTLIT}${CLAUSE_ENDS}`, spotlightSummoned),
  rule(`(?:immediately )?spotlight ${WHICH}(?: immediately)?${CLAUSE_ENDS}`, spotlightSummoned),
  rule(`choose (?<one>one) ${KIN} to ${SPOTLIT}$`, spotlightSummoned),
];
