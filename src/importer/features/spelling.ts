/** One change of words, and the pieces that the lists of them share. */

export const START = "(?<=^|[.:!] |\\n)";

export type Spelling = [RegExp, (...groups: string[]) => string];

export const spelling = (source: string, usual: string | Spelling[1], flags = "gi"): Spelling => [
  new RegExp(source, flags),
  typeof usual === "string"
    ? (...groups) => usual.replace(/\$(\d)/g, (_, number: string) => groups[Number(number)] ?? "")
    : usual,
];
