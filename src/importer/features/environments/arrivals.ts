/** Creatures that an environment brings in: one kind, a list of them, or one of several at the GM's choice. */
import { singular } from "../../nouns.ts";
import { add, amendAll, type EffectInput, lastOf, type Reading, rule, type Rule } from "../reading.ts";
import { aimAgain } from "../targets.ts";
import { namesThing, speaksOfCreatures } from "../things.ts";
import { AMOUNT, amountOf, type Groups, RANGE, rangeOf } from "../words.ts";
import { isStory, namesNoRule } from "./story.ts";
import { ONE } from "./words.ts";

/** The patterns ignore capitals, so a name ends at a word that cannot be part of one. */
const NO_NAME = "(?!(?:within|at|in|who|which|that|and|or|to|from|as|equal|for|per|drawn)\\b)";
const NAME = `${NO_NAME}[\\w§'-]+(?: ${NO_NAME}[\\w§'-]+){0,4}?`;
const PCS = "the number of PCs(?: in the (?:scene|party))?";
const ITEM = `(?:a number of ${NAME}(?: \\([\\w -]{3,40}\\))? equal to (?:twice )?${PCS}|as many ${NAME} as there are PCs|${AMOUNT} ${NAME}(?: \\([\\w -]{3,40}\\))?(?: (?:per|for each) PC(?: in the scene)?)?)`;
const LIST = `(?:an? (?:group|patrol|pack|band|squad|pair|flock|school) of (?=\\d|two|three|four|five))?(?<list>${ITEM}(?:(?:,|,? (?:and|or|plus)) ${ITEM}){0,7})`;
const NEAR =
  "(?:of|from) (?:(?<anyone>(?:an?|at least one) (?:chosen )?PC(?: of your choice)?|one or more PCs)|(?<party>the (?:party|PCs))|(?<cause>(?:the|that) PC|them))";
const PLACE = `(?:at|in|(?:to a (?:spot|point) |at a point |anywhere )?within) (?<range>${RANGE}) range(?: ${NEAR})?(?! of| from)`;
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
  "(?: (?:itself|themselves|their way|its way))?(?: (?:in|out|up|down|forth|by)(?! \\w+(?: \\w+)? range| the))?(?: (?:from|of|through) (?:the|an?|its|their)(?: (?!within|at|in|and|to)[a-z]+){1,3})?(?: (?:in )?the scene)?";
const APPEARS = `${COMES}${WAY}`;
/** Why they come, or how it looks. */
const MANNER =
  "(?:,? (?<manner>(?:to|drawn|in defiance|as reinforcements|(?:who|which|that) (?!appears?|arrives?|immediately|takes? the|is |are )|seeking|\\w+ing (?:the|their|an?) )(?:(?! and (?:immediately |is |are |takes? the))[^,])*))??";
const ENDS = "(?=$|,? (?:and|then) (?![\\d]|an? |two |three ))";

const isName = (name: string): boolean =>
  /^(?:\p{Lu}\S*(?: |$)(?:of |the )*)+$/u.test(name) &&
  !namesThing(name) &&
  !/\bTier\b|^Minions?$|^N?PCs?$|^Hordes? of|^(?:Fear|Hope|Stress)\b/.test(name);

/** What they mean to do is for the GM to play, but where they stand is a rule. */
const isManner = (words = ""): boolean =>
  namesNoRule(words) &&
  !/\b(?:help|aid|assist|protect|defend|guide|serve|join|fight for)s? (?:the (?:PCs?|party)|a PC|them)\b/.test(words) &&
  (isStory(words, false) || /^(?:to|(?:who|which|that) (?:try|tries|attempts?|seeks?) to|seeking) /.test(words));

function summonOf(words: string): EffectInput | null {
  const counted = /^(?:a number of (.+) equal to (twice )?the number|as many (.+) as there are)/i.exec(words);
  const [, count = "", written = "", each] =
    new RegExp(`^(${AMOUNT}) (.+?)( (?:per|for each) PC.*)?$`, "i").exec(words) ?? [];
  // A name in brackets is the stat block to use for it.
  const name = (counted?.[1] ?? counted?.[3] ?? written).replace(/^.* \((.+)\)$/, "$1");
  const times = counted ? (counted[2] ? "2" : "1") : amountOf(count);
  const isPerHero = !!(counted ?? each);
  if (!isName(name) || (isPerHero && !/^\d+$/.test(times))) return null;
  const amount = isPerHero ? `${times === "1" ? "" : `${times}*`}@heroes` : times;
  return { kind: "summon", name: !counted && times === "1" ? name : singular(name), amount };
}

/** Where they arrive, as fields of a summons. An environment's range is measured from a hero (F4). */
function placeOf(reading: Reading, { range, anyone, cause }: Groups): object | null {
  if (!range) return {};
  const isForCause = cause !== undefined || (!anyone && reading.cause === "other" && !reading.targets);
  if (isForCause && !aimAgain(reading)) return null;
  if (anyone) reading.targets ??= ONE;
  return { range: rangeOf(range), where: (anyone ?? isForCause) ? "target" : "user" };
}

