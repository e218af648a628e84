/** Noun phrases: who a clause is about. A feature has one set of targets, so a second is not understood. */
import { type Range, SPACES } from "../../../rules/index.ts";
import { maskOwner } from "../wording/owner.ts";
import { isOffCentre, rangeTo } from "./places.ts";
import {
  add,
  amend,
  type EffectInput,
  hasOneTarget,
  isAboutAlly,
  lastOf,
  leave,
  type Reading,
  type Sentence,
  type TargetsInput,
} from "../reading.ts";
import { targetTestsIn } from "../predicates/tests.ts";
import { conditionIn, COUNT, countOf, type Groups, HP, ITS, RANGE, rangeOf, SELF, STATE } from "../words.ts";
import { PLACED } from "../predicates/in-story.ts";

export const MANY = 99;
const NOUN = "group(?= within)|targets?|creatures?|PCs?|characters?|enem(?:y|ies)|foes?|all(?:y|ies)|adversar(?:y|ies)";
const CENTRE = `(?:that|the|this) (?!target)\\w+|a point(?: (?:you choose|of your choice))?(?: in this environment| within ${RANGE} range(?! of))?`;
const REACH = `(?:within|in|up to) (?<range>${RANGE})(?: range)?(?: of (?:(?<aroundOwner>${SELF}|where (?:it|they) lands?)|(?<aroundIt>them|it)|(?<aroundTarget>the target)|(?<centre>${CENTRE})))?`;
/** Tokens face no way, so a cone is pointed wherever its user likes. */
const AHEAD = ` (?:directly )?(?:in front of|behind) (?:${SELF}|them|it)`;
const SHAPE =
  ` in a (?:straight )?(?:line|cone)(?: (?:in front of|from) (?:${SELF}|them|it))?|${AHEAD}|` +
  ` (?:(?:with)?in|along) (?:${ITS}|that|the) path(?: when (?:they|it) moves?)?| along the way| (?:${SELF}|it|they) (?:moves? through|pass(?:es)?(?: through| by)?)| (?:on the line )?between ${SELF} and th(?:at|e chosen) point`;
const NOT_AGAIN = "(?! within| in | along | §| between | on the line)";

/** Words that pick some out by the story. They are tried last, and end where the clause goes on. */
const such = (name: string): string =>
  `(?<${name}> (?:and )?(?:(?:who|that) (?:is|are|has|have|can't see)(?:n't)?|${PLACED})(?:(?! within )[a-z§' -]){3,60}?(?=$|,| within | must | to (?:make|mark|succeed|take|lose) | (?:takes?|marks?|loses?|becomes?) ))??`;

/** Holds the groups that `aim` reads. */
export const WHOM =
  `(?:(?<again>(?:the|that|these|those|each) (?:(?:${STATE}ed|chosen) )?(?:targets?|creatures?|PC|attacker|ally)\\b${NOT_AGAIN}|each one|them)|` +
  `(?<phrase>(?:(?<many>all|each|every|any number of|any|(?:up to )?${COUNT}) |(?<=damage to )(?=\\w+s within))(?:(?<other>other |(?<=\\ban? )different )|different )?(?:(?<having>${STATE}(?:ed|able))(?: or (?<either>${STATE}(?:ed|able)))? )?(?<noun>${NOUN})` +
  `(?<marked> with (?:marked HP|(?:\\w+ or more|at least \\w+) \\w+ tokens?|(?!(?:dis)?advantage)(?:an?|no|\\d+(?: or more)?) \\w+(?: (?!within)\\w+)?)| below ${SELF})?` +
  `${such("early")}(?<shape>${SHAPE})?` +
  `(?: ${REACH}(?<ahead>${AHEAD})?| (?<usual>(?:with)?in range)| (?<area>(?:(?:with)?in|inside|caught in|along) (?:this|that|the) (?:affected )?(?:area|blast|cone|line))| (?<scene>in the scene|on the battlefield))?` +
  `(?<senses> (?:who|that) can (?:see|hear)(?: (?:or|and) (?:see|hear))? (?:${SELF}|it|them|this|the [a-z]+)(?![\\w§'])| (?:that|whom) (?:${SELF}|it|they) can see| within earshot)?` +
  `(?<which> (?:(?:who|that) (?:is|are) ${STATE}(?: by §+)?|${SELF} has ${STATE}|${STATE}ed by §+|(?:who|that) (?:has|have) (?:marked ${HP}|no Hope))(?= (?:must|to|takes?|marks?|loses?) )| (?:(?:who|that) (?:is|are|has|have)\\b|${SELF} has|${STATE}ed by §) ?[^,]*$| \\([^()]*\\))?${such("late")}))`;

