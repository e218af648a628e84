import type { Data } from "../versions/sources.ts";
import { tokenDefaults } from "../models/tokens.ts";
import type { ItemKind } from "../../rules/index.ts";

const ACTOR_IMAGES: Record<string, string> = {
  hero: "systems/wedgelight/tokens/hero/cowled.svg",
  adversary: "systems/wedgelight/tokens/adversary/daemon-skull.svg",
  environment: "systems/wedgelight/icons/mountains.svg",
};

export const ITEM_IMAGES: Record<ItemKind, string> = {
  weapon: "systems/wedgelight/icons/broadsword.svg",
  armor: "systems/wedgelight/icons/breastplate.svg",
  shield: "systems/wedgelight/icons/round-shield.svg",
  perk: "systems/wedgelight/icons/laurels.svg",
  ability: "systems/wedgelight/icons/fire-spell-cast.svg",
  consumable: "systems/wedgelight/icons/health-potion.svg",
  goods: "systems/wedgelight/icons/knapsack.svg",
  relic: "systems/wedgelight/icons/gem-pendant.svg",
  feature: "systems/wedgelight/icons/claw-slashes.svg",
  calling: "systems/wedgelight/icons/flying-flag.svg",
  origin: "systems/wedgelight/icons/village.svg",
};

/** Where a tier 1 standard differs from the stored shape's defaults. The table itself is too large to load at start. */
const NEW_ADVERSARY = {
  thresholds: { severe: 10 },
  hp: { max: 10 },
  attack: { modifier: "2", damage: "1d6+2" },
  lunge: 1,
};

/** What a new actor gets, less whatever its creator gave: a copy or an import keeps its own choices. */
export function actorDefaults(
  type: string,
  given: { img?: unknown; prototypeToken?: unknown; system?: unknown },
): Data {
  const ours = ACTOR_IMAGES[type];
  if (!ours) return {};
  const img = given.img || ours;
  const defaults = foundry.utils.flattenObject({
    img,
    prototypeToken: { ...tokenDefaults(type, CONST), texture: { src: img } },
  });
  const expanded = foundry.utils.expandObject({ img: given.img || undefined, prototypeToken: given.prototypeToken });
  const missing = Object.entries(defaults).filter(([path]) => foundry.utils.getProperty(expanded, path) === undefined);
  return {
    ...foundry.utils.expandObject(Object.fromEntries(missing)),
    ...(type === "adversary" && !given.system && { system: NEW_ADVERSARY }),
  };
}
