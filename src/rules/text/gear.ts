/** The text of a standard attack, and of an item's modifiers. */
import type { Modifier } from "../model/ability.ts";
import type { StandardAttack } from "../model/creatures.ts";
import { say, signedText, type Voice, word } from "./voice.ts";
import { amountText } from "./amounts.ts";
import { damageKindText } from "./numbers.ts";

/** "1d8+2 physical damage". */
function damageText(
  { damage, types, direct }: Pick<StandardAttack, "damage" | "types" | "direct">,
  voice: Voice,
): string {
  const kind = damageKindText(voice, types.length > 0 ? types : ["physical"], direct);
  return say(voice, "damage.amount", { amount: amountText(voice, damage), kind });
}

/** F1: "+1 to hit, Melee range, 1d8+2 physical damage." */
export function attackText(attack: StandardAttack, voice: Voice): string {
  const text = say(voice, "standardAttack", {
    modifier: signedText(amountText(voice, attack.modifier)),
    range: word(voice, "range", attack.range),
    damage: damageText(attack, voice),
  });
  return attack.style ? `${text} ${say(voice, `note.${attack.style}`)}` : text;
}

/** H1: "+3 Armor Slots, −1 Refresh". */
export const modifiersText = (modifiers: Modifier[], voice: Voice): string =>
  modifiers
    .map(({ stat, amount }) =>
      say(voice, "modifier", {
        amount: signedText(amountText(voice, String(amount))),
        stat: word(voice, "stat", stat),
      }),
    )
    .join(say(voice, "list.comma"));
