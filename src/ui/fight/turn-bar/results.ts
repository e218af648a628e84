import { type GameEvent, isUnseenCause, type Label, type Who } from "../../../rules/index.ts";
import { brief } from "../../controls/brief.ts";
import { wordName } from "../../widgets/words.ts";
import { eventText, labelText, seat, t, whoText, type LogEntry } from "../../host/index.ts";
import { briefNameOf } from "../tracker/names.ts";

/** What came of an action, in a line. The log has already left out what this user may not see. */
export interface Result {
  /** Who did what, where the text does not say. */
  title: string;
  text: string;
}

/** Several Engages can happen in one command. */
const MOST = 3;

/** The notes that say how an action turned out. The rest is left to the chat. */
const TOLD = new Set([
  ...[
    "outOfReach",
    "engageMisses",
    "noLongerAble",
    "noLongerFits",
    "denied",
    "void",
    "resists",
    "succumbs",
    "cleanDodge",
  ],
  ...["conditionGained", "conditionLost", "advantage", "disadvantage", "shakesOff", "summons", "improvises"],
  ...["moves", "mayMove", "forced", "heldFast", "companionComes", "companionDown"],
]);

function named(who: Who): string {
  const creature = seat.table.creatures[who.id];
  return creature && !who.concealed ? briefNameOf(creature) : brief(whoText(who));
}

function sentencesOf(event: GameEvent, card: GameEvent[], user: Who | null): string[] {
  const wounded = card.flatMap((other) => (other.type === "wound" ? other.who.id : []));
  switch (event.type) {
    case "attackRoll":
      return event.results.map(({ who, total, hit }) =>
        t(hit ? "fight.result.hit" : "fight.result.miss", { who: named(who), total }),
      );
    case "outcome":
      return [t("fight.result.outcome", { outcome: wordName("outcome", event.outcome) })];
    case "damageRoll":
      return wounded.length > 0 ? [] : [t("fight.result.damage", { damage: event.total })];
    case "wound":
      return [t("fight.result.wound", { who: named(event.who), damage: event.damage, marked: event.marked })];
    case "change": {
      const { who, gauge, from, to } = event;
      if (!who || who.id === user?.id || to < from) return [];
      const isNews = gauge === "stress" || (gauge === "hp" && !wounded.includes(who.id));
      return isNews
        ? [t("fight.result.marks", { who: named(who), count: to - from, track: wordName("gauge", gauge) })]
        : [];
    }
    case "note": {
      if (!TOLD.has(event.key)) return [];
      const { who } = event.words;
      const words = typeof who === "object" && "id" in who ? { ...event.words, who: named(who) } : event.words;
      return [eventText({ key: event.key, words })];
    }
    default:
      return [];
  }
}

/** When a blow from something unseen lands a command later, the log has only the wound and its cause. */
function headingOf(card: GameEvent[]): { who: Who | null; name: Label } | undefined {
  const [first] = card;
  if (first?.type === "heading") return first;
  const name = card.flatMap((event) => (event.type === "change" ? event.cause : [])).find(isUnseenCause);
  return name || card.some(({ type }) => type === "wound") ? { who: null, name: name ?? "" } : undefined;
}

function resultOf(card: GameEvent[]): Result[] {
  const heading = headingOf(card);
  if (!heading) return [];
  const isRolled = card.some((event) => "dice" in event || event.type === "wound");
  // Closing in before an attack is plain on the map.
  const told = card.filter((event) => !(isRolled && event.type === "note" && event.key === "moves"));
  const text = told.flatMap((event) => sentencesOf(event, card, heading.who)).join(" ");
  const name = brief(labelText(heading.name));
  const title = heading.who ? t("fight.result.by", { who: named(heading.who), name }) : t("fight.result.of", { name });
  return text ? [{ title: name && (isRolled || isUnseenCause(heading.name)) ? title : "", text }] : [];
}

/** A hero's move has no card. Each arrow key is a move of its own, so a run of them is added up. */
function walkOf(entries: LogEntry[], hero: string): Result[] {
  const start = entries.findLastIndex(({ command }) => command.type !== "move" || command.mover !== hero) + 1;
  let [count, stamina] = [0, 0];
  for (const event of entries.slice(start).flatMap(({ events }) => events)) {
    if (event.type === "note" && event.key === "moves") count += Number(event.words.count);
    if (event.type === "change" && event.gauge === "stamina") stamina += event.from - event.to;
  }
  const creature = seat.table.creatures[hero];
  if (!creature || count === 0) return [];
  const words = { who: briefNameOf(creature), count, stamina };
  return [{ title: "", text: t(stamina > 0 ? "fight.result.paidMove" : "fight.result.freeMove", words) }];
}

const isFreshStart = (event: GameEvent): boolean =>
  event.type === "note" && ["fightBegins", "fightEnds", "sceneBegins"].includes(event.key);

/** The results of the last command that had any. */
export function latestResults(log: LogEntry[]): Result[] {
  const entries = log.filter(({ undone }) => !undone);
  const all = entries.flatMap(({ events }) => events);
  for (const [at, { command, events }] of [...entries.entries()].reverse()) {
    if (events.some(isFreshStart)) break;
    const cards = [...new Set(events.flatMap(({ card }) => card ?? []))];
    const results =
      command.type === "move"
        ? walkOf(entries.slice(0, at + 1), command.mover ?? "")
        : cards.flatMap((id) => resultOf(all.filter(({ card }) => card === id)));
    if (results.length > 0) return results.slice(-MOST);
  }
  return [];
}
