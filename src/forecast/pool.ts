import type { Tactics } from "../bots/index.ts";
import type { Encounter } from "./encounter.ts";
import { type Forecast, Forecaster } from "./forecast.ts";
import { addTallies, blankTally, type Tally } from "./tally.ts";
import { type Odds, oddsIn } from "./verdict.ts";

export interface Request {
  encounter: Encounter;
  seed: number;
  tactics: Partial<Tactics>;
}

/** What a worker is sent: a fight's number, and the request if that is new to it. It answers with the fight's tally. */
export interface Job {
  fight: number;
  request?: Request;
}

/** A worker thread of the browser or of Node. */
export interface Thread {
  post(job: Job): void;
  end(): void;
}

export type Spawn = (onTally: (tally: Tally) => void, onError: (error: unknown) => void) => Thread;

/** All that a worker does. */
export function jobPlayer(): (job: Job) => Tally {
  let forecaster: Forecaster | undefined;
  return ({ fight, request }) => {
    if (request) forecaster = new Forecaster(request.encounter, request.seed, request.tactics);
    if (!forecaster) throw new Error("A fight was asked for before its encounter.");
    return forecaster.play(fight);
  };
}

export interface Watch {
  most: number;
  /** Hears after every few fights, and ends the run by returning true. `report` costs more than the odds do. */
  judge(odds: Odds, report: () => Forecast): boolean;
}

/** Counted in fights and not in time, so that a run stops at the same place on every computer. */
const JUDGE_EVERY = 10;
/** A worker has its next fight in hand, so that it never waits for a busy page. */
const JOBS_IN_HAND = 2;
/** Starting a worker and warming it up costs about this many fights. */
const FIGHTS_FOR_A_WORKER = 20;

interface Run extends Watch {
  request: Request;
  forecaster: Forecaster;
  sent: number;
  counted: number;
  tally: Tally;
  /** Fights that came back ahead of an earlier one. */
  early: Map<number, Tally>;
  resolve(result: Forecast | null): void;
  reject(error: unknown): void;
}

interface Worker {
  thread: Thread;
  knows?: Request;
  jobs: { run: Run; fight: number }[];
}

/**
 * Shares the fights of one forecast at a time among workers. They are counted in the order of their numbers, so one seed
 * gives one result on any number of cores. The workers stay, warmed up, for the next run.
 */
export class ForecastPool {
  readonly #spawn: Spawn;
  readonly #cores: number;
  #workers: Worker[] = [];
  #run: Run | undefined;

  constructor(spawn: Spawn, cores: number) {
    this.#spawn = spawn;
    this.#cores = cores;
  }

  /** Null if another run, or `close`, ends it first. */
  run(request: Request, watch: Watch): Promise<Forecast | null> {
    this.stop();
    return new Promise((resolve, reject) => {
      const forecaster = new Forecaster(request.encounter, request.seed, request.tactics);
      const start = { sent: 0, counted: 0, tally: blankTally(), early: new Map() };
      this.#run = { ...watch, ...start, request, forecaster, resolve, reject };
      const wanted = Math.min(this.#cores, Math.ceil(watch.most / FIGHTS_FOR_A_WORKER));
      while (this.#workers.length < wanted) this.#addWorker();
      for (const worker of this.#workers) this.#feed(worker);
    });
  }

  stop(): void {
    this.#run?.resolve(null);
    this.#run = undefined;
  }

  /** Ends the workers too. A later run starts new ones. */
  close(): void {
    this.stop();
    for (const { thread } of this.#workers) thread.end();
    this.#workers = [];
  }

  #addWorker(): void {
    const fail = (error: unknown): void => {
      this.#run?.reject(error);
      this.close();
    };
    const worker: Worker = { jobs: [], thread: this.#spawn((tally) => this.#receive(worker, tally), fail) };
    this.#workers.push(worker);
  }

  #feed(worker: Worker): void {
    const run = this.#run;
    while (run && run.sent < run.most && worker.jobs.length < JOBS_IN_HAND) {
      const fight = run.sent++;
      worker.jobs.push({ run, fight });
      worker.thread.post(worker.knows === run.request ? { fight } : { fight, request: run.request });
      worker.knows = run.request;
    }
  }

  #receive(worker: Worker, tally: Tally): void {
    const job = worker.jobs.shift();
    if (job && job.run === this.#run) {
      job.run.early.set(job.fight, tally);
      this.#count(job.run);
    }
    if (this.#workers.includes(worker)) this.#feed(worker);
  }

  #count(run: Run): void {
    const report = (): Forecast => run.forecaster.report(run.tally);
    for (let next = run.early.get(run.counted); next && run === this.#run; next = run.early.get(run.counted)) {
      run.early.delete(run.counted++);
      run.tally = addTallies(run.tally, next);
      if (run.counted < run.most && (run.counted % JUDGE_EVERY !== 0 || !run.judge(oddsIn(run.tally), report)))
        continue;
      run.resolve(report());
      this.#run = undefined;
    }
  }
}
