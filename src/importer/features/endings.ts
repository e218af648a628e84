/** How a condition or another lasting effect ends: after "until", or in a sentence of its own. */
import { type Expiry } from "../../rules/index.ts";
import {
  amend,
  amendAll,
  meaningsOf,
  patternOf,
  type Phrase,
  phrase,
  type Reading,
  rule,
  type Rule,
  type Sentence,
  type Side,
} from "./reading.ts";
import { type Groups, HP, ITS, SELF, STATE, TRAIT, traitsIn } from "./words.ts";

export interface Ending {
  until: Expiry[];
  difficulty: number | null;
}

type Way = Expiry | number;

const THEY = "(?:they|it|the (?:target|PC|creature))";
const way = (source: string, ...ends: Expiry[]): Phrase<Way[]> => phrase(source, () => ends);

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
  way(`${THEY} (?:next )?(?:acts?|takes? an action)|their next action`, "acts"),
  way(
    `(?:the start of )?their next (?:spotlight|turn)|${THEY} (?:next )?(?:takes?|has|have) the spotlight(?: again)?`,
    "turnStarts",
  ),
  way(`(?:after )?their next action roll|${THEY} (?:next )?makes? an action roll`, "nextRoll"),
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
  way("the next roll with Fear", "anyFear"),
  way(`their next successful attack|${THEY} (?:makes? a successful|succeeds? on an) attack`, "hits"),
  way(`${THEY} (?:next )?takes? damage`, "takesDamage"),
  way(`(?:${THEY}(?:'re| are| is) )?(?:next )?spotlighted`, "turnStarts"),
  way(`${SELF} takes? Major(?: or (?:greater|Severe))? damage`, "sourceMajor"),
  way(`${SELF} takes? Severe damage`, "sourceSevere"),
  way(`${SELF} (?:(?:(?:is|are) )?(?:defeated|destroyed|killed)|dies|marks? ${ITS} last ${HP})`, "sourceDefeated"),
  phrase(BY_ROLL, byRoll),
  phrase(`(?:(?:make|attempt) (?=.* to )|^)an? (?:successful )?${TRAIT_ROLL}(?: to [a-z ]{3,30})?$`, byRoll),
];

/** In what the owner itself bears, its name says what "they" would. */
const OWN_WAYS: Phrase<Way[]>[] = [
  way(`${SELF} (?:next )?(?:acts?|takes? an action)|${SELF}'s? next action`, "acts"),
  way(`${SELF} (?:next )?takes? damage`, "takesDamage"),
  way("(?:they|it) takes? Major(?: or (?:greater|Severe))? damage", "sourceMajor"),
  way("(?:they|it) takes? Severe damage", "sourceSevere"),
  way(
    `(?:${SELF}|they|it) (?:next )?(?:attacks?|makes? (?:an|${ITS} next) attack)|(?:after )?${ITS} next attack`,
    "nextAttack",
  ),
  way(
    `(?:the next time )?(?:${SELF}|they|it) (?:(?:is|are) (?:next )?spotlighted(?: again)?|(?:next )?(?:takes?|has|have) the spotlight)|(?:the start of )?${ITS} next (?:spotlight|turn)`,
    "turnStarts",
  ),
];

const OR = patternOf(",? or (?:is freed (?:automatically )?(?:if|when) |until |when |if )?");

/** Null unless every way that is given is known. */
export function endingOf(words: Sentence, bearer: Side = "targets"): Ending | null {
  const ways = meaningsOf(bearer === "self" ? [...OWN_WAYS, ...WAYS] : WAYS, words, OR);
  const difficulties = ways?.filter((each) => typeof each === "number") ?? [];
  if (!ways || difficulties.length > 1) return null;
  return { until: ways.filter((each) => typeof each === "string"), difficulty: difficulties[0] ?? null };
}

/** Gives the ending to the conditions that the targets were last given: all that are behind one gate. */
export function endConditions(reading: Reading, words: Sentence | undefined): boolean {
  const ending = words && endingOf(words);
  const last = reading.effects.findLast((effect) => effect.kind === "condition");
  if (!ending || !last || last.to === "self") return false;
  return amendAll(reading, "condition", ({ on, to, until = [], difficulty }) =>
    on === last.on && to === last.to
      ? { until: [...new Set([...until, ...ending.until])], difficulty: ending.difficulty ?? difficulty ?? null }
      : null,
  );
}

const BEARER = `(?:they|(?:the|an?|all) (?:${STATE} )?(?:targets?|creatures?|PCs?))`;
const FREED = `${BEARER} (?:is|are) (?:also )?(?:freed|released)(?: and the condition is cleared)?`;
const ends = (source: string): Rule => rule(`${source}$`, (reading, _, { way }) => endConditions(reading, way));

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
  ends(`${BEARER} (?:clears?|ends?) th(?:e|is) (?:condition|effect) (?:when|if) (?<way>.+)`),
  ends(`(?:breaking free|escaping) requires (?<way>an? .+)`),
  ends(`(?:if|when) (?<way>${SELF} [^,]+), ${FREED}`),
  ends(`${FREED} (?:if|when) (?<way>.+)`),
  ends(
    `(?:this(?: condition| effect)?|the (?:condition|effect)) (?:(?:is cleared|ends) (?:when|if)|lasts until|can be (?:cleared|ended|removed)(?= (?:with|by) )) (?<way>.+)`,
  ),
  ends(`to (?:clear|end) this (?:condition|effect), ${BEARER} must (?<way>succeed on .+)`),
  rule(
    `${SELF} (?:disgorges|releases|frees|spits out|drops) ${BEARER} (?:when|if) (?<way>.+)$`,
    (reading, _, { way }) => endConditions(reading, way && ownersWay(way)),
  ),
  rule(
    `${SELF} (?:can|may) only (?:maintain|mark|have) one (?:(?:target|creature|PC) (?=${STATE}ed))?${STATE} at a time$`,
    (reading) => amend(reading, "condition", { sole: true }),
  ),
];
