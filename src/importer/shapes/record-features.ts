/** The features of a record: in a list, a map, numbered columns or one cell of text. */
import { plain, squashed } from "../clean.ts";
import { singular } from "../nouns.ts";
import { LIMITS } from "../limits.ts";
import type { DraftFeature } from "../types.ts";
import { type Bag, Flat, isBag, list, textOf } from "./bag.ts";
import { featureHeader, KIND, splitLabel } from "./feature-header.ts";
import { readFeatures } from "./feature-lines.ts";
import { linesOf } from "./lines.ts";
import { termsOf } from "./record-terms.ts";

const FEATURE_LISTS =
  /^(?:features?|feats?|abilities|moves|items|(?:fear|special)(?:features|moves)|(passive|action|reaction)s)$/;
const FEATURE_COLUMN =
  /^(?:features?|feats?|ability|(passive|action|reaction))(\d+)([a-z]*)$|^(?:feature|feat)([a-z]+)(\d+)$|^(text|quote)(\d+)$/;
const BEGINS_WITH_KIND = new RegExp(`^${KIND}(?:$| -)`, "i");

const NAME_KEYS = list("name title label");
const TEXT_KEYS = list("text description desc effect body source");
const KIND_KEYS = list("featureform featuretype kind type category actiontype activationtype activation");

const wordsOf = (text: string): string[] => (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map(singular);

/** A `trigger` field often repeats the text's own "When …,", or shortens it. */
function saysTrigger(body: string, trigger: string): boolean {
  const opening = new Set(wordsOf(/^(?:when|if|after|before)[^,]*/i.exec(body)?.[0] ?? ""));
  return squashed(body).includes(squashed(trigger)) || wordsOf(trigger).every((word) => opening.has(word));
}

function featureOf(flat: Flat, kind: string, key = ""): DraftFeature {
  const name = flat.text(NAME_KEYS) || key;
  const stated = KIND_KEYS.map((each) => flat.text([each])).find((each) => /passive|action|evolution/i.test(each));
  const header = featureHeader(name);
  const label = header ?? splitLabel(stated ?? kind);
  let body = flat.text(TEXT_KEYS.filter((each) => each === TEXT_KEYS.find((first) => textOf(flat.peek(first)))));
  const trigger = flat.text(["trigger"]).replace(/[.,…]+$/, "");
  if (!saysTrigger(body, trigger)) {
    const opening = /^(?:when|if|after|before)/i.test(trigger) ? trigger : `When ${trigger}`;
    body = `${opening}, ${body.replace(/^\p{Lu}(?=\p{Ll}| )/u, (letter) => letter.toLowerCase())}`;
  }
  // Some tools cut the cost out of the sentence that it begins.
  const cost = textOf(flat.peek("cost"));
  if (/^(?:mark|spend) /i.test(cost) && /^(?:to|and|as) /.test(body)) body = `${cost} ${body}`;
  const story = flat.text(list("question questions prompt prompts quote flavor flavour flavourtext flavortext"));
  const lead = header?.text ? header.text.replace(/[.:]?$/, ". ") : "";
  const text = `${lead}${body}${story && !body.includes(story) ? `\n${story}` : ""}`.trim();
  // Our own JSON has what the words became, and the words are read again. Its `cost` counts its `terms` too.
  if (flat.take("ability") && flat.has("terms")) flat.take("cost");
  const terms = flat.has("ability") && flat.has("terms") ? [flat.text(["terms"])] : termsOf(flat, `${name} ${text}`);
  return {
    name: header?.name ?? name,
    kind: label.kind,
    terms: [label.terms, ...terms].filter(Boolean).join("; "),
    text,
  };
}

/** A tool that did not know a name in quotation marks leaves that feature in the text of the one before. */
const RUN_ON = /(?<=[.!?]) (?="[^"]{1,50}" - (?:Passive|Action|Reaction|Evolution):)/;

function separated(feature: DraftFeature): DraftFeature[] {
  const [text = "", ...rest] = feature.text.split(RUN_ON);
  const more = rest.flatMap((words) => readFeatures(linesOf(words)).features);
  return more.length === rest.length && rest.length > 0 ? [{ ...feature, text }, ...more] : [feature];
}

function featuresIn(value: unknown, kind: string): DraftFeature[] {
  if (typeof value === "string") {
    const text = value
      .slice(0, LIMITS.characters)
      .replace(/(?<=[.!?]) ?[|;]? (?=[^.:|]{1,50} - (?:Passive|Action|Reaction):)/g, "\n");
    return readFeatures(linesOf(kind ? `${kind}s\n${text}` : text)).features;
  }
  if (Array.isArray(value)) return value.flatMap((entry) => featuresIn(entry, kind));
  if (!isBag(value)) return [];
  const flat = new Flat(value);
  if ([...NAME_KEYS, "text", "description"].some((key) => textOf(flat.peek(key))))
    return separated(featureOf(flat, kind));
  return Object.entries(value).flatMap(([key, entry]) => {
    const group = /^(passive|action|reaction)s?$/i.exec(key)?.[1];
    if (group) return featuresIn(entry, group);
    return [featureOf(new Flat(isBag(entry) ? entry : { text: entry }), kind, plain(key.slice(0, 300)))];
  });
}

/** Columns such as "Feat 1 Name" and "Feat 1 Text". */
function numberedFeatures(flat: Flat): DraftFeature[] {
  const features = new Map<string, Bag>();
  for (const key of flat.keys) {
    const [, kind = "", number, part, partFirst, numberLast, bare, bareNumber] = FEATURE_COLUMN.exec(key) ?? [];
    const index = number ?? numberLast ?? bareNumber;
    const value = index && flat.text([key]);
    if (!value) continue;
    // "Action1" can be the column for the first feature's kind.
    const isKind = kind !== "" && !part && BEGINS_WITH_KIND.test(value);
    const id = isKind ? index : kind + index;
    const column = isKind ? "kind" : (part ?? partFirst ?? bare) || "name";
    features.set(id, { category: isKind ? "" : kind, ...features.get(id), [column]: value });
  }
  return [...features]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .flatMap(([, parts]) => {
      const isWhole = Object.keys(parts).length === 2 && /[.:]/.test(textOf(parts.name));
      return isWhole ? featuresIn(parts.name, textOf(parts.category)) : [featureOf(new Flat(parts), "")];
    });
}

export function featuresOfRecord(bag: Bag, flat: Flat): DraftFeature[] {
  const listed = flat.keys.flatMap((key) => {
    const group = FEATURE_LISTS.exec(key);
    return group ? featuresIn(flat.take(key), group[1] ?? "") : [];
  });
  const keyed = Object.keys(bag).filter((key) => key.length < 120 && featureHeader(key));
  const named = Object.fromEntries(keyed.map((key) => [key, flat.take(squashed(key))]));
  return [...listed, ...numberedFeatures(flat), ...featuresIn(named, "")];
}
