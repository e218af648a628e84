import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { SKILLS } from "../../../src/bots/index.ts";
import { ORDERS, TOP_LEVEL, TEMPERS } from "../../../src/rules/index.ts";
import type { ForecastOptions } from "../forecast.ts";
import { encodingOption, pagesOption } from "../read-options.ts";

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

const oneOf =
  (words: readonly string[]) =>
  (text: string): string => {
    if (words.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Allowed choices are ${words.join(", ")}.`);
  };

/** The name as it is stored, or as the settings show it: `wedgeTracker`, `wedge-tracker` or "Wedge + tracker". */
function orderNamed(text: string): string {
  const name = text.toLowerCase().replace(/[^a-z]/g, "");
  const shown = new Map([
    ["actiontracker", "tracker"],
    ["openspotlight", "open"],
  ]);
  const order = shown.get(name) ?? ORDERS.find((each) => each.toLowerCase() === name);
  if (order) return order;
  throw new InvalidArgumentError(`It must be one of: ${ORDERS.join(", ")}.`);
}

export const forecastCommand = new Command("forecast")
  .description("play ready-made heroes against one of each stat block, and print the odds as JSON")
  .argument("[files...]", "stat blocks, in any form that import reads; - is standard input")
  .option("--party <n>", "how many heroes", wholeNumber(1, 24), 4)
  .option("--level <n>", "their level, with that tier's gear", wholeNumber(1, TOP_LEVEL), 1)
  .addOption(
    new Option("--heroes <skill>", "novices never step away, defend, Interrupt or buy a Crit")
      .choices(Object.keys(SKILLS))
      .argParser(oneOf(Object.keys(SKILLS)))
      .default("seasoned"),
  )
  .option("--adversary <name>", "one of the system's own; repeat it for more", (name: string, names: string[] = []) => [
    ...names,
    name,
  ])
  .option("--fights <n>", "how many fights to play", wholeNumber(1, 1_000_000), 1000)
  .option("--seed <n>", "the same seed gives the same result", wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
  .option("--cores <n>", "how many to use, which never changes the result", wholeNumber(1, 256), availableParallelism())
  .option("--order <name>", `the turn order: ${ORDERS.join(", ")}`, orderNamed, "wedgeTracker")
  .addOption(
    new Option("--gm <temper>", "how hard the GM plays").choices(TEMPERS).argParser(oneOf(TEMPERS)).default("fair"),
  )
  .addOption(pagesOption())
  .addOption(encodingOption())
  .action(async (paths: string[], options: ForecastOptions) => {
    const { forecastFiles } = await import("../forecast.ts");
    console.log(JSON.stringify(await forecastFiles(paths, options), null, 2));
  });
