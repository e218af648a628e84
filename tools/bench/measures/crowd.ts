import { fixtures, inFight, timed } from "../harness.ts";
import { type Measure, median } from "../measure.ts";

const WARM_UP = 10;
const SAMPLES = 31;
const LIMIT = 3;

/** The median time from sending damage at one adversary until the GM's seat shows it, with no latency. */
const millisecondsAmong = (adversaries: number): Promise<number> =>
  inFight({ adversaries, seats: ["gm"] }, async (table, [target = ""]) => {
    const samples: number[] = [];
    for (let left = WARM_UP + SAMPLES; left > 0; left--) {
      const { sent, answered } = await timed(table.gm, { type: "damage", targets: [target], amount: "1d4" });
      samples.push(answered - sent);
      await fixtures.send(table.gm, { type: "set", creature: target, gauge: "hp", value: 0 });
    }
    return median(samples.slice(WARM_UP));
  });

export const measure: Measure = async () => {
  const [few, many] = [await millisecondsAmong(12), await millisecondsAmong(120)];
  const result = `${(many / few).toFixed(1)} times (${many.toFixed(1)} ms against ${few.toFixed(1)} ms)`;
  const what = "One command with 120 adversaries in the fight, against 12";
  return [{ what, result, target: `at most ${LIMIT} times`, met: many / few <= LIMIT }];
};