function arrive(reading: Reading, groups: Groups): boolean {
  const { list = "", manner = "" } = groups;
  const made = list.split(/,? (?:and|or|plus) |, /).map(summonOf);
  const place = placeOf(reading, groups);
  const isChoice = / or /.test(list);

  if (!place || !isManner(manner) || (isChoice && / (?:and|plus) /.test(list))) return false;
  const summons = made.flatMap((each) => (each ? Object.assign(each, place) : []));
  if (summons.length < made.length) return false;
  if (isChoice) add(reading, { kind: "choose", to: "self", effects: summons });
  else for (const summon of summons) add(reading, summon);
  Object.assign(reading, { subject: null, they: null });
  return true;
}

/** Changes what has just been summoned, or each thing that the GM may choose. */
function amendSummoned(
  reading: Reading,
  change: (summon: Extract<EffectInput, { kind: "summon" }>) => object | null,
): boolean {
  const last = reading.effects.findLast(({ kind }) => kind !== "tell");
  if (last?.kind === "summon") return amendAll(reading, "summon", change);
  if (last?.kind !== "choose" || !last.effects?.every(({ kind }) => kind === "summon")) return false;
  const changes = last.effects.map((each) => each.kind === "summon" && change(each));
  const effects = last.effects.map((each, at) => ({ ...each, ...changes[at] }));
  return changes.every(Boolean) && amendAll(reading, "choose", (each) => (each === last ? { effects } : null));
}

const SPOTLIT = "(?:(?:is|are) (?:all )?(?:immediately )?spotlighted|(?:immediately )?(?:takes?|gains?) the spotlight)";
const CLAUSE_ENDS = "(?=$|, (?:and |seeking )| and )";

/** Those who are meant by a name, or all of them. "One" is the first of them, who is summoned apart from the rest. */
function spotlight(reading: Reading, { name = "", one }: Groups): boolean {
  const word = /^(?:creatures|adversar\w+)$/i.test(name) ? "" : singular(name);
  const isMeant = (summoned = ""): boolean => summoned.includes(word);
  const meant = reading.effects.filter((each) => each.kind === "summon" && isMeant(each.name));
  const [only] = meant;
  const isSingle = only?.kind === "summon" && only.amount === "1";
  if (word && meant.length > 1) return false;
  if (!one || (isSingle && meant.length === 1))
    return amendSummoned(reading, (each) => (isMeant(each.name) ? { spotlight: true } : null));
  if (meant.length !== 1 || only?.kind !== "summon" || lastOf(reading, "choose")) return false;
  const [, dice = "", flat = "0"] = /^(\d*d\d+|(?:\d\*)?@heroes)?\+?(\d+)?$/.exec(String(only.amount)) ?? [];
  const less = Number(flat) - 1;
  if (!dice && less < 1) return false;
  const amount = dice ? `${dice}${less > 0 ? "+" : ""}${less || ""}` : String(less);
  reading.effects.splice(
    reading.effects.indexOf(only),
    1,
    { ...only, amount: "1", spotlight: true },
    { ...only, amount },
  );
  return true;
}

const KIN = "(?<name>[\\w§'-]+(?: [\\w§'-]+){0,4}?)";
const WHICH = `(?:(?<one>one|an?(?= ))(?: of them| of th(?:e|ese)(?= ))?|they|them|it|she|he|th(?:e|is|ese)(?= ))(?: ${KIN})??`;

export const ARRIVALS: Rule[] = [
  rule(
    `(?:you (?<may>can|may) )?(?:summon|spawn|introduce|bring in|call forth|(?:awaken|wake|release|unleash|raise|animate)(?=[^.]{3,60} range)) ${LIST}(?:,? (?:who|which|that) ${APPEARS})?(?:,? ${PLACE})?${MANNER}${ENDS}`,
    (reading, groups) => {
      if (groups.may && reading.effects.length > 0) return false;
      reading.ask ||= groups.may !== undefined;
      return arrive(reading, groups);
    },
  ),
  rule(
    `(?:have )?${LIST}(?: \\w+ing [a-z ]{3,40}?)? ${APPEARS}(?: ${PLACE})?${MANNER}${ENDS}`,
    (reading, groups) =>
      (speaksOfCreatures(reading.masked) || !/^(?:an?|one) (?!.* and )/i.test(groups.list ?? "")) &&
      arrive(reading, groups),
  ),
  rule(
    `(?:they|it|she|he|all adversaries|th(?:e|ese)(?: [\\w§' -]{3,40}?)?) ${APPEARS} ${PLACE}${MANNER}${ENDS}`,
    (reading, groups) => {
      const place = placeOf(reading, groups);
      return !!place && isManner(groups.manner) && amendSummoned(reading, (each) => (each.range ? null : place));
    },
  ),
  rule(`(?:${WHICH} )?${SPOTLIT}${CLAUSE_ENDS}`, (reading, groups) => spotlight(reading, groups)),
  rule(`(?:immediately )?spotlight ${WHICH}(?: immediately)?${CLAUSE_ENDS}`, spotlight),
  rule(`choose (?<one>one) ${KIN} to ${SPOTLIT}$`, spotlight),
];
