import { automationIn, type Entry, suitsAnyTier } from "./entries.ts";

export const FACETS = ["kind", "tier", "role", "setting", "calling", "automation"] as const;
export type Facet = (typeof FACETS)[number];
/** A facet that is missing or empty lets everything through. */
export type Filter = Partial<Record<Facet, string>>;

export const passes = (entry: Entry, filter: Filter): boolean =>
  FACETS.every(
    (facet) =>
      !filter[facet] ||
      (facet === "tier" && suitsAnyTier(entry)) ||
      filter[facet] === (facet === "automation" ? automationIn(entry) : entry[facet]),
  );

/** Case, accents and apostrophes make no difference. */
const wordsOf = (text: string): string[] =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Finds entries by the beginnings of their words, or by any part of their names. A key pressed reads no entry's text. */
export class WordIndex {
  readonly #entries: readonly Entry[];
  readonly #names: string[];
  /** Every word in order, and beside it the entries that hold it. */
  readonly #words: string[];
  readonly #holders: number[][];

  constructor(entries: readonly Entry[], textOf: (entry: Entry) => string) {
    const holders = new Map<string, number[]>();
    for (const [at, entry] of entries.entries()) {
      for (const word of new Set(wordsOf(textOf(entry)))) {
        const known = holders.get(word);
        if (known) known.push(at);
        else holders.set(word, [at]);
      }
    }
    this.#entries = entries;
    this.#names = entries.map(({ name }) => ` ${wordsOf(name).join(" ")}`);
    this.#words = [...holders.keys()].sort();
    this.#holders = this.#words.map((word) => holders.get(word) ?? []);
  }

  /** Those that hold every word typed. Names that do come first, and among those the names that begin so. */
  find(typed: string): readonly Entry[] {
    const terms = wordsOf(typed);
    if (terms.length === 0) return this.#entries;
    const marks = terms.map((term) => this.#holding(term));
    const start = ` ${terms.join(" ")}`;
    const [first, named, rest]: [Entry[], Entry[], Entry[]] = [[], [], []];
    this.#entries.forEach((entry, at) => {
      const name = this.#names[at] ?? "";
      let inName = 0;
      for (let term = 0; term < terms.length; term++) {
        if (name.includes(terms[term] ?? "")) inName++;
        else if (!marks[term]?.[at]) return;
      }
      (inName < terms.length ? rest : name.startsWith(start) ? first : named).push(entry);
    });
    return first.concat(named, rest);
  }

  #holding(term: string): Uint8Array {
    let [low, high] = [0, this.#words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#words[middle] ?? "") < term) low = middle + 1;
      else high = middle;
    }
    const marks = new Uint8Array(this.#entries.length);
    for (let word = low; this.#words[word]?.startsWith(term); word++)
      for (const at of this.#holders[word] ?? []) marks[at] = 1;
    return marks;
  }
}
