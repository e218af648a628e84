/** How a condition or another lasting effect ends: after "until", or in a sentence of its own. */
import { dequal } from "dequal";
import { type Expiry, TRAITS } from "../../../rules/index.ts";
import {
  amend,
  amendAll,
  type EffectInput,
  lastOf,
  meaningsOf,
  patternOf,
  type Phrase,
  phrase,
  type Price,
  type Reading,
  rule,
  type Rule,
  type Sentence,
  type Side,
} from "../reading.ts";
import { conditionIn, COUNT, countOf, type Groups, HP, ITS, SELF, STATE, TRAIT, traitsIn } from "../words.ts";
import { releaseIn } from "../predicates/in-story.ts";

export interface Ending {
  until: Expiry[];
  difficulty: number | null;
  release?: string;
  price?: Price;
  undoneBy?: string;
}

type Way = Expiry | number | Pick<Ending, "price" | "undoneBy" | "release">;

const THEY = "(?:they|it|th(?:e|at) (?:target|PC|creature))";
const way = (source: string, ...ends: Expiry[]): Phrase<Way[]> => phrase(source, () => ends);

const wounded = (source: string, end: Expiry): Phrase<Way[]> =>
  phrase(`${source}(?<attack> from an attack)?`, ({ attack }) => (attack ? [end, "byAttack"] : [end]));

/** Words around the roll say how it looks, unless they hold another rule. */
const MANNER =
  "(?:(?!\\b(?:or|and|if|ally|PC|creature|another|someone|takes?|marks?|spends?|damage)\\b)[a-z§', -]){0,70}?";
const TRAIT_ROLL = `(?<traits>${TRAIT}(?:(?: Roll)?,? (?:or )?${TRAIT})*) Roll(?: \\((?<difficulty>\\d\\d?)\\))?`;
const byRoll = ({ attack, traits, difficulty }: Groups): Way[] => [
  ...(attack ? ["hits" as const] : []),
  ...traitsIn(traits),
  ...(difficulty ? [Number(difficulty)] : []),
];
const BY_ROLL =
  `(?:${THEY}(?:'re| are| is)? )?${MANNER}(?:(?:with|on|makes?|making) a successful|(?<=free |freed |escape |themselves )with an?|(?:by )?(?:succeed(?:s|ing)? on|pass(?:es|ing)?) an?|on an?) ` +
  `(?<attack>attack, )?${TRAIT_ROLL}` +
  "(?: to (?:(?! or | and )[a-z§' -]){3,50}(?=$| or ))?";

