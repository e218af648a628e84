import { isCapitals } from "../clean.ts";
import type { DraftFeature } from "../types.ts";
import { featureHeader, isName, KIND } from "./feature-header.ts";
import { endsSentence, isTitle, type Line } from "./lines.ts";

const GROUP =
  /^(?:(?:fear|special|changed|adversary|environment) )?(?:(features|moves|abilities)|(passive|action|reaction|evolution)s|(passive|action|reaction) features):?$/i;
const KIND_ALONE = new RegExp(`^(?:[-–—] ?)?${KIND}:?$`, "i");
const NOTES = /^(?:design(?:er'?s?)?|author'?s?|developer'?s?) (?:notes?|commentary)(?::|$)/i;
const PAGE_NUMBER = /^(?:\d{1,3}|\d{1,3}(?: \p{Lu}\S*){1,6}|(?:\p{Lu}\S* ){1,6}\d{1,3})$/u;

export const isFeatureGroup = (text: string): boolean => GROUP.test(text);

/** Whether a line reads as a feature's text, so that a heading above it is the feature's name. */
export const isRuleText = (line: Line | undefined): boolean =>
  line !== undefined &&
  !line.heading &&
  /\b(?:stress|fear|damage|attack|range)\b[^|]*\./i.test(line.text.slice(0, 600));

/** Joins a header that was wrapped at its dash, or whose kind has a line of its own. */
function joinHeaders(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const wrapped = last && /[-–—]$/.test(last.text) !== /^[-–—]/.test(line.text);
    const startsWithKind = /^(?:[-–—] )?(?:passive|action|reaction|evolution):/i.test(line.text);
    const followsName = last && isTitle(last.text) && !GROUP.test(last.text) && !featureHeader(last.text);
    if (followsName && ((wrapped && startsWithKind) || (KIND_ALONE.test(line.text) && /^\W*\p{Lu}/u.test(line.text)))) {
      const text = `${last.text.replace(/ ?[-–—]$/, "")} - ${line.text.replace(/^[-–—] ?/, "")}`;
      joined[joined.length - 1] = { ...last, text };
    } else joined.push(line);
  }
  return joined;
}

/** A feature that does not state its kind: a name in bold, a heading, or a name alone under "Actions". */
function unlabelled(line: Line, kind: string, mayBegin: boolean): DraftFeature | null {
  const text = line.text.replace(/^- /, "");
  const rest = text.slice(line.bold.length);
  if (line.bold && (/[:.]$/.test(line.bold) || /^(?::| [-–—]|$)/.test(rest)) && !/^\d/.test(line.bold)) {
    return { name: line.bold.replace(/[:.]$/, ""), kind, terms: "", text: rest.replace(/^[:\s–—-]+/, "") };
  }
  if (line.heading) return { name: text, kind, terms: "", text: "" };
  if (!mayBegin) return null;
  const [, name, after] = /^(\p{Lu}[^.:,]{1,40}): (.+)$/u.exec(text) ?? [];
  if (name && after && name.split(" ").length <= 4) return { name, kind, terms: "", text: after };
  return kind && isTitle(line.text) && /^\p{Lu}/u.test(text) ? { name: text, kind, terms: "", text: "" } : null;
}

/** "Keen Nose; Pick Pockets": features of which only the names are given. */
function namesIn(text: string): string[] | null {
  const names = text.replace(/^- |\.$/g, "").split(/ ?[;,|·•] ?(?![^()]*\))/);
  return names.every(isName) && !/^none$/i.test(names.join()) ? names : null;
}

function append(feature: DraftFeature, { text, spaced }: Line, inList: boolean): void {
  const afresh =
    spaced || /^(?:-|\d\.) /.test(text) || (inList && endsSentence(feature.text.slice(-3)) && /^\p{Lu}/u.test(text));
  const hyphenated = /\p{L}-$/u.test(feature.text.slice(-2));
  feature.text += `${!feature.text || hyphenated ? "" : afresh ? "\n" : " "}${text}`;
}

/** Plain text has no mark for a heading but its capitals. One that more features follow only heads a page. */
function beginsChapter(lines: Line[], at: number): boolean {
  const text = lines[at]?.text ?? "";
  if (/^TIER \d \(LEVEL/.test(text)) return true;
  if (!isCapitals(text) || !isTitle(text) || !endsSentence(lines[at - 1]?.text ?? "")) return false;
  return !/[\d:]/.test(text) && !lines.slice(at, at + 20).some((line) => featureHeader(line.text));
}

/** Reads features until the lines run out, or until a heading or rule begins something else: `rest`. */
export function readFeatures(given: Line[]): { features: DraftFeature[]; rest: Line | undefined } {
  const features: DraftFeature[] = [];
  const lines = joinHeaders(given);
  let current = null as DraftFeature | null;
  let labelled = false;
  let inList = false;
  let kind = "";
  let depth = 0;
  let featureDepth = 0;
  for (const [at, line] of lines.entries()) {
    const group = GROUP.exec(line.text);
    if (group) {
      kind = group[2] ?? group[3] ?? "";
      depth = line.heading;
      current = null;
      continue;
    }
    const before = lines[at - 1]?.text ?? "";
    const header = /feature:$/i.test(before) ? null : featureHeader(line.text);
    const isSibling = line.heading === featureDepth && isRuleText(lines[at + 1]);
    const isSection = line.heading > 0 && (line.heading <= depth || (depth === 0 && labelled && !isSibling));
    if (!header && (line.ruled || isSection || (labelled && beginsChapter(lines, at)))) return { features, rest: line };
    if (!header && (line.bold || line.heading) && NOTES.test(line.text)) return { features, rest: line };
    if (!header && PAGE_NUMBER.test(line.text) && endsSentence(before)) continue;

    const isOnlyNames: boolean = !current && !header && !line.heading && !endsSentence(lines[at + 1]?.text ?? "");
    const names = isOnlyNames ? namesIn(line.text) : null;
    if (names) {
      features.push(...names.map((name) => ({ name, kind, terms: "", text: "" })));
      continue;
    }
    const mayBegin: boolean = !current || (!labelled && endsSentence(before));
    const bare: boolean = current?.text === "" || (labelled && line.text.startsWith("- "));
    const next: DraftFeature | null = header ?? (bare ? null : unlabelled(line, kind, mayBegin));
    if (next) {
      features.push(next);
      current = next;
      featureDepth = line.heading;
      labelled = header !== null;
      inList = false;
    } else if (current) {
      append(current, line, inList);
      inList ||= line.text.startsWith("- ");
    } else if (!/^none\.?$/i.test(line.text)) features.push((current = { name: "", kind, terms: "", text: line.text }));
    if (current && line.exact) current.exact = line.exact;
  }
  return { features, rest: undefined };
}
