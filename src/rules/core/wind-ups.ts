import type { Adversary, Id } from "../model/creatures.ts";
import type { Intent, WindUp } from "../model/flow.ts";
import { without } from "../model/lists.ts";
import { TUNING } from "../model/tuning.ts";
import { windUpOf } from "../queries/intents.ts";
import { who } from "../queries/labels.ts";
import { adversaryOf } from "../queries/lookup.ts";
import { standingHeroes } from "../queries/sides.ts";
import { addCondition, removeCondition } from "./conditions.ts";
import type { Play } from "./play.ts";

/** Great moves (W10). One waits apart from the other telegraphs, so that nothing which answers those can touch it. */

export function beginWindUp(play: Play, boss: Adversary, intent: Intent, pointsEach: number): void {
  const turns = Math.max(1, standingHeroes(play.table).length);
  const needed = pointsEach * turns;
  play.flow.windUps = [...play.table.flow.windUps, { intent, turns, progress: 0, needed }];
  play.offCard(() => addCondition(play, boss.id, "windingUp"));
  play.note("windsUp", { who: who(boss), name: intent.name, count: turns, needed }, { loud: true });
}

export function dropWindUp(play: Play, windUp: WindUp): void {
  play.flow.windUps = without(play.table.flow.windUps, windUp);
  play.offCard(() => removeCondition(play, windUp.intent.adversary, "windingUp"));
}

/** Adds to what the party has done against a boss's great move, and breaks it once that is enough. */
export function disrupt(play: Play, id: Id, points: number): void {
  const [boss, windUp] = [adversaryOf(play.table, id), windUpOf(play.table, id)];
  if (!boss || !windUp || points <= 0) return;
  const { needed, intent } = windUp;
  const progress = Math.min(needed, windUp.progress + points);
  const words = { who: who(boss), name: intent.name };
  play.note("disrupted", { ...words, progress, needed });
  if (progress < needed) {
    play.flow.windUps = play.table.flow.windUps.map((each) => (each === windUp ? { ...each, progress } : each));
    return;
  }
  dropWindUp(play, windUp);
  play.note("windUpBroken", words);
  addCondition(play, id, "vulnerable", { rounds: TUNING.staggerRounds });
}

/** A hero's turn begins, and each great move is one turn nearer. */
export function countWindUpsDown(play: Play): void {
  const { windUps } = play.table.flow;
  if (windUps.length > 0) play.flow.windUps = windUps.map((each) => ({ ...each, turns: Math.max(0, each.turns - 1) }));
}