const WAYS: Phrase<Way[]>[] = [
  way(`${THEY} (?:next )?(?:acts?|takes? an action)|(?:the end of )?their next action`, "acts"),
  way(
    `(?:the start of )?their next (?:spotlight|turn)|${THEY} (?:next )?(?:takes?|has|have) the spotlight(?: again)?`,
    "turnStarts",
  ),
  way(`(?:after )?their next (?:action )?roll|${THEY} (?:next )?makes? an action roll`, "nextRoll"),
  way(`${THEY}(?:'re| are| is) next attacked`, "attacked"),
  way(`${THEY} clears? (?:an?|any) Stress or (?:an? )?${HP}`, "clearsHp", "clearsStress"),
  way(`${THEY} (?:next )?clears? (?:any )?${HP}`, "clearsHp"),
  way(`${THEY} (?:next )?clears? (?:any )?Stress`, "clearsStress"),
  way(`${THEY} clears? (?:an?|at least (?:1|one)) ${HP} or an? Stress`, "clearsHp", "clearsStress"),
  way(`${THEY} clears? (?:an?|1|one|at least (?:1|one)) ${HP}`, "clearsHp"),
  way(`${THEY} clears? (?:a|1|one|at least (?:1|one)) Stress`, "clearsStress"),
  way("the scene ends|the end of the scene", "sceneEnds"),
  way(
    `(?:their |the )?next (?:short )?rest|${THEY} (?:(?:next )?rests?|(?:take|complete|finishe?)s? a (?:short )?rest)`,
    "rest",
  ),
  way(`their next long rest|${THEY} (?:take|complete|finishe?)s? a long rest`, "longRest"),
  way(`their next roll with Hope|${THEY} (?:next )?rolls? with Hope`, "rollsHope"),
  way(
    `${THEY} (?:next )?(?:rolls? a success|succeeds?(?: on an? (?:action )?roll)?) with Hope|(?:on )?a success with Hope`,
    "successHope",
  ),
  way(
    `${THEY} (?:next )?(?:succeeds? on an|makes? a successful) action roll|their next successful action roll`,
    "succeeds",
  ),
  way(`${THEY} (?:next )?moves?`, "moves"),
  way(`${THEY} (?:next )?(?:attacks?|makes? an attack(?: roll)?)|(?:after )?their next attack(?: roll)?`, "nextAttack"),
  way(`${THEY} (?:next )?marks? (?:an? |any )?${HP}`, "takesDamage"),
  way("the end of their next (?:spotlight|turn)", "turnEnds"),
  phrase(`${THEY} makes? an? ${TRAIT_ROLL}$`, byRoll),
  way("(?:the )?(?:fight|combat|battle) ends|the end of (?:the )?(?:fight|combat|battle)", "fightEnds"),
  way("at the end of the scene", "sceneEnds"),
  way(`(?:during|on|after) their next rest|${THEY} ha(?:s|ve) their next rest`, "rest"),
  wounded(`${SELF} (?:next )?(?:takes? damage|marks? (?:an? |any )?${HP})`, "sourceHurt"),
  way(
    `${SELF} (?:is next spotlighted|is spotlighted again|next (?:acts|takes the spotlight))|(?:the start of )?${SELF}'s? next (?:spotlight|turn)`,
    "sourceTurn",
  ),
  way("(?<=§ .*)is (?:defeated|destroyed)", "sourceDefeated"),
  // Hope that goes on anything will do, and they may also spend it on this alone.
  phrase(`${THEY} spends? a Hope(?! to)`, () => ["spendsHope", { price: { hope: 1 } }]),
  phrase(
    `(?:${THEY} (?:marks?|spends?)|^(?:mark|spend)|(?:^(?:break free|escape|(?:clear|end|remove) th\\w+ \\w+) )?by (?:marking|spending)) (?<count>${COUNT}) (?<pool>Stress|Hope)(?: to (?:(?! or | and )[a-z' ]){3,40}(?=$| or ))?`,
    ({ count, pool = "" }) => [{ price: { [pool.toLowerCase()]: countOf(count) } }],
  ),
  phrase(
    `(?:a PC|an ally|someone|they or (?:an ally|another PC)) succeeds? on an? ${TRAIT_ROLL}(?: to [a-z§' -]{3,50}(?=$| or ))?`,
    (groups) => [...byRoll(groups), "anyHero"],
  ),
  phrase(
    `${THEY} (?:breaks? free|escapes?) with a successful action roll \\((?<difficulty>\\d\\d?)\\)`,
    ({ difficulty }) => [...TRAITS, Number(difficulty)],
  ),
  phrase(`(?:${THEY}|the ${STATE}ed (?:target|PC)) becomes? Hidden`, () => [{ undoneBy: "hidden" }]),
  way(`(?:by )?dealing Severe damage to ${SELF}`, "sourceSevere"),
  way(`(?:by )?dealing Major(?: or greater)? damage to ${SELF}`, "sourceMajor"),
  way("the next roll with Fear", "anyFear"),
  way(`their next successful attack|${THEY} (?:makes? a successful|succeeds? on an) attack(?: roll)?`, "hits"),
  way(`${THEY} (?:next )?takes? damage`, "takesDamage"),
  way(`${THEY} (?:next )?deals? damage`, "dealsDamage"),
  way(`(?:${THEY}(?:'re| are| is) )?(?:next )?spotlighted`, "turnStarts"),
  wounded(`${SELF} takes? Major(?: or (?:greater|Severe))? damage`, "sourceMajor"),
  wounded(`${SELF} takes? Severe damage`, "sourceSevere"),
  way(`${SELF} (?:(?:(?:is|are) )?(?:defeated|destroyed|killed)|dies|marks? ${ITS} last ${HP})`, "sourceDefeated"),
  // What is done to them can be done by a friend.
  phrase(
    `(?=(?:${THEY}(?:'re| are| is) |be )?(?:freed|extinguished|released|pulled (?:free|out)|cut (?:free|loose)) )${BY_ROLL}`,
    (groups) => [...byRoll(groups), "anyHero"],
  ),
  phrase(BY_ROLL, byRoll),
  phrase(`(?:(?:make|attempt) (?=.* to )|^)an? (?:successful )?${TRAIT_ROLL}(?: to [a-z ]{3,30})?$`, byRoll),
];

const IN_STORY: Phrase<Way[]> = phrase("(?<words>.+?)(?=$|,? or )", (_, { words }) => {
  const release = words && releaseIn(words);
  return release ? [{ release }] : null;
});

