/** Clauses that only an environment has much use for: the whole party as a subject, gold, and its other features. */
import { squashed } from "../../clean.ts";
import { END } from "../clause.ts";
import { granted } from "../held.ts";
import { add, lastOf, type Pieces, type Reading, rule, type Rule, type TargetsInput } from "../reading.ts";
import { aimAgain } from "../targeting/targets.ts";
import { splitName } from "../terms.ts";
import { AMOUNT, amountOf, type Groups, RANGE, rangeOf } from "../words.ts";
import { isOnlyStory } from "./occasions.ts";
import { aimAt } from "./rolls.ts";
import { namesNoRule } from "./story.ts";
import { ALL, cue, isBlank, ONE, ONE_PC, PARTY, shortened, SOME, THAT_PC } from "./words.ts";
import { addGold } from "../effects/thefts.ts";

function gold(reading: Reading, groups: Groups): boolean {
  const { who, verb = "" } = groups;
  // What the party finds is not found by each of them.
  const called = lastOf(reading, "call");
  if (!aimAt(reading, who) || (called ? called.group : reading.targets?.pick === "all")) return false;
  addGold(reading, groups, /^los/i.test(verb));
  return true;
}

/** The points lie on the feature as tokens, and a cue gives out one at a time to whoever the roller says. */
function share(reading: Reading, { verb = "", amount, what = "", proviso = "" }: Groups, { all }: Pieces): boolean {
  const isHope = /hope/i.test(what);
  if (!all || isHope !== /^gain/i.test(verb) || reading.counter || !namesNoRule(proviso) || !aimAt(reading, undefined))
    return false;
  reading.counter = reading.name;
  // What was not given out last time is gone.
  add(reading, { kind: "tokens", change: "clear" });
  add(reading, { kind: "tokens", amount: amountOf(amount) });
  const gift = granted(reading.name, {
    kind: "passive",
    trigger: { kind: "cue", text: shortened(all.text) },
    counter: reading.name,
    cost: { tokens: 1 },
    targets: ONE,
    effects: [isHope ? { kind: "gain", pool: "hope" } : { kind: "clear", track: "stress" }],
  });
  add(reading, { ...gift, to: "self" });
  return true;
}

const FEATURE = `(?:the |its )?"(?<name>[^"]{1,80}?)\\.?"(?: (?:action|feature|reaction))?(?: below| above)?`;
const FOR_NOTHING =
  "(?<free> without (?:requiring a Fear to be spent(?: on the feature)?|(?:spending|having to spend|needing to spend) (?:a )?Fear))?";

/** It must be on the same stat block, and cost nothing or be said to. */
function invoke(reading: Reading, { name = "", free }: Groups): boolean {
  const meant = reading.owner.features?.find((each) => squashed(splitName(each.name ?? "").name) === squashed(name));
  if (!meant || squashed(name) === squashed(reading.name) || (!free && /\bspend\b/i.test(meant.text))) return false;
  add(reading, { kind: "invoke", name: splitName(meant.name ?? "").name });
  return true;
}

const SUFFERS =
  "(?= (?:must (?:each |all )?)?(?:(?:mark|take|lose|gain|clear)s? (?:an? |\\d)|(?:make|succeed on) an? \\w+(?: or \\w+)? Reaction))";
const MANY =
  "(?:(?:all|each|every|any) |^(?=(?:targets|creatures) within))(?:(?<sort>[a-z]+ed) )?(?<noun>PCs?|targets?|characters?|creatures?)";

/** Those whom only the GM can pick out: around a landmark, or fitting some words of the story (V7). */
function pickOut(reading: Reading, { noun = "", range, sort, landmark, which }: Groups): boolean {
  const words = landmark ? `around ${landmark}` : [sort, which].filter(Boolean).join(", ");
  const isKnown =
    /\b(?:point|them|target|PC|trigger|fail|succeed|scene|party)/.test(words) || /^\p{Lu}/u.test(sort ?? "");
  if (reading.targets || !words || isKnown || !namesNoRule(words) || (reading.area ?? reading.point)) return false;
  const who = /^creature/i.test(noun) ? "everyone" : "enemies";
  // What lies along a path is no round group.
  const isAlong = /\b(?:path|wake|route|line|bank|edge|wall)s?\b/.test(landmark ?? "");
  const radius = isAlong ? null : rangeOf(range);
  const told = isAlong && range ? `within ${range} range of ${landmark}` : words;
  reading.targets = { ...SOME, who, which: shortened(told), ...(radius && { pick: "group", count: 1, radius }) };
  Object.assign(reading, { subject: "targets", they: "targets" });
  return true;
}

