import { mergeLanguage } from "../../tools/build/lang.ts";

const strings = mergeLanguage("lang/en").WEDGELIGHT;

/** Throws on a missing key or a blank left unfilled. */
export function translate(key, words = {}) {
  const template = key.split(".").reduce((group, part) => group?.[part], strings);
  if (typeof template !== "string") throw new Error(`no string at ${key}`);
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    if (words[name] === undefined) throw new Error(`${key} was not given ${name}`);
    return words[name];
  });
}
