/** Finds words that a text must have for a pattern to match it, since looking for those costs far less than trying it. */

/** A text needs one of these, in lower case. With none, any text may match. */
export type Needles = string[];

const TOKEN =
  /\\[pP]\{\w+\}|\\k<\w+>|\\u\w{4}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|:|<\w+>))?|(?:[?*+]|\{\d+,?\d*\})\??|[^]/g;
const PLAIN = /^[a-z ,']$/i;
const REPEATS = /^(?:[?*+]|\{\d)/;
const OPTIONAL = /^(?:[?*]|\{0)/;

/** Long words are rare, and each further choice makes a hit likelier. */
const worthOf = (needles: Needles): number =>
  needles.length === 0 ? 0 : Math.min(...needles.map((each) => each.trim().length)) - Math.log2(needles.length) / 2;

/** Takes tokens off the end of `left`, up to the bracket that closes this group. */
function readGroup(left: string[]): Needles {
  const choices: Needles[] = [];
  let [best, run]: [Needles, string] = [[], ""];
  const weigh = (needles: Needles): void => {
    if (worthOf(needles) > worthOf(best)) best = needles;
  };
  for (;;) {
    const token = left.pop() ?? ")";
    const inner = token.startsWith("(") ? readGroup(left) : [];
    const repeat = token !== ")" && REPEATS.test(left.at(-1) ?? "") ? left.pop() : undefined;
    if (PLAIN.test(token) && !repeat) {
      run += token.toLowerCase();
      continue;
    }
    weigh([run]);
    run = "";
    if (!token.endsWith("!") && !OPTIONAL.test(repeat ?? "")) weigh(inner);
    if (token !== "|" && token !== ")") continue;
    choices.push(best);
    best = [];
    if (token === ")") return choices.some(({ length }) => length === 0) ? [] : choices.flat();
  }
}

/** To look for more than this costs as much as to try the pattern. */
const MOST = 24;

export function needlesOf(source: string): Needles {
  const needles = readGroup((source.match(TOKEN) ?? []).reverse());
  return needles.length > MOST ? [] : needles;
}

export function hasAny(lowerCase: string, needles: Needles): boolean {
  for (const each of needles) if (lowerCase.includes(each)) return true;
  return needles.length === 0;
}

const sifted = new WeakMap<object[], { text: string; kept: object[] }>();

/** Those of a list that may match a text. The last answer is kept, since a sentence is tried at many places in turn. */
export function thatMayMatch<Item extends { needles: Needles }>(list: Item[], text: string): Item[] {
  const last = sifted.get(list);
  if (last?.text === text) return last.kept as Item[];
  const lowerCase = text.toLowerCase();
  const kept = list.filter(({ needles }) => hasAny(lowerCase, needles));
  if (list.length > MOST) sifted.set(list, { text, kept });
  return kept;
}