/** Whether "them" could as well be the owner, or the ally in its trigger. */
const isAmbiguous = ({ trigger, cause, they }: Reading) =>
  (trigger?.kind.startsWith("ally") === true && they !== "targets") || (cause === "attacker" && they !== "targets");

/** "Each PC" is those already chosen only if they are several, and all of them PCs. */
function fitsEach({ targets }: Reading, words: string): boolean {
  if (/target|one/i.test(words)) return true;
  const isSeveral = (targets?.pick ?? "count") !== "count" || (targets?.count ?? 1) > 1;
  return isSeveral && (!/PC/.test(words) || targets?.who !== "everyone");
}

const namesNoPlace = ({ kind, masked, effects, unread, owner }: Reading): boolean =>
  kind === "action" &&
  owner.attack !== undefined &&
  effects.length === 0 &&
  unread.every(({ colour }) => colour) &&
  !/\b(?:range|all(?:y|ies)|PCs?|creatures?|an? target|targets)\b/i.test(masked.split(/the target/i)[0] ?? "");

/** Points a pronoun at the targets, or at the creature that set the feature off. */
export function aimAgain(reading: Reading, words = "them"): boolean {
  if (/ally/i.test(words) && reading.targets?.who !== "allies" && !isAboutAlly(reading)) return false;
  if (isAboutAlly(reading) && reading.trigger?.kind === "allyAttacks" && /target|PC/i.test(words)) return false;
  if (/^each/i.test(words) && !fitsEach(reading, words)) return false;
  // "While it has a target Restrained, … that target".
  const grip = reading.only.find((test) => test.kind === "grips" && !test.not);
  if (grip?.kind === "grips" && !reading.targets && !reading.cause && /target|creature|PC/i.test(words))
    reading.targets = { range: "veryFar", only: [{ kind: "status", of: "other", name: grip.name, fromHolder: true }] };
  // An action may speak of "the target" without having named one, and the GM then picks anyone.
  if (/^the target$/i.test(words) && !reading.targets && namesNoPlace(reading)) reading.targets = { range: "veryFar" };
  if (/^them$/i.test(words) && !reading.targets && isAmbiguous(reading)) return false;
  if (/attacker/i.test(words)) {
    if (reading.cause !== "attacker" || (reading.targets && reading.targets.who !== "cause" && reading.trigger))
      return false;
  } else if (!reading.targets && (!reading.cause || (reading.cause === "attacker" && /target/i.test(words))))
    return false;
  const { trigger } = reading;
  const range =
    (trigger &&
      "within" in trigger &&
      ["takesDamage", "missed", "attacked"].includes(trigger.kind) &&
      trigger.within) ||
    "veryFar";
  if (!reading.targets) reading.targets = afterMove(reading, { who: trigger ? "cause" : "enemies", range });
  return true;
}

/** A word before "ally" may be a faction's name, unless some feature gives it as a condition. */
function isGiven({ owner }: Reading, condition: string): boolean {
  const gives = new RegExp(`\\b(?:becomes?|is|are|them|target) (?:temporarily )?${condition}\\b`);
  return /^\p{Ll}/u.test(condition) || !!owner.features?.some(({ text }) => gives.test(text));
}