/** In what the owner itself bears, its name says what "they" would. */
const OWN_WAYS: Phrase<Way[]>[] = [
  way(`${SELF} (?:next )?(?:acts?|takes? an action)|${SELF}'s? next action`, "acts"),
  way(`${SELF} (?:next )?(?:takes? damage|marks? (?:an? |any )?${HP})`, "takesDamage"),
  way(`${SELF} (?:next )?moves?`, "moves"),
  way(`(?<= or )(?:takes? damage|marks? (?:an? |any )?${HP})`, "takesDamage"),
  way("(?<= or )(?:attacks?|makes? an attack)", "nextAttack"),
  way("(?<= or )moves?", "moves"),
  way(`${SELF} (?:is|are) next attacked`, "attacked"),
  way(`after ${SELF}'s? next action`, "nextAttack"),
  way("(?:they|it) takes? Major(?: or (?:greater|Severe))? damage", "sourceMajor"),
  way("(?:they|it) takes? Severe damage", "sourceSevere"),
  way(
    `(?:${SELF}|they|it) (?:next )?(?:attacks?|makes? (?:an|${ITS} next) attack)|(?:after )?${ITS} next attack|(?:after )?${SELF} makes? an attack`,
    "nextAttack",
  ),
  way(
    `(?:the next time )?(?:${SELF}|they|it) (?:(?:is|are) (?:next )?spotlighted(?: again)?|(?:next )?(?:takes?|has|have) the spotlight(?: again)?)|(?:the start of )?${ITS} next (?:spotlight|turn)`,
    "turnStarts",
  ),
];

const OR = patternOf(
  ",? or (?:is freed (?:automatically )?(?:if|when) |until |when |if )?|,? and is freed (?:automatically )?(?:if|when) |, (?=.* or )",
);

/** In "they clear a HP or take a rest", both verbs are the bearer's. */
function withSubjects(words: Sentence): Sentence {
  if (words.masked.includes("§") || !new RegExp(`^${THEY} `, "i").test(words.masked)) return words;
  const spelled = (text: string): string =>
    text.replace(/ or (?=(?:take|clear|roll|succeed|mark|spend|make|move|rest|break)s?\b)/g, " or they ");
  return { ...words, text: spelled(words.text), masked: spelled(words.masked) };
}

/** Null unless every way that is given is known. */
export function endingOf(words: Sentence, bearer: Side = "targets"): Ending | null {
  // In what another bears, "it" may be the owner.
  if (bearer === "targets" && /(?:^| or )it (?:next |takes|marks|moves|acts|attacks|is )/i.test(words.masked))
    return null;
  const known = bearer === "self" ? [...OWN_WAYS, ...WAYS] : WAYS;
  const ways = meaningsOf(known, words, OR) ?? meaningsOf([...known, IN_STORY], withSubjects(words), OR);
  const difficulties = ways?.filter((each) => typeof each === "number") ?? [];
  const notes = ways?.filter((each) => typeof each === "object") ?? [];
  const release = notes.flatMap((each) => each.release ?? []).join(" or ");
  const [note, ...others] = notes.filter((each) => !each.release);
  if (!ways || difficulties.length > 1 || others.length > 0 || (note && bearer === "self")) return null;
  // The owner's turn may be under way, and would end it too soon.
  if (bearer === "self" && ways.includes("turnEnds")) return null;
  const until = [...new Set(ways.filter((each) => typeof each === "string"))];
  return { until, difficulty: difficulties[0] ?? null, ...(release && { release }), ...note };
}

function endOpen(reading: Reading, { to = "targets" }: EffectInput, words: Sentence): boolean {
  const ending = endingOf(words, to);
  if (!ending || ending.price || ending.undoneBy) return false;
  const until = [...new Set([...ending.until, "sceneEnds"])];
  reading.effects = reading.effects.map((each) =>
    each.open && (each.to ?? "targets") === to ? Object.assign({}, each, ending, { until }) : each,
  );
  return true;
}

/** Gives the ending to the conditions that the targets were last given: all that are behind one gate. */
export function endConditions(reading: Reading, words: Sentence | undefined, named?: string): boolean {
  const name = conditionIn(named)?.toLowerCase();
  const last =
    reading.effects.findLast((each) => each.kind === "condition" && each.name?.toLowerCase() === name) ??
    reading.effects.findLast(({ kind, open }) => kind === "condition" || open);
  if (last?.open) return !!words && endOpen(reading, last, words);
  const isOwn = last?.to === "self";
  // A sentence about the targets says nothing of what the owner bears.
  if (!last || !words || (isOwn && reading.targets && !words.masked.includes("§"))) return false;
  const ending = endingOf(words, isOwn ? "self" : "targets");
  const isBeside = ({ kind, on, to, only }: EffectInput): boolean =>
    kind === "condition" && on === last.on && to === last.to && dequal(only ?? [], last.only ?? []);
  const together = reading.effects.filter(isBeside);
  if (!ending || ending.undoneBy || (ending.price && together.length > 1)) return false;
  return amendAll(reading, "condition", (effect) =>
    isBeside(effect)
      ? {
          until: [...new Set([...(effect.until ?? []), ...ending.until])],
          difficulty: ending.difficulty ?? effect.difficulty ?? null,
          ...(ending.release && { release: ending.release }),
          ...(ending.price && { price: ending.price }),
        }
      : null,
  );
}

