import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildCli } from "../../build/cli.ts";
import { ROOT } from "../../build/files.ts";
import type { Measure } from "../measure.ts";

const FIGHTS = Number(process.env.WEDGELIGHT_FIGHTS) || 1000;
const LEAST_GAIN = 1.7;
const FOES = ["Wrecker", "Wrecker", "Brine Hound", "Press-Ganger"].flatMap((name) => ["--adversary", name]);

/** The whole command, start-up included. On Linux it is held to the cores, so that one worker gets no help with compiling. */
function timed(cores: number): { seconds: number; json: string } {
  const held = process.platform === "linux" ? ["taskset", "--cpu-list", `0-${cores - 1}`] : [];
  const [program = "", ...args] = [...held, process.execPath, join(ROOT, "build/cli/main.js"), "forecast", ...FOES];
  const started = performance.now();
  const json = execFileSync(program, [...args, "--fights", String(FIGHTS), "--cores", String(cores)], {
    encoding: "utf8",
    stdio: "pipe",
  });
  return { seconds: (performance.now() - started) / 1000, json };
}

export const measure: Measure = async () => {
  await buildCli();
  const [one, two] = [timed(1), timed(2)];
  const gain = one.seconds / two.seconds;
  const isSame = one.json === two.json;
  return [
    {
      what: `A forecast of ${FIGHTS} fights, on two cores against one`,
      result: `${gain.toFixed(2)} times as fast (${two.seconds.toFixed(1)} s and ${one.seconds.toFixed(1)} s)`,
      target: `at least ${LEAST_GAIN}`,
      met: gain >= LEAST_GAIN,
    },
    { what: "Its result for one seed", result: isSame ? "the same" : "different", target: "the same", met: isSame },
  ];
};
