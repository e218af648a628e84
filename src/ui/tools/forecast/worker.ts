import { type Job, jobPlayer } from "../../../forecast/index.ts";

const play = jobPlayer();
self.addEventListener("message", ({ data }: MessageEvent<Job>) => self.postMessage(play(data)));
