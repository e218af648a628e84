/** Everyday turns of phrase, put into the words of the grammar. None changes a meaning. */
import { spelling, type Spelling, START } from "./spelling.ts";
import { COUNT, DICE, HP, RANGE, TRAIT } from "../words.ts";

const OWNER = "(?:the \\p{Lu}[\\p{L}' -]{0,40}?|this adversary)";
const END = "(?=\\.|$)";
const ROLL = `an? ${TRAIT}(?: or ${TRAIT})? Reaction Roll(?: \\(\\d\\d?\\))?`;
/** The words of an example name no rule. */
const EXAMPLE = "(?![^()]*\\b(?:\\d|Stress|HP|Hope|Fear|Tier|damage|range|roll|double))[^()]{3,120}";

const said = (source: string, usual: string | Spelling[1]): Spelling => spelling(source, usual, "giu");

export const USUAL_WORDS: Spelling[] = [
  // Remarks.
  spelling(` \\((?:such as|for example|e\\.g\\.|like|represent(?:s|ing)),? ${EXAMPLE}\\)`, ""),
  spelling(
    " \\((?:they |the (?:PC|target) )?(?:can|may) still (?:use|mark) (?:armor|Armor Slots?) to reduce (?:the )?damage\\)",
    "",
  ),
  spelling("(?<=Armor Slots?) (?:that|which) (?:does(?:n't| not)|do(?:n't| not)) reduce (?:any |the )?damage", ""),
  spelling(`\\. The (?:PC|target) (?:can|may) still (?:use|mark) armor to reduce (?:the )?damage${END}`, ""),
  spelling(
    `(?<=is defeated, [^.]{3,120}) before (?:being (?:dispelled|destroyed|defeated)|dying|(?:it|they) (?:dies?|falls?))${END}`,
    "",
  ),
  spelling("(?<=spotlight [^.]{0,40})(?: without spending (?:a )?Fear| for free)", ""),

  // Who.
  spelling("(?<=^|\\. )Target(?= (?:must|takes|marks|loses|is|becomes) )", "The target"),
  spelling("\\bthis (PC|target)\\b", "that $1"),
  spelling(`${START}(?:Any|Those) (?:that|who) are hit\\b`, "Targets hit"),
  spelling(`${START}All(?= (?:in|within) (?:the|this|that) area)`, "All targets"),
  spelling("(?<=\\bto |\\bagainst )anyone(?= within)", "all creatures"),
  spelling(`${START}Each(?= must | takes | marks | loses )`, "Each target"),
  spelling(`${START}(PCs|Creatures)(?= who can (?:see|hear) )`, "All $1"),
  said(
    `(?<=\\b(?:creatures?|targets?)(?: within ${RANGE} range)?),? (?:other than|except(?: for)?) ${OWNER},?(?= must| take \\d| mark| within)(?! who)`,
    "",
  ),
  spelling("\\bper each\\b", "for each"),
  spelling("\\bdifferent (?=targets within)", ""),
  spelling(`(?<=(?:target|PC|creature)s? )at(?= Melee range)`, "within"),
  spelling(`(?<=within (${RANGE}) range\\b[^.]{1,150}within )that(?= range)`, "$1"),

  // Moves.
  spelling(
    `(?<=(?:knocked|pushed) back to ${RANGE} range )(?:from|of) their (?:current|original) (?:position|location)`,
    "of where they were",
  ),
  spelling("(?<=\\bpulled )(?:to )?anywhere within", "into"),
  said(
    `^(?:A PC|PCs|A creature|Creatures) must (mark \\w+ Stress|spend a Hope) to (?:move out of|leave) (?:(${OWNER})'s (${RANGE}) range|(${RANGE}) range (?:of|with) (${OWNER}))${END}`,
    (_, price = "", first = "", near = "", far = "", last = "") =>
      `When a PC leaves ${near}${far} range of ${first}${last}, they must ${price.replace(/spend/i, "lose")}`,
  ),

  // Rolls.
  spelling("(?<=\\b(?:this|the) attack )failed(?= against)", "fails"),
  spelling("(?<=, )(?:they|it) makes? (?:the|this) attack with advantage", "the attack has advantage"),
  spelling("(?<=\\bre-?roll) the d20", " it"),
  spelling("(?<=If both attacks )succeed against the same target", "succeed"),
  spelling("(?<=On a (?:success|hit), )instead of dealing damage, ", "deal no damage and "),
  spelling(
    `(?<=\\battack)(?: roll)?, (?:\\w+ing (?:(?!and |deal|at |with )[a-z' -]){1,30}(?:with [a-z -]{3,30} )?)at (?=(?:all|an?|up to \\w+) (?:targets?|PCs?)\\b)`,
    " against ",
  ),
  spelling(
    "(?<=\\ban attack )to (?:fling|hurl|throw|spit|shoot|fire|launch) [a-z -]{3,30} at (?=an? (?:target|PC))",
    "against ",
  ),
  said(`(?<=Roll(?: \\(\\d\\d?\\))? or [^.]{3,80}), and (?=${OWNER} clears an equal)`, " and "),
  spelling(`(?<=\\bat the (?:start|beginning|end) of )each of (?=(?:their|its) turns)`, ""),
  spelling(
    "\\bat the (?:start|beginning) of (?:each|their) (?:turn|spotlight)s?(?= until|\\.|$| and)",
    "when they take the spotlight",
  ),
  spelling("\\bat the end of (?:each of )?their (?:turn|spotlight)s?(?= until|\\.|$| and)", "when they end their turn"),
  spelling(
    `${START}At the (start|beginning|end) of (?:its (?:turn|spotlight)s?,|their (?:turn|spotlight)s?,(?= the (?!target|PC)| they clear| this adversary))`,
    (_, when) => (when === "end" ? "When this adversary's spotlight ends," : "When this adversary is spotlighted,"),
  ),
  spelling(
    "\\b(?:for|on|with) (?:each|every) action roll(?: (?:that is made|they make))?(?=\\.|$| and)(?<=(?:Stress|Hope|HP|damage) .{0,40})",
    "when they make an action roll",
  ),
  spelling(
    `${START}((?:(?:All|Each|Every|An?|The) |They )(?:(?! and )[^.,]){0,70}?) ?\\b(?:must )?((?:mark|take|lose|become)s? (?:(?! unless )[^.,]){1,80}) unless (?:they|the target) succeeds? on (${ROLL})${END}`,
    "$1 must succeed on $3 or $2",
  ),

  // Damage and tracks.
  spelling(`\\b(?:(deal(?:s|ing)?)|takes?) (?:1|one|an) (?:additional|extra) ${HP}\\b`, (_, deals) =>
    deals ? "forcing them to mark an additional HP" : "mark an additional HP",
  ),
  spelling(
    `\\b(?:inflicts?|deals?)(?= ${COUNT} Stress to )( \\w+ Stress) to ([^.,]{3,60})${END}`,
    "force $2 to mark$1",
  ),
  spelling(
    `\\b(?:inflicts?|inflicting|applies|apply) the (\\p{Lu}\\p{Ll}+) condition(?: on (?:them|the target))?(?=[.,]| until)`,
    "make the target $1",
    "gu",
  ),
  spelling("\\bgains? an? (\\p{Lu}\\p{Ll}+) condition", "become $1", "gu"),
  spelling("\\bis dealt(?= (?:Major|Severe)(?: or greater)? damage)", "takes"),
  spelling("(?<=(?:takes|deals) )Major or Severe(?= damage)", "Major or greater"),
  spelling("(?<=^|\\. )(?:You )?gain as many Fear as (?:the )?Hope lost", "You gain a Fear for each Hope lost"),
  spelling(
    `(?<=\\b(?:is |are )?)reduced (?:below|to less than|to) half(?: of)?(?: (?:their|its))? ${HP}(?: or (?:less|fewer|below))?`,
    "reduced to half HP",
  ),
  spelling("(?<=\\bwhen [^.,]{3,40} )first appears", "appears"),
  spelling(`(?<=\\b(?:add|place|put) ${DICE} [a-z]+ )[a-z]+ (?=tokens)`, ""),

  // How long.
  spelling("\\buntil they take or deal damage", "until they take damage or they deal damage"),
  spelling("(?<=until |or )(?:they )?(?:receive healing|are healed)\\b", "they clear a HP"),
  spelling("(?<=Restrained|Vulnerable|\\p{Lu}\\p{Ll}{2,20}ed) this way\\b", " in this way", "gu"),
  spelling(
    "(?<=(?:is|are|becomes?) \\p{Lu}\\p{Ll}+) \\(((?:(?:dis)?advantage|can't|cannot) [^()]{3,100})\\)( until [^.]{3,80})?(?=\\.|$)",
    (_, rules = "", until = "") => `${until}. They ${rules.replace(/^(?=(?:dis)?adv)/, "have ")}`,
    "gu",
  ),
  spelling("\\badopts? an? (?:more )?[a-z]+ form(?=\\. While Transformed)", "become Transformed"),
];
