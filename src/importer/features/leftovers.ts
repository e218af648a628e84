/** Words that no clause fits. They are colour, a rule for the GM to apply, or a branch that hides what follows. */
import { FROM_OWNER } from "./places.ts";
import { applyFirst, leave, type Reading, rule, type Rule, type Sentence } from "./reading.ts";
import { aim, WHOM } from "./targets.ts";
import { RANGE, rangeOf, SELF } from "./words.ts";

const BRANCH =
  /\b(?:if|when(?:ever)?|while|until|unless|instead|otherwise|each|every|next|can|cannot|may|or|who|whose|after|before|once|on an?|success|failure|results?|rolls?|following|only|for the rest|at the end|later)\b|:/i;
const RULES_WORD = new RegExp(
  "\\d|\\b(?:per|times|twice|rounds?|turns?|scene|range|hope|fear|stress|hp|armor|attacks?|damage|(?:dis)?advantage|spotlight\\w*|tokens?|countdown|difficulty|evasion|" +
    "thresholds?|bonus|penalty|mov(?:e|es|ed|ing)|teleport\\w*|push\\w*|pull\\w* (?:them|the target)|summon\\w*|appears?|impassable|terrain|steals?|" +
    "destroy\\w*|defeat\\w*|immune|resistan\\w+|marks?|clears?|los(?:e|es)|gains?|learns?|heal\\w*|must|hidden|vulnerable|restrain\\w*|cover|invisible|becomes?|" +
    "prevent\\w*|disarm\\w*|prone)\\b",
  "i",
);
/** A capital in mid-sentence is a condition, or another creature. */
const NAMED_THING = /(?<=[a-z,] )(?!PCs?\b)\p{Lu}/u;
const OTHERS_SUBJECT =
  /^(?:they|the|an?|all|any|those|these|that|this|its?|their|other|targets?|creatures?|PCs?|two|three|four|some|several|each|every|who(?:m?ever)?|\w+(?:one|body|thing)|\w+[^su\W]s)\b|\b(?:is|are|has|must|takes|marks|becomes)\b/i;

const OTHER_CREATURES =
  /\b(?:all|each|an?|another|up to) (?:\w+ ){0,2}(?:target|creature|PC|ally|allie|enem(?:y|ie)|adversar(?:y|ie))s?\b/i;

/** A branch that the sentences after it may be part of. */
const OPEN_BRANCH =
  /^(?:while|for|on|after|before)\b|\b(?:if|when(?:ever)?|until|unless|otherwise|rolls?|following|next|once)\b|:/i;

/** Other ways to say "or" and "if". */
const FORK =
  /^(?:(?:choose|pick) (?:one|two)(?: of the\w*\b.*| options?)?$|(?:alternatively|should|provided|as soon as|where|only)\b)/i;

/** What follows a price that was not understood is bought with it. */
const PRICE =
  /^(?:(?:§+|you|they|it) (?:must )?)?(?:gives? up|(?:sacrifice|spend|expend|pay|discard|forfeit|consume|devour)s?|(?:mark|lose)s? (?:half|all|any|a number))\b/i;

export const opensBranch = (masked: string): boolean => [OPEN_BRANCH, FORK, PRICE].some((words) => words.test(masked));
export const isBranch = (masked: string): boolean => [BRANCH, FORK, PRICE].some((words) => words.test(masked));

/** Words that hinder are a rule, unless the text goes on to name the condition that they stand for. */
const HINDERS =
  /\b(?:blind|deafen|stun|paraly[sz]|silenc|charm|frighten|slow|poison|curs|trip|bind|entangl|ensnar|petrif|weaken|confus|daz|immobili[sz]|grab|grappl|swallow|pin|sicken|hypnoti[sz]|knock)(?:e|es|s|ed|ing|ns|ning|bing|bs|ps|y|ies)?\b(?= (?:a|an|all|each|every|up|the|them|it|one|two|three)\b)|\b(?:blind|deafen|stunn|paraly[sz]|silenc|charm|frighten|slow|poison|curs|petrifi|weaken|daz)ed\b/i;
const NAMES_CONDITION = /\b(?:Restrain|Vulnerable|While [A-Z])/;
/** The lead-in puts what follows where the other creature is. */
const AT_CAUSE =
  /\b(?:at|beneath|under|around|above|over|on|beside|near|where) (?:their|them|they|the (?:PC|target|attacker))\b/i;

