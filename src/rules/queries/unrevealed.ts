import type { Creature, Item } from "../model/creatures.ts";
import type { Term } from "../model/damage.ts";
import type { GameEvent } from "../model/events.ts";
import type { LastingEffect } from "../model/lasting.ts";
import type { Table } from "../model/table.ts";
import { because, isUnseenCause } from "./labels.ts";
import { holdsAlways } from "./passives.ts";
import { itemsOfPresentPhase } from "./phases.ts";

/** G5: a feature that is used shows itself. One that simply holds keeps its name until the GM reveals it. */

const isKept = (item: Item): boolean =>
  item.kind === "feature" && !item.revealed && (!item.ability || holdsAlways(item.ability));

const keptNamesOf = (creature?: Creature): string[] =>
  !creature || creature.kind === "hero" ? [] : creature.items.filter(isKept).map(({ name }) => name);

function mapTerms<Event extends GameEvent>(event: Event, change: (term: Term) => Term): Event {
  const hasTerms = (event.type === "wound" || event.type === "damageRoll") && event.terms;
  return hasTerms ? { ...event, terms: hasTerms.map(change) } : event;
}

/** Marks the parts of an event's damage that come from an unrevealed passive. */
export const stampTerms = (table: Table, event: GameEvent): GameEvent =>
  mapTerms(event, (term) => {
    const isSecret = Object.values(table.creatures).some((each) =>
      keptNamesOf(each).some((name) => name === term.name),
    );
    return isSecret ? { ...term, secret: true } : term;
  });

export const withoutSecretTerms = <Event extends GameEvent>(event: Event): Event =>
  mapTerms(event, ({ secret, ...term }) => (secret ? { ...term, name: because("unrevealed") } : term));

/** It comes from something unseen, or from a passive that has not been revealed. */
export const hasKeptCause = (table: Table, { source }: LastingEffect): boolean =>
  isUnseenCause(source.name) ||
  keptNamesOf(table.creatures[source.creature ?? ""]).some((name) => name === source.name);

/** A creature as one who does not own it is shown it, and its auras as anyone is. Nameless, the passives still count. */
export function withoutKeptNames(table: Table, creature: Creature, owns: (id: string) => boolean): Creature {
  const isSecret = (holder: Creature | undefined, id: string): boolean =>
    !!holder &&
    holder.kind !== "hero" &&
    !owns(holder.id) &&
    holder.items.some((item) => item.id === id && isKept(item));
  const isSecretAura = ({ source }: LastingEffect): boolean =>
    typeof source.name === "string" && isSecret(table.creatures[source.creature ?? ""], source.ability);
  const { auras } = creature;
  const items = creature.kind === "hero" || owns(creature.id) ? creature.items : itemsOfPresentPhase(creature);
  if (items === creature.items && !items.some(({ id }) => isSecret(creature, id)) && !auras.some(isSecretAura))
    return creature;
  return {
    ...creature,
    items: items.map((item) => (isSecret(creature, item.id) ? { ...item, name: "", img: "" } : item)),
    auras: auras.map((aura) =>
      isSecretAura(aura) ? { ...aura, source: { ...aura.source, name: because("unrevealed"), img: "" } } : aura,
    ),
  };
}
