import {
  type Encounter,
  type Forecast,
  ForecastPool,
  isEnough,
  type Odds,
  type Spawn,
  type Temper,
} from "../../../forecast/index.ts";
// Inline, because a worker cannot be loaded from another origin, and some hosts serve systems from one.
import ForecastWorker from "./worker.ts?worker&inline";

export const MOST_FIGHTS = 500;
/** Always the same, so that the figures move only when the fight does. */
const SEED = 1;
const REPORT_EVERY_MS = 250;

const spawn: Spawn = (onTally, onError) => {
  const worker = new ForecastWorker();
  worker.onmessage = ({ data }) => onTally(data);
  worker.onerror = ({ message }) => onError(message);
  return { post: (job) => worker.postMessage(job), end: () => worker.terminate() };
};

/** One forecast at a time, on every core. Its owner calls `cancel` when it is done with it, which ends the workers. */
export class Run {
  status: "idle" | "running" | "done" | "cancelled" | "failed" = $state("idle");
  /** So far. */
  result: Forecast | null = $state.raw(null);
  readonly #pool = new ForecastPool(spawn, navigator.hardwareConcurrency);

  /** Null if it fails or is cut short. `isOver` can end it before its verdict is settled. */
  async start(encounter: Encounter, gm: Temper, isOver?: (odds: Odds) => boolean): Promise<Forecast | null> {
    this.clear();
    this.status = "running";
    let reported = -Infinity;
    const judge = (odds: Odds, report: () => Forecast): boolean => {
      if (performance.now() - reported >= REPORT_EVERY_MS) [this.result, reported] = [report(), performance.now()];
      return isEnough(odds) || (isOver?.(odds) ?? false);
    };
    try {
      const result = await this.#pool.run({ encounter, seed: SEED, tactics: { gm } }, { most: MOST_FIGHTS, judge });
      if (result) [this.result, this.status] = [result, "done"];
      return result;
    } catch (error) {
      console.error("Wedgelight: the forecast failed.", error);
      this.status = "failed";
      return null;
    }
  }

  cancel(): void {
    this.#pool.close();
    this.status = "cancelled";
  }

  clear(): void {
    this.#pool.stop();
    this.status = "idle";
    this.result = null;
  }
}
