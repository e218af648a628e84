/** Prices, limits and countdowns that stand outside a feature's text: in its name, its label or a field of its record. */
import type { CountdownPlan } from "../../rules/index.ts";
import { COUNT, countOf, DICE, type Groups, amountOf } from "./words.ts";

export const COUNTDOWN =
  "(?<lasting>Long-Term )?(?:(?<pace>Progress|Consequence) )?Countdown ?\\((?<loop>Loop |Increasing |Decreasing )?(?<start>\\d*d\\d+|\\d+)\\)";

export function countdownOf({ lasting, pace, loop = "", start = "" }: Groups): Partial<CountdownPlan> {
  const kind = lasting ? "manual" : !pace ? "standard" : /^p/i.test(pace) ? "progress" : "consequence";
  const loops = { l: "same", i: "larger", d: "smaller" } as const;
  const [, again = "none" as const] =
    Object.entries(loops).find(([letter]) => loop.toLowerCase().startsWith(letter)) ?? [];
  return { start: amountOf(start), kind, loop: again, lasting: lasting !== undefined };
}

const PERIOD = "(?<period>scene|(?:short |long )?rest|session|day|fight|combat|encounter|battle)";
/** How often something can be used, in any of the usual words. */
export const LIMIT =
  `(?:(?:only |up to |at most |no more than )?(?:(?<word>once|twice|thrice)|(?<count>${COUNT})(?: ?x| times?| uses?)?) ?)?` +
  `(?:/|per|an?|each|in (?:an?|each|one|the)) ?${PERIOD}`;

/** The uses a Scene that a LIMIT allows at most. Any period but a Scene is not `exact`, so the GM keeps count too. */
export const limitOf = ({ word, count, period = "" }: Groups): { uses: number; exact: boolean } => ({
  uses: countOf(word ?? count ?? "1"),
  exact: /^scene$/i.test(period),
});

export const PRICE_POOLS = ["stress", "fear", "tension", "hp"] as const;
export type PricePool = (typeof PRICE_POOLS)[number];

export interface Terms {
  /** A null amount was not stated, as in "Fear Action". */
  prices: { pool: PricePool; amount: number | null; words: string }[];
  usesPerScene: number;
  countdown: Partial<CountdownPlan> | null;
  unread: string[];
}

const whole = (source: string) => new RegExp(`^(?:${source})\\.?$`, "i");
const PRICE = whole(
  `(?:costs?:? |spend |mark |pay )?(?:(?<before>${COUNT}) ?)?(?<pool>stress|fear|tension|hp|hit ?points?)(?: cost)?(?::? ?x?(?<after>\\d\\d?))?`,
);
const LIMITED = whole(`(?:limit(?:ed to)?:? |uses:? )?${LIMIT}(?: only)?`);
const COUNTED = whole(`(?:timing: )?${COUNTDOWN}`);
const BARE_COUNTDOWN = /^(.*countdown):? ((?:\w+ )?\d*d?\d+)$/i;

export function readTerms(written: string): Terms {
  const terms: Terms = { prices: [], usesPerScene: 0, countdown: null, unread: [] };
  // "Fear Action (2)" has its number apart from its pool.
  const pieces = written.replace(/(?<=^fear); (?=\d+$)/i, " ").split(/; |, (?![^(]*\))| (?:and|&|\+) /);
  for (const words of pieces.filter(Boolean)) {
    const price = PRICE.exec(words)?.groups;
    const limit = LIMITED.exec(words)?.groups;
    const countdown = COUNTED.exec(words.replace(BARE_COUNTDOWN, "$1 ($2)"))?.groups;
    if (price) {
      const pool = PRICE_POOLS.find((each) => each === price.pool?.toLowerCase()) ?? "hp";
      const count = price.before ?? price.after;
      terms.prices.push({ pool, amount: count ? countOf(count) : null, words });
    } else if (limit) terms.usesPerScene = limitOf(limit).uses;
    else if (countdown) terms.countdown = countdownOf(countdown);
    if (!price && !countdown && !(limit && limitOf(limit).exact)) terms.unread.push(words);
  }
  return terms;
}

const BRACKETS = / ?(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^[\]]+)\])/g;
const PARAMETER = new RegExp(`^(?:${DICE}|X)$`, "i");
const TRAILING = /^(.+?)(?: [-–—|]|[:,]) ([^:,–—|]+)$/;

/** The number in a name such as "Relentless (2)". */
export const parameterOf = (name: string): string | undefined => new RegExp(`\\((${DICE})\\)$`).exec(name)?.[1];

/** Takes the terms out of a name. Other words in brackets stay in the name, and are terms too, since they may be a rule. */
export function splitName(written: string): { name: string; terms: string[] } {
  const terms: string[] = [];
  const bare = written.replace(BRACKETS, (all, round?: string, square?: string) => {
    const words = round ?? square ?? "";
    if (PARAMETER.test(words)) return all;
    terms.push(words);
    return readTerms(words).unread.length === 0 ? "" : all;
  });
  const [, name = "", last = ""] = TRAILING.exec(bare) ?? [];
  const isTerm = /\d|once|twice/i.test(last) && readTerms(last).unread.length === 0;
  return isTerm ? { name, terms: [...terms, last] } : { name: bare.trim(), terms };
}
