import { dequal } from "dequal/lite";
import type { GameEvent, Words } from "../model/events.ts";
import type { StoryLine, Table } from "../model/table.ts";
import { conditionLabel } from "./conditions.ts";
import { eventsSeenBy } from "./event-view.ts";

/** What a Scene's recap tells (S11). It is read off stamped events, so that it keeps the same secrets as the cards. */

export interface Recap {
  act: number;
  name: string;
  lines: StoryLine[];
}

/** A Scene that is never ended must not grow without limit, so its oldest lines go. */
const LINES_MAX = 120;

const TOLD = [
  "ruledSuccess",
  "ruledFailure",
  "countdownEnds",
  "fightBegins",
  "complication",
  "complicationFor",
  "aspectBought",
  "scarred",
  "dies",
];

/** A creature goes by the name that the players know. */
function plain(words: Words): StoryLine["words"] {
  const told: StoryLine["words"] = {};
  for (const [key, word] of Object.entries(words)) {
    if (typeof word !== "object" || "key" in word) told[key] = word;
    else if ("concealed" in word) told[key] = word.alias ?? word.name;
  }
  return told;
}

function lineOf(event: GameEvent, secret: boolean): StoryLine | null {
  if (event.type === "stake") {
    const outcome = { key: `word.outcome.${event.outcome}.name` };
    return { key: "stake", words: plain({ who: event.who, name: event.name, outcome }), secret };
  }
  if (
    event.type === "note" &&
    event.key === "conditionGained" &&
    dequal(event.words.condition, conditionLabel("fallen"))
  )
    return { key: "fell", words: plain({ who: event.words.who ?? "" }), secret };
  return event.type === "note" && TOLD.includes(event.key)
    ? { key: event.key, words: plain(event.words), secret }
    : null;
}

function endingOf({ scene, world }: Table): StoryLine[] {
  const { clock = null, over = false, spent = 0 } = scene ?? {};
  const open = world.countdowns
    .filter(({ project }) => !project)
    .map(({ name, left, size, hidden }) => ({
      key: "countdownLeft",
      words: { name, left, size },
      secret: hidden,
    }));
  const key = !clock ? "ended" : over ? "timeUp" : "endedInTime";
  return [...open, { key, words: clock ? { ...clock, left: clock.size - spent } : {}, secret: false }];
}

/** Adds a command's events to the running Scene's story, and gives the recap of a Scene that the command ended. */
export function withStory<Event extends GameEvent>(
  before: Table,
  after: Table,
  events: readonly Event[],
  isPrivate: (event: Event) => boolean,
): { table: Table; recap: Recap | null } {
  let story = before.scene?.story ?? [];
  let recap: Recap | null = null;
  const marked = eventsSeenBy(events, { gm: true, owns: () => true });
  for (const [index, event] of events.entries()) {
    const line = lineOf(event, isPrivate(event) || marked[index]?.secret !== false);
    if (line) story = [...story, line].slice(-LINES_MAX);
    if (event.type !== "note") continue;
    if (event.key === "countdownRestored") {
      const at = story.findLastIndex(({ key, words }) => key === "countdownEnds" && words.name === event.words.name);
      if (at >= 0) story = story.toSpliced(at, 1);
    } else if (event.key === "sceneEnds" && before.scene) {
      recap = { act: before.world.act, name: before.scene.name, lines: [...story, ...endingOf(before)] };
      story = [];
    }
  }
  const { scene } = after;
  return { table: scene && scene.story !== story ? { ...after, scene: { ...scene, story } } : after, recap };
}
