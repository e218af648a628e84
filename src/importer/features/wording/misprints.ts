/** What a scanner, a PDF reader or a hurried typist has done to a text. */
import { spelling, type Spelling } from "./spelling.ts";
import { RANGE } from "../words.ts";

const SMALL_WORD =
  "an?|is|are|be|becomes?|temporarily|[Ww]hile|Becomes?|An?|Spend|them|target|PC|clears?|can|may|to|and|or|not|then|must";
const AFTER_BOLD =
  "to|and|or|until|when|while|if|by|from|as|at|on|under|inside|instead|have|take|the|condition|automatically|from|feature|targets?|creatures?";

export const MISPRINTS: Spelling[] = [
  // Such letters can be nothing but digits in a die.
  spelling("(?<=[a-z]{2})(?=\\d+d[\\dlI])", " "),
  spelling(
    "\\b[lI\\d]d ?(?:[468]|[lI1][O02]|2[O0])(?: ?\\+ ?[lIO\\d]{1,2})?\\b",
    (dice = "") => dice.replace(/[lI]/g, "1").replaceAll("O", "0").replace("d ", "d"),
    "g",
  ),
  spelling("(?<=\\dd\\d\\d?(?:\\+\\d\\d?)?)(?=[a-z]{3})|(?<=[a-z],)(?=[a-z])|(?<=Roll)(?=\\()", " "),
  // Spaces go missing around bold and italic words.
  spelling("(?<=\\b\\p{Ll}{2,20}|\\b\\p{Lu}\\p{Ll}{3,20})(?=PCs?\\b|(?<!\\bMa?c)\\p{Lu}\\p{Ll}{3})", " ", "gu"),
  spelling(`(Stress|Fear|Hope|HP|Vulnerable|Hidden|\\p{Lu}\\p{Ll}+ed)(${AFTER_BOLD})(?=\\b|\\p{Lu})`, "$1 $2", "gu"),
  spelling(`\\b(${SMALL_WORD})(?=\\p{Lu}\\p{Ll}{2}|(?<=can|may|to|and|then|must)(?:mark|spend) )`, "$1 ", "gu"),
  spelling(
    "(?<=[a-z]{2})(?=(?:mark|spend) (?:a|\\d) (?:Stress|Fear))|(?<=\\b(?:Restrain|Taunt|Curse))(?=the )",
    " ",
    "g",
  ),
  // A name was broken at its hyphen by the end of a line.
  spelling("(?<=\\p{Ll}-) (?=\\p{Lu})", "", "gu"),
  spelling("(?<=\\dd) (?=\\d)|(?<=\\d+d\\d\\d?) (?=\\+\\d)", ""),
  spelling("(?<=\\w\\.)\\.(?!\\.)", ""),

  spelling("½|\\b1/2\\b", "half"),
  spelling("(?<=[a-z]{2}\\.)(?=\\p{Lu}\\p{Ll}+ ?\\w)|(?<=[a-z],)(?=\\d)|(?<=\\ba)(?=d\\d\\d?(?:\\b|until))", " ", "gu"),
  spelling("(?<=range)(?=mark |spend )|(?<=\\bfor)(?=each )|(?<=d\\d\\d?)(?=until)", " "),
  spelling(`(?<=(?:allies|targets?|point) )with(?= ${RANGE} range)`, "within"),
  spelling("(?<=\\p{Lu}\\p{Ll}{2,20})(?=until )", " ", "gu"),
  spelling("(?<= )[–−](?=\\d+ (?:penalty|to))", "-"),
  spelling(`\\b(at|into|beyond|from) an? (${RANGE} range)`, "$1 $2"),
  spelling("\\b(you|they)'re(?= (?:missed|hit|attacked|defeated|spotlighted))", "$1 are"),
  // The label of a named feature, before the words that say the same.
  spelling("(?<=\\. )(?:Horde|Minion|Relentless) \\([\\dd+]+\\): ", "", "g"),
];
