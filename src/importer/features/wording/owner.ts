/** The words by which a feature's text means its owner. */
import { singular } from "../../nouns.ts";
import type { Owner } from "../reading.ts";

const stemsOf = (name: string) => (name.toLowerCase().match(/[\p{L}\d-]+/gu) ?? []).map(singular);

/** Every word of `words` is in the owner's name, as "Rats" is in "Giant Rat". */
export function namesOwner(words: string, owner: string): boolean {
  const own = new Set([...stemsOf(owner), ...stemsOf(owner.replaceAll("-", " "))]);
  return stemsOf(words).every((stem) => own.has(stem));
}

const NOT_THE_OWNER = /^(?:the )?(?:of|the|target|creature|attack|attacker|scene|area|ally|spotlight|pc)s?$/i;
const BARE_NAME =
  /(?<=^|[.] |When |Whenever |If |against |spotlight |from |have |move |of |until |let |, )(?!The |An? |When(?:ever)? |If )\p{Lu}[\p{L}-]{2,30}(?: \p{Lu}[\p{L}-]{1,30}){0,3}(?:(?='s|,| (?:[a-z]+s|can)\b)|(?<=(?:have|let|move|against|front of) \S+)(?= [a-z]|[,.]))/gu;
/** Nobody else has been named yet. The GM, who is "you" elsewhere, is never attacked or hurt. */
const OPENING_PRONOUN =
  /(?<=^(?:Once per scene, )?(?:When(?:ever)?|If|While) )(?:s?he|you(?= (?:take|would take|succeed|make|miss|hit|deal|cause|are|have marked|mark [^,]*HP)\b))\b/gi;
/** Each copy has the feature, so "When a Mire Toad takes damage" is about whichever one does. */
const ONE_OF_ITS_KIND =
  /(?<=^(?:When(?:ever)?|If) )an? (\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,3})(?= (?:is (?!within)|makes|takes|attacks|marks|succeeds|deals)\b(?![^,]* of (?:the|this) \p{Lu}))/gu;
/** So is "damage by a Mire Toad". */
const DEALT_BY_ONE =
  /(?<=^When(?:ever)? [^,]* (?:damage|attack) (?:by|from) )an? (\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,3})(?=,)/gu;