const EVERY: Record<string, TargetsInput["who"]> = { adversaries: "allies", creatures: "everyone" };

export const DEALINGS: Rule[] = [
  // With no range, they are all who are here.
  rule(
    `(?:have )?all (?<noun>adversaries|creatures)(?: in the scene)?(?= (?:must )?(?:mark|take|clear|become|(?:make|succeed on) an? \\w+(?: or \\w+)? Reaction))`,
    (reading, { noun = "" }) => {
      if (reading.targets || (reading.area ?? reading.point) || /\b(?:range|area)\b/.test(reading.masked)) return false;
      Object.assign(reading, {
        targets: { ...ALL, who: EVERY[noun.toLowerCase()] },
        subject: "targets",
        they: "targets",
      });
      return reading.kind === "action" || reading.trigger !== null;
    },
  ),
  rule(
    `(?:${THAT_PC} )?(?:can )?(?<verb>gains?|clears?) (?<all>(?<amount>${AMOUNT}) (?<what>Hope|Stress),? (?:(?:which|that) can be |to be )?(?:distributed|shared|divided|split) (?:between|among(?:st)?|with) ${PARTY}(?: as they (?:choose|like|see fit)| if they (?<proviso>share .+))?)$`,
    share,
  ),
  rule(
    `(?:change|increase|reduce) (?<who>${PARTY})'s? (?<die>Hope|Fear) Di(?:c?e) to a d(?<sides>4|6|8|10|12|20) until the scene ends${END}`,
    (reading, { who, die = "", sides }) =>
      aimAt(reading, who) &&
      add(reading, { kind: "die", die: /hope/i.test(die) ? "hope" : "fear", sides: Number(sides) }),
  ),
  // "A PC can leave an offering to gain a Hope" asks for no roll, only that they do it.
  rule(`${ONE_PC} (?:can|may) (?<deed>[a-z][^,]{3,100}?)(?= to (?:gain|clear) )`, (reading, { deed = "" }) => {
    if (
      !isBlank(reading) ||
      reading.kind === "action" ||
      !isOnlyStory(deed) ||
      /\b(?:pay|spend|give up|sacrifice|use)\b/i.test(deed)
    )
      return false;
    cue(reading, deed);
    return aimAt(reading, "a PC");
  }),
  rule(
    `${MANY} within (?<range>${RANGE}) range of (?<landmark>(?:the|that|those|their|its|an?(?! all| adv| enem| creat| char)) [\\w' -]{3,40}?)${SUFFERS}`,
    pickOut,
  ),
  rule(
    `${MANY}(?: (?<which>(?:who|that|not|without|with|on|in|inside|within(?= th)|under|near|\\w+ing)\\b[^,]{0,80}?))?${SUFFERS}`,
    pickOut,
  ),
  rule(
    `(?<who>${PARTY}|they(?= (?:must )?(?:all|each) )|each(?= must))(?: in the (?:scene|party))?(?: (?:must )?(?:all|each))?(?= (?:must )?(?:mark|take|lose|gain|clear|become|make an? \\w+(?: or \\w+)? Reaction|succeed on an? \\w+(?: or \\w+)? Reaction))`,
    (reading, { who = "" }) => {
      // The party as one may gain or lose a thing once, and not once each.
      const isAsOne = /^the (?:party|group)$/i.test(who) && !/\b(?:each|Reaction)\b/.test(reading.masked);
      return !isAsOne && aimAt(reading, /^each$/i.test(who) ? "each PC" : who);
    },
  ),
  rule(
    `(?:(?<who>${THAT_PC}) )?(?<verb>gains?|earns?|finds?|wins?|receives?|loses?) (?<amount>${AMOUNT}) (?<unit>handful|bag|chest)s? of gold${END}`,
    gold,
  ),
  rule(
    `(?:${THAT_PC} )?(?:is|are) (?:immediately )?targeted by ${FEATURE}${FOR_NOTHING}${END}`,
    (reading, groups) => aimAgain(reading) && invoke(reading, groups),
  ),
  rule(`(?:trigger|activate|use) ${FEATURE}${FOR_NOTHING}${END}`, invoke),
];
