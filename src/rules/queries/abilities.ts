import type { Creature } from "../model/creatures.ts";
import type { Source } from "../model/lasting.ts";
import { writtenName } from "./labels.ts";
import { type ActiveChange, changesOf } from "./lasting.ts";
import { type Abilities, fromItems, type Grant, grantOfItem, grantsAbility, withGrants } from "./passives.ts";

const grantedId = ({ change, effect }: ActiveChange<"grant">): string =>
  `${effect.id}:${effect.changes.indexOf(change)}`;

/** Where an ability that a lasting effect grants came from. */
export const grantorOf = (creature: Creature, id: string): Source | undefined =>
  changesOf(creature, "grant").find((granting) => grantedId(granting) === id)?.effect.source;

/** A creature's abilities: those of its items, then those that lasting effects grant. */
export function abilitiesOf(creature: Creature): Abilities {
  const own = fromItems(creature);
  if (!own.grantsMore && !creature.effects.some(grantsAbility) && !creature.auras.some(grantsAbility)) return own;
  const granted = changesOf(creature, "grant").flatMap(({ change, effect }) => {
    const { name, img } = effect.source;
    return grantOfItem({
      kind: "ability",
      id: grantedId({ change, effect }),
      name: change.name || effect.status || writtenName(name),
      img,
      ability: change.ability,
      modifiers: [],
      calling: "",
      level: 0,
    });
  });
  return withGrants(own, granted);
}

export const grantOf = (creature: Creature, id: string): Grant | undefined =>
  abilitiesOf(creature).grants.find((grant) => grant.id === id);
