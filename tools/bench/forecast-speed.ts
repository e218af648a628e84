import { Bout, forecast, Forecaster, USUAL_TACTICS } from "../../src/forecast/index.ts";
import { type Chance, type Command, decide, seededChance, type Table } from "../../src/rules/index.ts";
import { against, SIX } from "../balance/fights.ts";

export const FIGHTS = 1000;
const SAMPLE_FIGHTS = 20;
const REPEATS = 5;

export interface Speed {
  /** Of the processor, on all threads, and of the clock. */
  seconds: number;
  clockSeconds: number;
  commandsPerFight: number;
  commandMicroseconds: number;
  cloneMicroseconds: number;
}

/** In microseconds of processor time, which others' work on the machine does not add to. */
function timed(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

export function measureSpeed(): Speed {
  const encounter = against(SIX, "wedgeTracker");
  const started = performance.now();
  const seconds = timed(() => forecast(encounter, FIGHTS, 1)) / 1e6;
  const clockSeconds = (performance.now() - started) / 1000;

  // The commands of real fights, each with the table that it was sent to.
  const sent: [Table, Command][] = [];
  const { opening } = new Forecaster(encounter, 1);
  const chance: Chance = seededChance(2);
  for (let left = SAMPLE_FIGHTS; left > 0; left--)
    new Bout(opening, chance, USUAL_TACTICS, (command, _, table) => sent.push([table, command])).play();
  const each = (work: (table: Table, command: Command) => unknown, repeats: number): number =>
    timed(() => {
      for (let left = repeats; left > 0; left--) for (const [table, command] of sent) work(table, command);
    }) /
    (repeats * sent.length);

  return {
    seconds,
    clockSeconds,
    commandsPerFight: sent.length / SAMPLE_FIGHTS,
    commandMicroseconds: each((table, command) => decide(table, command, chance), REPEATS),
    // Without the bestiary, which would make the clone dearer and the target easier.
    cloneMicroseconds: each((table) => structuredClone({ ...table, bestiary: {} }), 1),
  };
}
