import { sequentialRoundTrips } from "../../practice-table/server/index.ts";
import { inFight, timed } from "../harness.ts";
import type { Measure, Row } from "../measure.ts";

/** Long enough for writes that are sent side by side to overlap on a slow computer. */
const LATENCY_MS = 1000;

export const measure: Measure = () =>
  inFight({ adversaries: 30, seats: ["gm"] }, async (table, foes) => {
    const rows: Row[] = [];
    table.server.setLatency(LATENCY_MS);
    for (const count of [1, 3, 30]) {
      table.server.traffic.length = 0;
      await timed(table.gm, { type: "damage", targets: foes.slice(0, count), amount: "1d4" });
      // The journal's finished mark is still on its way, since nothing waits for it.
      const awaited = table.server.traffic.filter(({ answeredAt }) => answeredAt !== undefined);
      const trips = sequentialRoundTrips(awaited);
      const what = `Round trips that a command waits for, with ${count} ${count === 1 ? "target" : "targets"}`;
      rows.push({ what, result: `${trips} (${awaited.length} writes)`, target: "at most 2", met: trips <= 2 });
      await table.settle();
    }
    return rows;
  });
