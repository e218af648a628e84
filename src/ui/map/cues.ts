import { creatureOf, type GameEvent, type Id, isDown, type Label, type Table } from "../../rules/index.ts";

/** What a command's events look like on the map. */

export type Word =
  "missed" | "dodged" | "blocked" | "resisted" | "stopped" | "unharmed" | "sprung" | "broken" | "newPhase";

export type Cue = { on: Id } & (
  | { kind: "strike"; by: Id; hits: boolean }
  | { kind: "wound"; damage: number; marked: number }
  | { kind: "word"; word: Word }
  | { kind: "slide" }
  | { kind: "fall" }
);

const NOTES: Record<string, Word> = {
  outOfReach: "missed",
  resists: "resisted",
  denied: "stopped",
  springs: "sprung",
  windUpBroken: "broken",
  phaseBegins: "newPhase",
};

const isCause = (cause: Label, key: string): boolean => typeof cause === "object" && cause.key === key;

/** `earlier` are the events of the commands before, where an attack that is only now answered began. */
export function cuesOf(events: GameEvent[], earlier: GameEvent[], after: Table): Cue[] {
  const all = [...earlier, ...events];
  const strike = (card: string | null, on: Id, hits: boolean): Cue[] => {
    const heading = all.find((event) => event.type === "heading" && event.card === card);
    const by = heading?.type === "heading" && heading.who?.id;
    return by && by !== on ? [{ kind: "strike", by, on, hits }] : [];
  };
  const wasRolledAt = (card: string | null, id: Id): boolean =>
    all.some(
      (event) => event.type === "attackRoll" && event.card === card && event.results.some(({ who }) => who.id === id),
    );
  const paidFor = (id: Id, key: string): boolean =>
    events.some((event) => event.type === "change" && event.who?.id === id && isCause(event.cause, key));

  return events.flatMap((event): Cue[] => {
    if (event.type === "attackRoll") {
      return event.results.flatMap(({ who: { id: on }, hit }): Cue[] => [
        ...strike(event.card, on, hit),
        ...(hit ? [] : [{ kind: "word", on, word: "missed" } as const]),
      ]);
    }
    if (event.type === "wound") {
      const { who, card, damage, marked } = event;
      const on = who.id;
      const blow = wasRolledAt(card, on) ? [] : strike(card, on, marked > 0);
      if (marked > 0) return [...blow, { kind: "wound", on, damage, marked }];
      const answer = paidFor(on, "cause.block") ? "blocked" : paidFor(on, "cause.dodge") ? "dodged" : "unharmed";
      return [...blow, { kind: "word", on, word: answer }];
    }
    if (event.type === "change" && event.gauge === "hp" && event.to > event.from) {
      const hurt = creatureOf(after, event.who?.id);
      const isLast = hurt && hurt.kind !== "environment" && isDown(hurt) && event.to === hurt.hp.marked;
      return isLast ? [{ kind: "fall", on: hurt.id }] : [];
    }
    const who = event.type === "note" && event.words.who;
    if (event.type !== "note" || typeof who !== "object" || !("id" in who)) return [];
    if (event.key === "forced") return [{ kind: "slide", on: who.id }];
    const word = NOTES[event.key];
    return word ? [{ kind: "word", on: who.id, word }] : [];
  });
}
