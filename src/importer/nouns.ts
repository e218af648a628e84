const IRREGULAR: [RegExp, string][] = [
  [/(?<=\b[ml]|dorm)ice$/i, "ouse"],
  [/(?<=g)eese$/i, "oose"],
  [/(?<=t)eeth$/i, "ooth"],
  [/(?<=f)eet$/i, "oot"],
  [/(?<=child)ren$|(?<=\box)en$/i, ""],
  [/(?<=p)eople$/i, "erson"],
  [/(?<=m)(?<!\bom|abdom|specim)en$/i, "an"],
];

/** The likeliest singular of a name's last word. */
export function singular(name: string): string {
  const [pattern, ending = ""] = IRREGULAR.find(([plural]) => plural.test(name)) ?? [];
  if (pattern) return name.replace(pattern, ending);
  if (/(?:mb|x|ir|lp|lk|wn)ies$/.test(name)) return name.slice(0, -1);
  return name
    .replace(/ies$/, "y")
    .replace(/(?<=l|ea|oa|ar|ie)ves$/, "f")
    .replace(/(?<=ch|sh|ss|x|to)es$|(?<![su])s$/, "");
}

/** What a word's singular and plural share, whatever their endings: "selkie", "selky" and "selkies" give "selk". */
export function stemOf(word: string): string {
  const [pattern, ending = ""] = IRREGULAR.find(([plural]) => plural.test(word)) ?? [];
  const regular = pattern ? word.replace(pattern, ending) : word;
  return regular.replace(/(?<=..)(?:[aeiouys]{1,6}|um|im)$/, "").replace(/v$/, "f");
}