const BEARER = `(?:they|(?:the|an?|all) (?:${STATE} )?(?:targets?|creatures?|PCs?))`;
const CLEARED = `(?:th(?:e|is) (?:condition|effect)|both conditions|it) (?:ends?|(?:is|are) cleared)`;
const FREED = `(?:${BEARER} (?:is|are) (?:also )?(?:freed|released|expelled|spat out)(?: and ${CLEARED})?|${CLEARED}|(?:${BEARER}|it) clears? th(?:e|is) condition)`;
const ends = (source: string): Rule =>
  rule(`${source}$`, (reading, { name }, { way }) => endConditions(reading, way, name));

/** "It" is the owner in "The Toad spits them out when it takes Severe damage". */
const ownersWay = ({ text, masked, at }: Sentence): Sentence => ({
  text,
  masked: masked.replace(/^(?:it|they|she|he)\b/, (word) => "§".repeat(word.length)),
  at,
});

export const ENDING_SENTENCES: Rule[] = [
  ends(
    `${BEARER} can (?<way>(?:break free|escape|extinguish the (?:flames|fire)|free themsel\\w+|be freed|(?:clear|end|remove) th\\w+ (?:condition|effect))\\b.+)`,
  ),
  ends(
    `${BEARER} (?:can|must) (?<way>(?:make|attempt|succeed on) an? [\\w ()]+ to (?:break free|escape|(?:end|clear) th\\w+ (?:condition|effect)))`,
  ),
  ends(
    `(?<way>a successful ${TRAIT}[\\w ()]{1,40}?) (?:frees (?:them|the target)|breaks the (?:grip|hold)|(?:ends|clears) th(?:e|is) (?:condition|effect))`,
  ),
  rule(
    `(?:${BEARER}|${SELF}) (?:can )?(?:clears?|ends?) (?:th(?:e|is) (?:condition|effect)|(?:the )?(?<name>${STATE})(?: condition)?) (?:(?:when|if) |(?=on |by |during |at ))(?<way>.+)$`,
    (reading, { name }, { way }) =>
      (!name || conditionIn(name) === lastOf(reading, "condition")?.name) && endConditions(reading, way),
  ),
  ends(`${BEARER} can (?<way>(?:mark|spend) \\w+ (?:Stress|Hope) to .+)`),
  ends(`${BEARER} (?:escapes?|breaks? free) (?:(?:if|when) |(?=with |on |by ))(?<way>.+)`),
  ends(
    `th(?:e|is) (?:curse|hex|poison|mark|charm|spell|hold|grip|form|stance) (?:(?:ends|is broken|lifts) (?:when|if)|lasts until) (?<way>.+)`,
  ),
  ends(`(?:breaking free|escaping) requires (?<way>an? .+)`),
  ends(`(?:if|when) (?<way>${SELF} .+?), ${FREED}`),
  ends(`${FREED} (?:if|when) (?<way>.+)`),
  ends(
    `(?:this(?: condition| effect| bonus| penalty)?|the (?:(?:(?<name>${STATE}) )?condition|effect|bonus|penalty)) (?:(?:is (?:cleared|removed)|ends|clears) (?:when|if|once)|(?:lasts|persists|remains|continues) until|can (?:only )?be (?:cleared|ended|removed)(?: only)?(?= (?:with|by) )) (?<way>.+)`,
  ),
  ends(`to (?:clear|end) this (?:condition|effect), ${BEARER} must (?<way>succeed on .+)`),
  rule(
    `${SELF} (?:disgorges|releases|frees|spits out|drops) ${BEARER} (?:when|if) (?<way>.+)$`,
    (reading, _, { way }) => endConditions(reading, way && ownersWay(way)),
  ),
  rule(
    `${SELF} (?:can|may) (?:only |(?=${STATE} only ))(?:${STATE} only one (?:target|creature|PC)|(?:maintain|mark|have|make) one (?:(?:target|creature|PC) (?=${STATE}ed))?${STATE}|(?:${STATE}|focus on|have) one (?:${STATE}ed )?(?:target|creature|PC)) at a time$`,
    (reading) => amend(reading, "condition", { sole: true }),
  ),
];
