import { Command } from "commander";

export const importCommand = new Command("import")
  .description("read stat blocks and print them as JSON")
  .argument("<files...>", "text, Markdown, YAML, JSON or CSV; - is standard input")
  .action(async (paths: string[]) => {
    const { importPaths, inEnglish } = await import("../statblocks.ts");
    const { blocks, errors } = await importPaths(paths);
    const worded = blocks.map((block) => ({ ...block, warnings: block.warnings.map(inEnglish) }));
    console.log(JSON.stringify({ blocks: worded, errors }, null, 2));
    for (const { file, line, message } of errors) console.error(`${file}:${line}: ${message}`);
    if (errors.length > 0) process.exitCode = 1;
  });
