import type { GameEvent, Who, Words } from "../model/events.ts";
import { because } from "./labels.ts";
import { ANYONE, type Viewer } from "./sight.ts";
import { withoutSecretTerms } from "./unrevealed.ts";

/**
 * G5: events are stamped once with what the players could see as they happened. Who may read them then depends on the
 * stamps alone, so that nothing deleted, revealed or reloaded later changes it.
 */

const isWho = (value: unknown): value is Who => typeof value === "object" && value !== null && "concealed" in value;

/** A copy of any data, with each creature that it names replaced. */
export function mapWhos<Value>(value: Value, change: (who: Who) => Who): Value {
  if (isWho(value)) return change(value) as Value;
  if (Array.isArray(value)) return value.map((each) => mapWhos(each, change)) as Value;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapWhos(each, change)])) as Value;
}

/** The creatures that an event is about. A list of targets does not count: it is only made shorter. */
const subjectsOf = (event: GameEvent): Who[] =>
  Object.values(event.type === "note" ? event.words : event).filter(isWho);

export const headingOf = (events: readonly GameEvent[], card: string | null) =>
  events.find((event) => event.type === "heading" && event.card === card) as
    Extract<GameEvent, { type: "heading" }> | undefined;

/** These name only a target, and tell what its attacker tried. */
const ATTEMPTS = ["outOfReach", "gathers"];

const isAnnounced = (event: GameEvent): boolean => event.type === "note" && event.loud;

/** Dice and the like, which belong to whoever heads their card. */
export function isActorsOwn(event: GameEvent): boolean {
  if (event.type === "heading" || event.type === "change" || isAnnounced(event)) return false;
  return subjectsOf(event).length === 0 || (event.type === "note" && ATTEMPTS.includes(event.key));
}

const UNSEEN: Who = { id: "", name: "", concealed: true };

/** A creature as this viewer is told of it. It stays `concealed`, and has no name, only if they may not know of it. */
export function whoSeenBy(who: Who, viewer: Viewer): Who {
  if (who.id === UNSEEN.id) return UNSEEN;
  if (viewer.gm) return { id: who.id, name: who.name, concealed: false };
  return who.concealed && !viewer.owns(who.id) ? UNSEEN : { id: who.id, name: who.alias ?? who.name, concealed: false };
}

function withoutUnseen(words: Words): Words {
  const shorten = (list: Who[]): Who[] =>
    list.every(({ concealed }) => concealed) ? list.slice(0, 1) : list.filter(({ concealed }) => !concealed);
  return Object.fromEntries(
    Object.entries(words).map(([key, word]) => [key, Array.isArray(word) ? shorten(word) : word]),
  );
}

function reworded<Event extends GameEvent>(event: Event, viewer: Viewer): Event {
  const told = mapWhos(event, (who) => whoSeenBy(who, viewer));
  if (told.type === "note") return { ...told, words: withoutUnseen(told.words) };
  if (told.type === "attackRoll" || told.type === "used")
    return { ...told, results: told.results.filter(({ who }) => !who.concealed) };
  return viewer.gm ? told : withoutSecretTerms(told);
}

function mayRead(event: GameEvent, all: readonly GameEvent[], viewer: Viewer): boolean {
  const isKept = (who: Who | null | undefined): boolean => !!who && whoSeenBy(who, viewer).concealed;
  if (event.secret || subjectsOf(event).some(isKept)) return false;
  if (event.actor !== undefined) return viewer.owns(event.actor);
  return !(isActorsOwn(event) && isKept(headingOf(all, event.card)?.who));
}

/**
 * What this viewer may read of some events. Of a card whose heading they may not read, they get what befell the creatures
 * that they know, under a nameless heading. The GM reads all, with `secret` set on whatever the players do not.
 */
export function eventsSeenBy<Event extends GameEvent>(events: readonly Event[], viewer: Viewer): Event[] {
  if (viewer.gm)
    return events.map((event) => ({ ...reworded(event, viewer), secret: !mayRead(event, events, ANYONE) }));
  const read = new Set(events.filter((event) => mayRead(event, events, viewer)));
  const isFelt = (card: string | null): boolean =>
    [...read].some((event) => event.card === card && (subjectsOf(event).length > 0 || isAnnounced(event)));
  return events.flatMap((event) => {
    if (read.has(event)) return [reworded(event, viewer)];
    if (event.type !== "heading" || !isFelt(event.card)) return [];
    return [{ ...event, who: null, name: because("unseen"), img: "", actionType: null, secret: false }];
  });
}

/** The same for one whole card, which is not shown at all if nothing is left under a heading that was kept back. */
export function cardSeenBy<Event extends GameEvent>(events: readonly Event[], viewer: Viewer): Event[] {
  const seen = eventsSeenBy(events, viewer);
  const hasHeading = (list: readonly GameEvent[]): boolean => list.some(({ type }) => type === "heading");
  return hasHeading(events) && !hasHeading(seen) ? [] : seen;
}
