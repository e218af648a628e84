import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Forecast, ForecastPool, type Odds, type Request, type Spawn } from "../../src/forecast/index.ts";
import { HOME } from "./home.ts";

const spawn: Spawn = (onTally, onError) => {
  const worker = new Worker(join(HOME, "build/cli/forecast-worker.js"));
  worker.on("message", onTally).on("error", onError);
  return { post: (job) => worker.postMessage(job), end: () => void worker.terminate() };
};

const CLEAR_LINE = "\r\x1b[K";
const percent = (share: number): string => `${Math.round(100 * share)}%`;

function progressLine({ fights, win, fall, verdict, isSettled }: Odds, most: number): string {
  const odds = `${fights} of ${most} fights: heroes win ${percent(win.rate)}, a hero Falls in ${percent(fall.rate)}.`;
  return verdict ? `${odds} Verdict${isSettled ? "" : " so far"}: ${verdict}.` : odds;
}

/** A terminal has one line that is rewritten. A log has a line for each tenth, and one as the verdict is first settled. */
export async function runForecast(request: Request, most: number, cores: number): Promise<Forecast> {
  const { stderr } = process;
  const step = 100 * Math.ceil(most / 1000);
  let wasSettled = false;
  function judge(odds: Odds): boolean {
    if (stderr.isTTY) stderr.write(CLEAR_LINE + progressLine(odds, most));
    else if (odds.fights % step === 0 || (odds.isSettled && !wasSettled)) console.error(progressLine(odds, most));
    wasSettled ||= odds.isSettled;
    return false;
  }
  const pool = new ForecastPool(spawn, cores);
  try {
    const result = await pool.run(request, { most, judge });
    if (!result) throw new Error("The forecast was cut short.");
    return result;
  } finally {
    pool.close();
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
