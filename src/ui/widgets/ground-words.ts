import { abilityText, abilityWith, effectFrom, isHarmfulZone, type WindUp, type Zone } from "../../rules/index.ts";
import { brief } from "../controls/brief.ts";
import { labelText, listText, t } from "../host/index.ts";

/** Zones and great moves in words, for the map and the panels. */

const damageOf = ({ effects }: Zone): string[] =>
  effects.flatMap((effect) => (effect.kind === "damage" ? t("ground.damage", { amount: effect.amount ?? 0 }) : []));

export const zoneFacts = (zone: Zone): string[] => [
  ...damageOf(zone),
  ...(zone.difficult ? [t("ground.difficult")] : []),
  ...(zone.rounds === null ? [] : [t("kit.lasting.rounds", { count: zone.rounds })]),
];

/** "Into Fire: 1d6+1 damage", or nothing if none of these harms. */
export function zoneWarning(zones: Zone[]): string {
  const harmful = zones.filter(isHarmfulZone);
  if (harmful.length === 0) return "";
  const [names, damage] = [harmful.map(({ name }) => brief(labelText(name))), harmful.flatMap(damageOf)];
  return t(damage.length > 0 ? "ground.intoFor" : "ground.into", { names: listText(names), damage: listText(damage) });
}

export function zoneText({ name, look, size, affects, difficult, entryOnly, effects, rules }: Zone): string {
  const zone = effectFrom({
    kind: "zone",
    name: labelText(name),
    look,
    size,
    affects,
    difficult,
    entryOnly,
    effects,
    rules,
  });
  return abilityText(abilityWith({ kind: "passive" }, [zone]), { translate: t, holder: "foe" });
}

export const landingText = ({ turns }: WindUp): string =>
  turns > 0 ? t("ground.great.turns", { count: turns }) : t("ground.great.now");
