import * as v from "valibot";
import { readAbility } from "../../../../foundry/models/ability.ts";
import {
  abilityText,
  ADVERSARY_SHAPE,
  attackText,
  critPriceText,
  critText,
  ITEM_SHAPE,
  type Voice,
} from "../../../../rules/index.ts";
import { seat, t } from "../../../host/index.ts";
import { settingName } from "../../../sheets/adversary/settings.ts";
import { signed, wordName } from "../../../widgets/words.ts";
import type { Offer } from "./offers.ts";

/** One thing that a refresh changes, in words. */
export interface Line {
  what: string;
  from: string;
  to: string;
}

const NAMED =
  "ability attack blocks difficulty hp hpPerHero lunge modifiers price refresh setting stamina stress tactics thresholds".split(
    " ",
  );

function valueText(field: string, value: unknown, voice: Voice): string {
  const ability = field === "ability" ? readAbility(value).ability : null;
  if (ability) {
    const crits = ability.crits.map((crit) =>
      t("upgrade.content.crit", {
        name: crit.name,
        price: critPriceText(crit, voice),
        text: critText(crit, ability, voice),
      }),
    );
    return [abilityText(ability, voice), ...crits].join(" ");
  }
  if (field === "setting") return settingName(String(value));
  if (field === "attack") return attackText(v.parse(ADVERSARY_SHAPE.attack, value), voice);
  if (field === "thresholds") return Object.values(v.parse(ADVERSARY_SHAPE.thresholds, value)).join(" / ");
  if (field === "modifiers")
    return v
      .parse(ITEM_SHAPE.modifiers, value)
      .map(({ stat, amount }) => `${wordName("stat", stat)} ${signed(amount)}`)
      .join(", ");
  return typeof value === "boolean" ? t(value ? "upgrade.content.yes" : "upgrade.content.no") : String(value);
}

export function linesOf({ document, parts, gained, lost }: Offer): Line[] {
  const holder = ["adversary", "environment", "feature"].includes(document.type) ? "foe" : "hero";
  const voice: Voice = { translate: t, holder, attack: null, settings: seat.table.settings };
  const [yes, no] = [t("upgrade.content.yes"), t("upgrade.content.no")];
  return [
    ...parts.flatMap(({ item, changes }) =>
      changes.map(({ field, from, to }) => ({
        what: [item?.name ?? [], t(`upgrade.content.field.${NAMED.includes(field) ? field : "other"}`)]
          .flat()
          .join(t("upgrade.within")),
        from: valueText(field, from, voice),
        to: valueText(field, to, voice),
      })),
    ),
    ...gained.map(({ name }) => ({ what: t("upgrade.content.has", { name }), from: no, to: yes })),
    ...lost.map(({ name }) => ({ what: t("upgrade.content.has", { name }), from: yes, to: no })),
  ];
}
