import { type Ability, abilityFrom, type AbilityInput, type ItemKind } from "../../../rules/index.ts";

const STARTERS: Record<ItemKind, AbilityInput> = {
  weapon: { power: 3, roll: "power", effects: [{ kind: "damage", amount: "3", types: ["physical"] }] },
  consumable: { power: 2, targets: { who: "self" } },
  ability: { power: 2 },
  perk: { kind: "passive", targets: { who: "self" } },
  armor: { kind: "passive", targets: { who: "self" } },
  shield: { power: 2 },
  feature: {},
  goods: { power: 1, targets: { who: "self" } },
  relic: { kind: "passive", targets: { who: "self" } },
  calling: { kind: "passive", targets: { who: "self" } },
  origin: { kind: "passive", targets: { who: "self" } },
};

/** What an item's ability is until its author changes it. */
export const starterFor = (kind: ItemKind): Ability => abilityFrom(STARTERS[kind]);