const AFTER_PREPOSITION =
  /(?<=\b(?:by|toward|around|unleash|let|and|as|then) )\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,3}(?='|[.,]| [a-z]|$)/gu;
/** It ends as the owner's name does, and so is no plural of it, nor a relative's name. */
const isWholeName = (words: string, owner: string): boolean => owner.toLowerCase().endsWith(words.toLowerCase());
/** A later sentence's pronoun is the owner too, where the text speaks of nobody else before it. */
const LATER_PRONOUN =
  /(?<=\. (?:Additionally, w|W)hen(?:ever)? )(?:s?he|it(?! triggers)|they)(?= (?:takes?|marks?|makes?|succeeds?|critically|deals?|attacks?|is|are)\b)/g;
const SOMEONE_ELSE = /\b(?:targets?|PCs?|creatures?|all(?:y|ies)|attackers?|adversar|countdown|enem|anyone)/i;
const WORD = /^ ?(?:[\p{L}\d-]|'(?=-))+/u;

/** Hides each mention of the owner under as many §, so that a place in the result is the same place in the text. */
export function maskOwner(text: string, owner: string): string {
  const hide = (words: string) => "§".repeat(words.length);
  let masked = text
    .replaceAll("§", "?")
    .replace(/\b(?:this (?:adversary|creature)|the adversary(?! appears))\b/gi, hide);
  masked = masked.replace(OPENING_PRONOUN, hide);
  const others = masked.search(SOMEONE_ELSE);
  masked = masked.replace(LATER_PRONOUN, (word, at: number) => (others < 0 || others > at ? hide(word) : word));
  for (const { 0: the, index } of masked.matchAll(/\b[Tt]h(?:e(?= )|is(?= \p{Lu}))/gu)) {
    let end = index + the.length;
    let named = index;
    for (let word; (word = WORD.exec(masked.slice(end, end + 40))?.[0]) && namesOwner(word, owner);) {
      end += word.length;
      if (!NOT_THE_OWNER.test(word.trim())) named = end;
    }
    // "The Bramble Horde" is another creature than the Bramble.
    const goesOn =
      /^ (?!Hidden|Vulnerable|Restrained)\p{Lu}\p{Ll}/u.test(masked.slice(named, named + 12)) &&
      !/^ \w+(?:[^s ]s\b| (?:the|them|an?) )/.test(masked.slice(named));
    // "Of the marsh" is a place, even for the Marsh Heron.
    const last = /\S*$/.exec(masked.slice(index, named))?.[0] ?? "";
    const isPlace =
      /^\p{Ll}/u.test(last) &&
      singular(last) !== stemsOf(owner).at(-1) &&
      /\b(?:of|in|into|on|at|through) $/.test(masked.slice(Math.max(0, index - 9), index));
    if (named > index && !goesOn && !isPlace)
      masked = masked.slice(0, index) + "§".repeat(named - index) + masked.slice(named);
  }
  // A personal name, as in "Ardea the Grey", is the owner's wherever it stands.
  const [, personal] = /(?:^|\/ )(\p{Lu}[\p{L}-]+)(?:,| the) /u.exec(owner) ?? [];
  if (personal)
    masked = masked.replace(
      new RegExp(`(?<!\\b(?:an?|other|another|each) )\\b${personal}\\b(?! \\p{Lu}\\p{Ll})`, "gu"),
      hide,
    );
  for (const pattern of [ONE_OF_ITS_KIND, DEALT_BY_ONE])
    masked = masked.replace(pattern, (words, name: string) =>
      namesOwner(name, owner) && isWholeName(name, owner) ? hide(words) : words,
    );
  masked = masked.replace(AFTER_PREPOSITION, (words) =>
    (isWholeName(words, owner) || owner.startsWith(`${words} `)) && namesOwner(words, owner) ? hide(words) : words,
  );
  // Any name can stand without "the" where a sentence or its "When" begins.
  return masked.replace(BARE_NAME, (words) =>
    namesOwner(words, owner) && !NOT_THE_OWNER.test(words) ? hide(words) : words,
  );
}

/** These sentences are about the owner, whatever they call it. */
const OWN_SENTENCE = new RegExp(
  "\\b[Tt]he (\\p{Lu}\\p{Ll}+) (?:can be spotlighted up to|(?:is|are) defeated when (?:they|it) takes? any|ha(?:s|ve) marked half or more of|" +
    "makes? a successful attack against a PC, you gain a Fear|succeeds? against (?:take|must|are|become|mark|lose)|" +
    "takes? (?:physical |magic )?damage, reduce it by|has resistance to physical damage\\. Mark a Stress to move)",
  "gu",
);

const SUBJECT_NAME = /\b[Tt]he (\p{Lu}\p{Ll}+)(?=[.,']| [a-z])/u;

/** Its name, after any others that its features give it: "the Bird" for a Grey Heron. */
export function withOtherNames({ name, features = [] }: Owner): string {
  const others = features.flatMap(({ text }) => [...text.matchAll(OWN_SENTENCE)].map(([, other = ""]) => other));
  // A block that never uses its own name, and has one other as the subject of several features, means itself by that.
  const subjects = features.flatMap(({ text }) => SUBJECT_NAME.exec(text)?.[1] ?? []);
  const [subject = ""] = subjects;
  const isAlias = subjects.length > 1 && subjects.every((each) => each === subject);
  if (isAlias && !features.some(({ text }) => maskOwner(text, name).includes("§"))) others.push(subject);
  return [...new Set(others.filter((other) => !namesOwner(other, name))), name].join(" / ");
}
