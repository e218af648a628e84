/** A feature's price, limit and countdown where a record keeps them in fields, as the words that a label would use. */
import { squashed } from "../clean.ts";
import { Flat, isBag, list, textOf } from "./bag.ts";

const POOL = "fear|stress|hp|hitpoints?|tension|hope|armou?r";
const PRICE_KEY = new RegExp(`^(?:costs?|price|spend|mark|is|uses|requires)?(${POOL})(?:cost|price|feature|move)?$`);
const COST_KEYS = list("cost costs price parsedcost");
const LIMIT_KEY = /^(?:max)?(?:uses?|usage|frequency|limit|limited)(?:per(\w+))?$|^(?:(once|twice))?per(\w+)$/;
/** Fields that say where a feature came from hold no rule. */
const BOOKKEEPING = /(?:^|\.)(?:origin|owner|author|book|page)$/i;
const NO_LIMIT = /^(?:atwill|unlimited|always|none|free|0|false|)$/;

/** "oncePerScene" and "once_per_scene" are words. */
const spaced = (text: string) => text.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
const amountOf = (value: unknown) => (value === true || /^(?:true|yes|x)$/i.test(textOf(value)) ? "" : textOf(value));
const isNothing = (value: unknown) => value !== true && NO_LIMIT.test(squashed(textOf(value)).replace(/^no$/, ""));

function pricesOf(flat: Flat): string[] {
  const prices = flat.keys.flatMap((key) => {
    const pool = PRICE_KEY.exec(key)?.[1];
    if (!pool || isBag(flat.peek(key))) return [];
    const value = flat.take(key);
    return isNothing(value) ? [] : [`${amountOf(value)} ${pool}`.trim()];
  });
  const pool = flat.text(list("costtype costresource costkey costpool costkind resource"));
  const amount = flat.text(list("costamount costvalue costcount"));
  const written = COST_KEYS.flatMap((key) => (isBag(flat.peek(key)) ? [] : [flat.take(key)].flat()));
  const stated = written.flatMap((cost) => {
    if (isBag(cost)) return termsOf(new Flat({ cost }));
    return isNothing(cost) ? [] : [/^\d+$/.test(textOf(cost)) ? `${textOf(cost)} ${pool}`.trim() : textOf(cost)];
  });
  const isSplit = stated.length === 0 && !isNothing(pool) && amount !== "0";
  return [...prices, ...stated, ...(isSplit ? [`${amount} ${pool}`.trim()] : [])];
}

function limitsOf(flat: Flat): string[] {
  const period = flat.text(list("usesper usesrecovery usesperiod usesreset limitper recovery per"));
  const most = flat.text(list("usesmax usescount usesvalue limitcount limitmax"));
  const limits = flat.keys.flatMap((key) => {
    const [isLimit, perAfter, times, per = perAfter ?? period] = LIMIT_KEY.exec(key) ?? [];
    if (!isLimit || isBag(flat.peek(key)) || key === "usesper" || key === "limitper") return [];
    const value = flat.take(key);
    if (isNothing(value)) return [];
    const count = times ?? (amountOf(value) || "1");
    if (per && (times || /^\d+$/.test(count))) return [`${count} per ${spaced(per)}`];
    return [/^\d+$/.test(count) ? `${count} uses` : spaced(count)];
  });
  return isNothing(most) ? limits : [...limits, period ? `${most} per ${spaced(period)}` : `${most} uses`];
}

function countdownsOf(flat: Flat): string[] {
  const start = flat.text(list("countdownstart countdownmax countdownvalue countdownlength countdownsize countdown"));
  if (isNothing(start)) return [];
  if (/countdown/i.test(start)) return [start];
  const type = flat.text(list("countdowntype countdownkind")).replace(/^standard$/i, "");
  const loop = list("countdownloop countdownloops countdownlooping").map((key) => flat.take(key));
  const again = loop.flatMap((value) => (isNothing(value) ? [] : [amountOf(value) || "Loop"]));
  const isLoop = /^(?:loop|increasing|decreasing)/i.test(type);
  const inside = [...(isLoop ? [type] : again), start.replace(/^\((.*)\)$/, "$1")].join(" ");
  return [`${isLoop ? "" : type} Countdown (${inside})`.trim()];
}

/** Any other field comes last, unless `text` says the same. No term's reader will understand it, so the GM is shown it. */
export function termsOf(flat: Flat, text = ""): string[] {
  const terms = [...pricesOf(flat), ...limitsOf(flat), ...countdownsOf(flat)];
  const said = squashed(text);
  const isRestated = (value: string) =>
    value.split(", ").every((part) => /\D/.test(part) && said.includes(squashed(part)));
  const others = flat.unread().filter((field) => !isRestated(field.text) && !BOOKKEEPING.test(field.key));
  return [...terms, ...others.map((field) => `${field.key}: ${field.text.slice(0, 200)}`)];
}
