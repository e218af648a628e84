import type { Page } from "playwright";
import { fixtures, inFight, type Seat, timed } from "../harness.ts";
import { type Measure, median } from "../measure.ts";

const LATENCY_MS = 100;
const SAMPLES = 15;
const LIMIT = 4.5;

/** The clock's time when the page's components have been updated with the next command. */
const nextShown = (page: Page): Promise<number> =>
  page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const seat: Seat = Reflect.get(globalThis, Symbol.for("wedgelight.seat"));
        const stop = seat.onEntry(() => {
          stop();
          setTimeout(() => resolve(performance.timeOrigin + performance.now()));
        });
      }),
  );

export const measure: Measure = () =>
  inFight({ adversaries: 12, seats: ["gm", "player1", "player2"] }, async (table) => {
    const samples: number[] = [];
    table.server.setLatency(LATENCY_MS);
    for (let left = SAMPLES; left > 0; left--) {
      const shown = Promise.all(table.pages.map(nextShown));
      await table.settle();
      const { sent } = await timed(table.player1, {
        type: "actionRoll",
        hero: fixtures.ADA,
        trait: "agility",
        difficulty: 10,
        reaction: true,
      });
      samples.push(Math.max(...(await shown)) - sent);
    }
    const trips = median(samples) / LATENCY_MS;
    const what = `A player's click to every screen updated, at ${LATENCY_MS} ms a round trip`;
    return [{ what, result: `${trips.toFixed(1)} round trips`, target: `at most ${LIMIT}`, met: trips <= LIMIT }];
  });