function sideOf({ noun = "" }: Groups, isAll: boolean): TargetsInput["who"] {
  if (/^(?:all|adv)/i.test(noun)) return "allies";
  return isAll && /^creature/i.test(noun) ? "everyone" : "enemies";
}

/** The owner ends its move this near to its first target. */
export function closeIn(reading: Reading, range: Range, teleports = false): EffectInput {
  // D5 would go by the distance that it crosses.
  if (SPACES[range] <= SPACES.veryClose && !lastOf(reading, "damage")) reading.style = "melee";
  return { kind: "forcedMove", to: "self", direction: "toward", range, teleports };
}

/** "In its path" is a line that the owner travels. */
function charge(reading: Reading, range: Range | null): TargetsInput {
  const move = lastOf(reading, "move");
  if (move) amend(reading, "move", { way: "through", on: "always" });
  else add(reading, { kind: "move", to: "self", on: "always", way: "through", range: range ?? reading.range });
  reading.style = "melee";
  return { shape: "line", range: move?.range ?? range ?? reading.range };
}

/** A move that comes before its targets are named is toward them, and they can be as far off as it goes. */
function afterMove(reading: Reading, targets: TargetsInput): TargetsInput {
  const move = lastOf(reading, "move");
  if (!move || move.way === "through") return targets;
  const reach = targets.range === "standard" ? (reading.owner.attack?.range ?? "melee") : (targets.range ?? "melee");
  const isArea = targets.pick === "all";
  const isLanding = isArea || (targets.pick === "group" && !targets.shape);
  // One who shoots from afar, or who has just been closed with, does not move to get nearer.
  const isMet = reading.trigger?.kind === "approached" && !reading.trigger.leaves;
  if (isMet || (!isLanding && targets.range === "standard" && reach === "veryFar")) {
    Object.assign(reading, { effects: reading.effects.filter((effect) => effect !== move), undone: true });
    return targets;
  }
  const closing = {
    ...closeIn(reading, isLanding || reach === "veryFar" ? "melee" : reach, move.teleports),
    said: move.said,
  };
  reading.effects = reading.effects.map((effect) => (effect === move ? closing : effect));
  // A move that is no longer than its reach would never be made.
  const range = !isLanding && move.range === "veryClose" && reach === "veryClose" ? "close" : move.range;
  return { ...targets, range, ...(isArea && { pick: "group", radius: reach }) };
}

function shapeOf(reading: Reading, { shape = "", area }: Groups, range: Range | null): TargetsInput | null {
  if (/path|way|through|pass/i.test(shape)) return { pick: "group", ...charge(reading, range) };
  // A line does not stop at a point (F20).
  if (/between/i.test(shape)) return null;
  if (/line/i.test(shape) && /\b(?:leap|charg|lung|rush|dash)\w* (?:forward|ahead)/i.test(reading.masked))
    return { pick: "group", ...charge(reading, range) };
  const kind = shape ? (/line/i.test(shape) ? "line" : "cone") : area ? reading.shape : null;
  return range && (kind === "cone" || kind === "line") ? { pick: "group", shape: kind, range } : null;
}

