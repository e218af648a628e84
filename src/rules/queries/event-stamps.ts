/** Notes on events who was unseen as they happened (G5). */
import type { Id } from "../model/creatures.ts";
import type { GameEvent, Who } from "../model/events.ts";
import type { Table } from "../model/table.ts";
import { sideOf } from "./allegiance.ts";
import { aliasesOf } from "./copy-names.ts";
import { creatureOf } from "./lookup.ts";
import { isOffstage, isUnseen } from "./sight.ts";
import { stampTerms } from "./unrevealed.ts";
import { mapWhos, headingOf, isActorsOwn } from "./event-view.ts";

/** Stamps the creatures in any data. One is seen if it was before or after the command. `named` are the command's own. */
export function stampWhos<Value>(value: Value, before: Table, after: Table, named: ReadonlySet<Id>): Value {
  const views = [after, before].map((table) => ({ table, aliases: aliasesOf(table) }));
  const stamps = new Map<Id, Omit<Who, "id" | "name">>();
  const stampOf = (id: Id): Omit<Who, "id" | "name"> => {
    const view = views.find(
      ({ table }) => id in table.creatures && !isUnseen(table, id) && (named.has(id) || !isOffstage(table, id)),
    );
    const alias = view?.aliases.get(id);
    return { concealed: !view, ...(alias && { alias }) };
  };
  return mapWhos(value, (who) => {
    if (!stamps.has(who.id)) stamps.set(who.id, stampOf(who.id));
    return { ...who, ...stamps.get(who.id) };
  });
}

/** Stamps a command's events. `earlier` holds what has already been told on the cards that they go on. */
export function stampEvents(
  events: readonly GameEvent[],
  { before, after, named, earlier }: { before: Table; after: Table; named: ReadonlySet<Id>; earlier: GameEvent[] },
): GameEvent[] {
  const stamped = stampWhos(events, before, after, named).map((event) => stampTerms(after, event));
  const namesUnseen = [...named].some((id) => isUnseen(before, id) && isUnseen(after, id));
  return stamped.map((event) => {
    if (event.type === "change" && (event.gauge === "hp" || event.gauge === "stress")) {
      const holder = creatureOf(after, event.who?.id) ?? creatureOf(before, event.who?.id);
      return holder && sideOf(holder) === "heroes" ? event : { ...event, ofFoe: true };
    }
    // The rule that the GM waived would hint at whom it was waived for.
    if (namesUnseen && event.type === "note" && event.key === "allowed") return { ...event, secret: true };
    if (event.card === null || !isActorsOwn(event) || headingOf(stamped, event.card)) return event;
    const heading = headingOf(earlier, event.card);
    if (!heading) return { ...event, secret: true };
    return heading.who?.concealed ? { ...event, actor: heading.who.id } : event;
  });
}
