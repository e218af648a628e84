const LONGEST = 28;

/** A name cut short enough for a button or a sentence. A copy keeps its number. */
export function brief(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST) return name;
  const number = /\s\(?\d{1,2}\)?$/.exec(name)?.[0] ?? "";
  return `${letters
    .slice(0, LONGEST - 1 - number.length)
    .join("")
    .trimEnd()}…${number}`;
}
