import { parentPort } from "node:worker_threads";
import { type Job, jobPlayer } from "../../src/forecast/index.ts";

const play = jobPlayer();
parentPort?.on("message", (job: Job) => parentPort?.postMessage(play(job)));
