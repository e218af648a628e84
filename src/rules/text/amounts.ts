/** Amounts in words. */
import { type Addend, addendsOf, type AmountName, formulaOf, formulaText, writtenOut } from "../model/formula.ts";
import { TRAITS } from "../model/words.ts";
import { type Voice, say, word } from "./voice.ts";

function namedText(voice: Voice, { times, sides }: Addend, name: AmountName): string {
  const isTrait = TRAITS.some((trait) => trait === name);
  const trait = isTrait ? word(voice, "trait", name) : "";
  const key = `amount.${isTrait ? "trait" : name}`;
  const count = Math.abs(times);
  if (sides !== null)
    return say(voice, "amount.dicePer", { dice: `${count}d${sides}`, unit: say(voice, `${key}.unit`, { trait }) });
  const number = say(voice, `${key}.name`, { trait });
  return count === 1 ? number : `${count} × ${number}`;
}

/** "2d6+1" or, with a named number in it, "(2 + tier)". */
export function amountText(voice: Voice, formula: string, x = "0"): string {
  if (formula === "@all") return say(voice, "all");
  const { known } = voice;
  const amount = known ? writtenOut(formula, x, (name) => known[name] ?? null) : formula;
  const plain = formulaText(formulaOf(amount, x)).replaceAll("-", "−");
  const named = addendsOf(amount, x).map((addend) =>
    addend.name ? ` ${addend.times < 0 ? "−" : "+"} ${namedText(voice, addend, addend.name)}` : "",
  );
  if (!named.some(Boolean)) return plain;
  return `(${plain === "0" ? named.join("").replace(/^ \+ |^ /, "") : plain + named.join("")})`;
}
