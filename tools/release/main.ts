import { join } from "node:path";
import { Command } from "commander";
import { BuildError, ROOT } from "../build/files.ts";
import { packageSystem } from "./package.ts";

const program: Command = new Command("npm run package --")
  .option("--repository <url>", "the web address of the GitHub repository that publishes the release")
  .option("--tag <tag>", "the release's tag")
  .parse();
const { repository, tag } = program.opts<{ repository?: string; tag?: string }>();
if (!repository !== !tag) program.error("error: give both --repository and --tag, or neither");

try {
  packageSystem(join(ROOT, "dist"), join(ROOT, "release"), repository && tag ? { repository, tag } : undefined);
  console.log("Wrote release/wedgelight.zip and release/system.json");
} catch (error) {
  if (!(error instanceof BuildError)) throw error;
  program.error(`error: ${error.message}`);
}
