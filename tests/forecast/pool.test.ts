import { describe, expect, it } from "vitest";
import { forecast, ForecastPool, jobPlayer, type Spawn } from "../../src/forecast/index.ts";
import { against } from "../../tools/balance/fights.ts";

const encounter = against(["wrecker", "brine-hound"], "wedgeTracker");
const request = { encounter, seed: 7, tactics: { gm: "ruthless" as const } };

/** Workers of which each is slower than the one before, so that fights come back out of order. */
function workers() {
  const running = new Set<object>();
  const spawn: Spawn = (onTally, onError) => {
    const play = jobPlayer();
    const delay = 40 * running.size;
    const thread = {
      post: (job) =>
        setTimeout(() => {
          try {
            if (running.has(thread)) onTally(structuredClone(play(structuredClone(job))));
          } catch (error) {
            onError(error);
          }
        }, delay),
      end: () => running.delete(thread),
    };
    running.add(thread);
    return thread;
  };
  return { spawn, running };
}

describe("a pool of workers", () => {
  it("gives the result of one core, and stops at the same fight", async () => {
    const { spawn, running } = workers();
    const pool = new ForecastPool(spawn, 3);
    const result = await pool.run(request, { most: 500, judge: ({ fights }) => fights === 10 });
    expect(running.size).toBe(3);
    expect(result).toEqual(forecast(encounter, 10, 7, request.tactics));
    pool.close();
    expect(running.size).toBe(0);
  });

  it("counts none of an abandoned run's fights in the next", async () => {
    const pool = new ForecastPool(workers().spawn, 2);
    const other = { ...request, encounter: against(["scuttler"], "open") };
    const abandoned = pool.run(other, { most: 40, judge: () => false });
    expect(await pool.run(request, { most: 3, judge: () => false })).toEqual(
      forecast(encounter, 3, 7, request.tactics),
    );
    expect(await abandoned).toBeNull();
    pool.close();
  });

  it("fails, and ends its workers, if one of them does", async () => {
    let ended = 0;
    const pool = new ForecastPool(
      (_, onError) => ({ post: () => setTimeout(onError, 0, "broken"), end: () => ended++ }),
      2,
    );
    await expect(pool.run(request, { most: 40, judge: () => false })).rejects.toBe("broken");
    expect(ended).toBe(2);
  });
});