/** A lead-in can say who or where: "form a cage around a target within Close range". */
const SETTINGS: Rule[] = [
  rule(
    `${WHOM}(?<=range|range in front of \\S+)(?![\\w§])${FROM_OWNER}(?! (?:that|who|whose|not|except|without|in front|behind|above|below|\\w+ing)\\b)`,
    (reading, groups) => !reading.targets && groups.phrase !== undefined && aim(reading, groups),
  ),
  rule(
    `${WHOM}$`,
    (reading, groups) =>
      !reading.targets &&
      (groups.having !== undefined || (!reading.owner.attack && /^a PC$/.test(groups.phrase ?? ""))) &&
      aim(reading, groups),
  ),
  rule(`in front of (?:${SELF}|them|it) (?:within|up to) (?<range>${RANGE}) range`, (reading, { range }) => {
    Object.assign(reading, { area: rangeOf(range), shape: "cone" });
  }),
  rule(
    "a point (?:of your choice|you choose|on the battlefield|in the scene)",
    (reading) => void (reading.point = "veryFar"),
  ),
  rule(
    `(?:at )?a point within (?<range>${RANGE}) range(?! (?:that|which|where) )`,
    (reading, { range }) => void (reading.point = rangeOf(range)),
  ),
  rule(
    `(?<=(?:throw|hurl|lob|toss|fling)s? )an? (?:(?!at )\\w+ ){1,3}(?:up to|within|to) (?<range>${RANGE}) range`,
    (reading, { range }) => void (reading.point = rangeOf(range)),
  ),
  rule(
    `(?:within (?<range>${RANGE}) range of|a (?<size>${RANGE}) area around) (?:that|the|this) point`,
    (reading, { range, size }) => {
      reading.area = rangeOf(range ?? size);
      return reading.point !== null;
    },
  ),
  rule(
    `(?<!(?:area|front of \\S+|object|tree|location) )within (?<range>${RANGE}) range(?: of ${SELF})?(?! of| (?:that|which) (?:is|are)| where )`,
    (reading, { range }) => {
      reading.area = rangeOf(range);
    },
  ),
  rule(
    `(?<=the area )within (?<range>${RANGE}) range(?! of)`,
    (reading, { range }) => void (reading.area = rangeOf(range)),
  ),
];

/** Takes the first setting out of a lead-in, and gives the words around it. */
function withoutSetting(reading: Reading, piece: Sentence): string {
  for (const { index } of piece.masked.matchAll(/\b(?:an?|any|all|each|up to|within|one|two|three|in(?= front)) /gi)) {
    const end = applyFirst(SETTINGS, reading, piece, index);
    if (end !== null) return `${piece.masked.slice(0, index)}it${piece.masked.slice(end)}`;
  }
  return piece.masked;
}

/** "Be knocked over, making them Vulnerable": the rule is in the clause that follows. */
const GLOSSED = /^(?:be |are |is |knock |the target is )?[a-z§' ]{1,50}$/;

/** "At night, …" says when the rest applies. */
const OCCASION = /^(?:at|in|during|under|underwater|upon|as long as)\b/i;

/** Files a piece of a sentence. `opening` is the sentence's "On a success", and `glossed` says that a gloss follows. */
export function fileLeftover(reading: Reading, piece: Sentence, shown: string, glossed: boolean): void {
  const leadsIn = reading.effects.every(({ kind }) => kind === "countdown" || kind === "grant" || kind === "roll");
  const hadTargets = reading.targets !== null;
  const words = leadsIn ? withoutSetting(reading, piece) : piece.masked;
  const isOccasion = leadsIn && OCCASION.test(words);
  const hinders = HINDERS.test(words) && !NAMES_CONDITION.test(reading.masked);
  const isPlain = !hinders && !RULES_WORD.test(words) && !NAMED_THING.test(words) && !isOccasion;
  // Between an attack and its result, "pelting them with stones" only says how it looks.
  const isManner = reading.attacking && /^\w+ing (?:(?:them|the targets?) with |an? )[a-z -]+$/.test(words);
  const isColour = isPlain && (leadsIn || isManner || (glossed && GLOSSED.test(words)));
  reading.ask ||= isOccasion;
  leave(reading, shown, isColour ? { from: piece.at, to: piece.at + piece.text.length, role: "colour" } : null);
  if (leadsIn && reading.they === "targets" && !reading.targets && AT_CAUSE.test(words)) reading.shape = "aroundCause";

  // Creatures that were not understood are who "they" now are.
  if (!reading.targets && OTHER_CREATURES.test(words)) Object.assign(reading, { they: null, cause: null });
  const subject = new RegExp(`^${WHOM} (?:are|is) `, "i").exec(piece.masked);
  if (!hadTargets && reading.targets) reading.they = "targets";
  if (subject && isColour && reading.targets) reading.subject = "targets";
  else if (reading.they === "targets" && /^(?:they|the target) /i.test(piece.masked)) reading.subject = "targets";
  else if (piece.masked.startsWith("§") || (isColour && reading.they === "self" && /^it /.test(piece.masked)))
    reading.subject = "self";
  else if (OTHERS_SUBJECT.test(piece.masked) && !(isColour && glossed)) reading.subject = null;
}
