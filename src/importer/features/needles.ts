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

export const needlesOf = (source: string): Needles => readGroup((source.match(TOKEN) ?? []).reverse());

export const hasAny = (lowerCase: string, needles: Needles): boolean =>
  needles.length === 0 || needles.some((each) => lowerCase.includes(each));
