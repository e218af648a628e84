import * as v from "valibot";
import type { EffectContext } from "../../core/uses.ts";
import type { EffectOf } from "../../model/effects.ts";
import { withAmounts, ZONE_FIELDS, type ZoneChange } from "../../model/ground.ts";
import { lastingFields } from "../../model/lasting.ts";
import { sumOf } from "../../model/lists.ts";
import { flag, whole } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { noted, predicate, statement, type Telling } from "../../text/clauses.ts";
import { counted, say, word } from "../../text/voice.ts";
import { isHeld } from "../define/definition.ts";
import { defineLasting, fixedAmount } from "../define/lasting.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  ...ZONE_FIELDS,
  /** It moves with its recipient, and does not stay on the ground. */
  follows: flag(),
  /** How many uses' zones can lie on the ground at once. */
  most: v.optional(whole(1, 6), 1),
  effects: NESTED_EFFECTS,
  rules: NESTED_EFFECTS,
  ...lastingFields("fightEnds"),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    zone: typeof fields;
  }
}

export function changeOf(effect: EffectOf<"zone">, context: EffectContext): ZoneChange {
  const { name, look, size, affects, difficult, entryOnly } = effect;
  const fix = (amount: string): string => fixedAmount(context, amount);
  const inside = { effects: withAmounts(effect.effects, fix), rules: withAmounts(effect.rules, fix) };
  return { kind: "zone", name, look, size, affects, difficult, entryOnly, ...inside };
}

const nameOf = ({ name, look }: EffectOf<"zone">, { voice }: Telling): string => name || word(voice, "look", look);

function traitsOf(effect: EffectOf<"zone">, telling: Telling): string {
  const { voice } = telling;
  const who = say(voice, `zone.${effect.affects}`);
  const [effects, rules] = [telling.inner(effect.effects, "ability"), telling.inner(effect.rules, "condition")];
  const traits = [
    effect.difficult && say(voice, "zone.difficult", { who }),
    effects && say(voice, effect.entryOnly ? "zone.onEntry" : "zone.effects", { who, text: effects }),
    rules && say(voice, "zone.rules", { who, text: rules }),
    effect.most > 1 && say(voice, "zone.most", { most: effect.most }),
  ];
  return traits.filter(Boolean).join(say(voice, "list.semicolon"));
}

function placeText({ follows, to }: EffectOf<"zone">, telling: Telling): string {
  const { voice, ability, held, onSelf } = telling;
  const centre = held || onSelf ? say(voice, `target.self.${voice.holder}`) : null;
  if (!centre && !follows && to === "targets" && ability.targets.pick === "group")
    return say(voice, "zone.atGroup", { targets: telling.targets() });
  return say(voice, held || follows ? "zone.following" : "zone.at", { targets: centre ?? telling.targets() });
}

/** How many times a zone is taken to catch somebody. */
const CATCHES = 1.5;

/** Fire, fog or difficult ground that stays where it was made, or follows a creature (Z1). */
export const zoneEffect = defineLasting<"zone">({
  fields,
  editor: {
    group: "control",
    labels: { size: "zoneSize", most: "zonesAtOnce" },
    unused: ({ follows }, placement) => (isHeld(placement) ? ["follows", "most"] : ["when", follows && "most"]),
  },
  standsAlone: true,
  suits: ({ follows }, recipient) => !follows || recipient === "hero" || recipient === "foe",
  changes: (effect, context) => [changeOf(effect, context)],
  run: null,
  clause(effect, telling) {
    const { voice } = telling;
    const words = {
      name: nameOf(effect, telling),
      where: placeText(effect, telling),
      size: counted(voice, "space", effect.size),
    };
    const traits = traitsOf(effect, telling);
    return noted(telling, statement(telling, telling.held ? "holdZone" : "zone", words), traits !== "" && "zone", {
      traits,
    });
  },
  outcome: (effect, telling) => predicate(telling, "inZone", { name: nameOf(effect, telling) }),
  worth({ effects, rules, difficult }, { amount, worthOf }) {
    const damage = sumOf(effects.map((effect) => (effect.kind === "damage" ? amount(effect.amount ?? "0") : 0)));
    const each = Math.min(WORTH.hp, damage * WORTH.damage) + worthOf(effects) + worthOf(rules);
    return CATCHES * (each + (difficult ? WORTH.edge : 0));
  },
});
