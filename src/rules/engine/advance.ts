import { followMaximums } from "../core/conditions.ts";
import { discardTension } from "../commands/scene/tension.ts";
import { settleFall, throwDice } from "../core/hero-rolls.ts";
import { land } from "../core/landing.ts";
import { expire } from "../core/lasting.ts";
import type { Play } from "../core/play.ts";
import { runOutOfTime } from "../core/scene.ts";
import { refillIfAllOut } from "../core/spotlight.ts";
import { telegraph } from "../core/telegraphs.ts";
import { endFinishedTurn } from "../core/turn-moments.ts";
import { runUse } from "../effects/run.ts";
import type { Place } from "../model/creatures.ts";
import type { AgendaStep } from "../model/flow.ts";
import { withAuras } from "../queries/auras.ts";
import { hasRunOut } from "../queries/clock.ts";
import { isRoll } from "../queries/lookup.ts";
import { standingHeroes } from "../queries/sides.ts";
import { discardableOf } from "../queries/tension.ts";
import { takeAllyTurn } from "./ally-turn.ts";
import { offer } from "./offer-reaction.ts";
import { openWindow } from "./open-interrupts.ts";
import { perform } from "./perform.ts";
import { mendFlow } from "./repair.ts";
import { advanceFight, takeOwedMove } from "./stages.ts";

const placeOf = ({ table }: Play, id: string): Place | null => table.creatures[id]?.place ?? null;

export function runStep(play: Play, step: AgendaStep): void {
  play.card = "card" in step ? step.card : null;
  switch (step.step) {
    case "use":
      return runUse(play, step);
    case "land":
      return land(play, step);
    case "throw":
      return throwDice(play, step);
    case "fall":
      return settleFall(play, step);
    case "offer":
      return offer(play, step);
    case "plan":
      return play.ask({
        kind: "plan",
        id: play.chance.id(),
        adversary: step.adversary,
        origin: placeOf(play, step.adversary),
      });
    case "ally":
      return takeAllyTurn(play, step);
    case "turnOver":
      return expire(play, step.creature, "turnEnds");
    case "window":
      return openWindow(play, step.intent);
    case "perform":
      return perform(play, step.intent);
    case "telegraph":
      return telegraph(play, step.intent);
    case "ask":
      return play.ask({ ...step.activation, origins: step.activation.adversaries.map((id) => placeOf(play, id)) });
    case "askAgain":
      return play.ask(step.wait);
  }
}

/** Keeps the players' standing agreement to let Tension out (N7). */
function letTensionOut(play: Play): void {
  const count = discardableOf(play.table);
  const hero = count > 0 && standingHeroes(play.table).find(({ letsTensionOut }) => letsTensionOut);
  if (hero) discardTension(play.table, { type: "discardTension", hero: hero.id, count }).run?.(play);
}

/** With nothing under way: the next thing that happens by itself, if there is one. */
function progress(play: Play): boolean {
  const { table } = play;
  play.card = null;
  letTensionOut(play);
  play.card = null;
  if (endFinishedTurn(play)) return true;
  refillIfAllOut(play);
  // S8: the turn that spent the last token finishes first, with its Engages.
  const isMidTurn = table.fight?.stage === "turn" || table.fight?.stage === "engage";
  if (hasRunOut(table) && !isMidTurn) {
    runOutOfTime(play);
    return true;
  }
  if (table.flow.move) return false;
  if (table.fight) return advanceFight(play, table.fight);
  // With no fight and no tracker there is nothing to activate with, so the GM's move is only narration.
  if (!table.world.tracker && table.flow.owed) play.flow.owed = false;
  return takeOwedMove(play);
}

/** An aura may move a maximum, as any lasting effect does. */
function followAuras(play: Play): void {
  const before = play.table.creatures;
  const { creatures, zones } = withAuras(play.table);
  play.table.zones = zones;
  if (creatures === before) return;
  play.table.creatures = creatures;
  for (const id of Object.keys(creatures)) if (creatures[id] !== before[id]) followMaximums(play, id);
}

/** Far more than any command needs. Reaching it is a fault in the rules, and better thrown than hung on. */
const MOST_STEPS = 100_000;

/** Plays on until someone has a choice to make or, with `agendaOnly`, until the agenda is empty. */
export function advance(play: Play, { agendaOnly = false } = {}): void {
  const { table } = play;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    play.takeUpQueued();
    mendFlow(play);
    followAuras(play);
    play.takeUpQueued();
    const { agenda, waits } = table.flow;
    const [step] = agenda;
    if (step && (waits.every(isRoll) || (step.step === "use" && step.atOnce))) {
      play.flow.agenda = agenda.slice(1);
      runStep(play, step);
      continue;
    }
    if (agendaOnly || table.flow.waits.length > 0 || !progress(play)) return;
  }
  throw new Error("The rules did not come to rest.");
}