/** Where "all" of them are. An area whose place or size is not given is the GM's to pick. */
function spreadOf(reading: Reading, given: Groups, usual: TargetsInput["range"]): TargetsInput | null {
  // After "spray acid in a cone up to Close range", "all targets" are those in it.
  const isImplied = reading.area && reading.shape && !given.range && !given.shape && !given.scene && !given.usual;
  const groups = isImplied && /^(?:target|creature)/i.test(given.noun ?? "") ? { ...given, area: given.phrase } : given;
  const radius = groups.area ? reading.area : rangeOf(groups.range);
  const shaped = shapeOf(reading, groups, radius);
  if (shaped) return shaped;
  // An attack that is given no range has that of the standard attack.
  if (usual === "standard" && !radius && /^ (?:directly )?in front of/i.test(groups.shape ?? "") && !reading.area)
    return { pick: "group", shape: "cone", range: "standard" };
  if (
    radius &&
    reading.cause &&
    (groups.aroundTarget ??
      (reading.shape === "aroundCause" || (!!groups.aroundIt && reading.they === "targets" && !reading.targets)))
  )
    return { pick: "group", radius, range: "veryFar" };
  // After "an orb within Far range", "within Close range" may be measured from the orb.
  if (!reading.shape && groups.range && !groups.aroundOwner && reading.area && reading.area !== radius)
    reading.point ??= reading.area;
  if (isOffCentre(reading, groups)) {
    const stated = rangeTo(reading, groups.centre);
    const isNamed = stated && (groups.centre ?? groups.area ?? groups.aroundIt ?? !reading.owner.attack);
    // The GM aims an action's point, and so says what it is measured from.
    const [earlier = ""] = reading.masked.split(groups.phrase ?? "");
    const isAimed = reading.kind === "action" && !groups.aroundTarget && (stated ?? !earlier.includes("range"));
    const isSure = radius && (isNamed || isAimed);
    if (!isSure) leave(reading, `… ${groups.phrase} …`);
    // With no distance given, none is made up.
    const range = (reading.point = stated ?? "veryFar");
    return radius ? { pick: "group", radius, range } : { count: MANY, range };
  }
  if (groups.shape || (groups.area && !radius)) {
    leave(reading, `… ${groups.phrase} …`);
    return { count: MANY, range: radius ?? reading.range };
  }
  if (/^any number/i.test(groups.many ?? "")) return { count: MANY, range: radius ?? reading.range };
  if (groups.usual) return { pick: "all", range: "standard" };
  // With no place named before them, "all PCs" are all of them.
  const isOpen = reading.unread.every(({ colour }) => colour) && !reading.area && !reading.point;
  const isEveryone =
    groups.scene ??
    (!radius &&
      isOpen &&
      (!!(groups.having ?? groups.senses ?? groups.which) || /^(?:PC|char)/i.test(groups.noun ?? "")));
  // Where the text gives no area at all, the GM says who is caught.
  const isUnplaced = !radius && (isOpen || !!(groups.early ?? groups.late)) && reading.kind === "action";
  if (!isEveryone && isUnplaced) return { count: MANY, range: "veryFar" };
  return isEveryone ? { pick: "all", range: "veryFar" } : radius && { pick: "all", range: radius };
}

const maskedAs = ({ owner }: Reading, text: string): Sentence => ({ text, masked: maskOwner(text, owner.name), at: 0 });

const NARROWING = ["range", "usual", "shape", "scene", "having", "other", "marked", "which", "senses", "early", "late"];

function aimAtGroup(reading: Reading, groups: Groups): boolean {
  const range = rangeOf(groups.range);
  const isPlain = NARROWING.every((part) => part === "range" || !groups[part]) && !isOffCentre(reading, groups);
  if (!range || !isPlain || !/^a$/i.test(groups.many ?? "") || lastOf(reading, "move")) return false;
  reading.targets = { pick: "group", range };
  return true;
}

/** After "choose a target", all who are near "them" are a group around that target, who is one of it (D4). */
function widen(reading: Reading, groups: Groups): boolean {
  const radius = rangeOf(groups.range);
  const isAround = groups.aroundTarget ?? (reading.they === "targets" ? groups.aroundIt : undefined);
  const isPlain =
    NARROWING.every((part) => part === "range" || !groups[part]) &&
    !reading.targets?.only?.length &&
    !reading.targets?.having;
  if (
    !radius ||
    !isAround ||
    !isPlain ||
    !hasOneTarget(reading) ||
    reading.targets?.who !== "enemies" ||
    reading.effects.length > 0
  )
    return false;
  reading.targets = { who: sideOf(groups, true), pick: "group", radius, range: reading.targets.range };
  return reading.targets.who !== "allies";
}

