import { replaceStatusEffects, shownOnToken } from "../versions/generations.ts";
import { t } from "../versions/text.ts";
import type { Data } from "../versions/sources.ts";
import { CONDITIONS, MIRRORED_CONDITIONS, isKnownStatus, type LastingEffect, type Status } from "../../rules/index.ts";

const ICONS: Record<Status, string> = {
  winded: "systems/wedgelight/icons/lungs.svg",
  vulnerable: "systems/wedgelight/icons/cracked-shield.svg",
  hidden: "systems/wedgelight/icons/hidden.svg",
  restrained: "systems/wedgelight/icons/manacles.svg",
  outOfAmmo: "systems/wedgelight/icons/broken-arrow.svg",
  shreddedArmor: "systems/wedgelight/icons/armor-downgrade.svg",
  stressed: "systems/wedgelight/icons/shattered-heart.svg",
  fallen: "systems/wedgelight/icons/knockout.svg",
  defeated: "systems/wedgelight/icons/death-skull.svg",
  prepared: "systems/wedgelight/icons/hourglass.svg",
  windingUp: "systems/wedgelight/icons/hourglass.svg",
};
const OWN_ICON = "systems/wedgelight/icons/magic-swirl.svg";

/** A feature's own condition is shown as it was written. */
export const conditionName = (name: string): string => (isKnownStatus(name) ? t(`word.condition.${name}.name`) : name);

/** An Active Effect that shows a lasting effect on its token. */
export function effectData({ status, source }: LastingEffect): Data {
  const { name, img } = source;
  const label = status ? conditionName(status) : typeof name === "string" ? name : t(name.key);
  const overlay = status === "fallen" || status === "defeated";
  return {
    name: label.trim() || t("cause.byHand"),
    img: isKnownStatus(status) ? ICONS[status] : img || OWN_ICON,
    statuses: status ? [status] : [],
    ...shownOnToken(),
    ...(overlay && { flags: { core: { overlay } } }),
  };
}

export function registerConditions(): void {
  const statuses = [...CONDITIONS, ...MIRRORED_CONDITIONS];
  replaceStatusEffects(statuses.map((id) => ({ id, name: `WEDGELIGHT.word.condition.${id}.name`, img: ICONS[id] })));
  Object.assign(CONFIG.specialStatusEffects, { DEFEATED: "defeated" });
}
