import { join } from "node:path";
import { ROOT } from "./files.ts";
import { runIfStale } from "./fresh.ts";

/** Brings build/table, the practice table's page, up to date. */
export async function buildTable(): Promise<void> {
  const output = join(ROOT, "build/table");
  await runIfStale({
    name: "table",
    inputs: ["tools/practice-table"],
    output,
    async run() {
      const { buildTableClient } = await import("../practice-table/build.ts");
      await buildTableClient(output);
    },
  });
}