/** Makes a WHOM the feature's targets. `usual` is the range of a creature that is given none. */
export function aim(reading: Reading, given: Groups, usual: TargetsInput["range"] = "veryFar"): boolean {
  // After its own attack, "each PC" may be only those whom that reached.
  const isEveryPc = reading.kind === "action" || !reading.owner.attack || !reading.cause;
  if (/^each PC$/i.test(given.again ?? "") && !reading.targets && isEveryPc)
    return aim(reading, { phrase: given.again, many: "each", noun: "PC" });
  if (given.again) return aimAgain(reading, given.again);
  const groups: Groups = { ...given, shape: given.shape ?? given.ahead };
  const isAll = /^(?:all|each|every|any number of)$/i.test(groups.many ?? "all");
  // A text may name its one target twice in the same words.
  const { who, pick = "count", count: most = 1, range: reach } = reading.targets ?? {};
  const isOne = /^an?$/i.test(groups.many ?? "") && /^(?:target|PC|creature)/i.test(groups.noun ?? "");
  if (isOne && who === "enemies" && pick === "count" && most === 1 && reading.effects.length === 0)
    return reach === rangeOf(groups.range) && NARROWING.every((part) => part === "range" || !groups[part]);
  if (isAll && widen(reading, groups)) return true;
  if (reading.targets) return isAll && /^target/i.test(groups.noun ?? "") && !NARROWING.some((part) => groups[part]);
  // "All other PCs" leaves out whoever set the feature off, and can leave out nobody else.
  if (groups.other && /^(?:PC|target|char)/i.test(groups.noun ?? "")) {
    if (!isAll || !reading.trigger || !reading.cause || isAboutAlly(reading) || reading.effects.length > 0)
      return false;
    reading.sparesCause = true;
  }
  // Several who are picked one by one cannot be held to a cone or a line.
  if (!isAll && groups.shape && !/^(?:an?|one)$/i.test(groups.many ?? "")) return false;
  if (/^group/i.test(groups.noun ?? "")) return aimAtGroup(reading, groups);
  if (/^any$/i.test(groups.many ?? "") || (!isAll && (groups.area || isOffCentre(reading, groups)))) return false;
  const [having, or] = [groups.having, groups.either].map((word) => word && conditionIn(word));
  if (having === null || or === null || (having && sideOf(groups, isAll) === "allies" && !isGiven(reading, having)))
    return false;
  // The GM picks its target in any case.
  const which = /^ \((?:prioritiz|prefer|(?:of )?your choice|GM's choice)/i.test(groups.which ?? "")
    ? undefined
    : groups.which;
  const tests = [groups.marked, groups.early, which, groups.late].map((words) =>
    words ? targetTestsIn(maskedAs(reading, words.replace(/^ (?:and )?/, ""))) : [],
  );
  if ((groups.early ?? groups.late) && tests.includes(null)) return false;
  const isOnTheWay = !isAll && /path|way/i.test(groups.shape ?? "") && countOf(groups.many) === 1;
  // The GM picks one who fits, but nothing could pick all who do.
  if (
    tests.includes(null) ||
    (!isAll && groups.shape && !isOnTheWay && !(groups.range && /^ in front of/i.test(groups.shape)))
  ) {
    if (isAll) return false;
    leave(reading, `… ${groups.phrase} …`);
  }
  const count = countOf(groups.many?.replace(/up to /i, ""));
  const range = rangeOf(groups.range) ?? (groups.usual ? "standard" : groups.shape ? reading.range : usual);
  const spread = isAll
    ? spreadOf(reading, groups, usual)
    : isOnTheWay
      ? { range: charge(reading, null).range }
      : { count, range };
  if (!spread) return false;
  const only = [
    ...(or ? [{ kind: "status", of: "other", name: having, or } as const] : []),
    ...tests.flatMap((each) => each ?? []),
  ];
  // Only the GM can say who sees or hears it (V7).
  const picked = groups.senses && {
    which: groups.senses.trim(),
    ...(isAll && { pick: "count" as const, count: MANY }),
  };
  if (picked && spread.pick === "group") return false;
  reading.targets = afterMove(reading, {
    who: sideOf(groups, isAll),
    ...spread,
    ...picked,
    having: or ? "" : having,
    only,
  });
  return true;
}
