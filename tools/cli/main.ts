import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { forecastCommand } from "./commands/forecast.ts";
import { importCommand } from "./commands/import.ts";
import { installCommand } from "./commands/install.ts";
import { tableCommand } from "./commands/table.ts";
import { UserError } from "./user-error.ts";

// A command imports what is slow to load inside its action, so that the others start quickly.
const program = new Command("wedgelight")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(forecastCommand)
  .addCommand(importCommand)
  .addCommand(installCommand)
  .addCommand(tableCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
