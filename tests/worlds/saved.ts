import { readFileSync } from "node:fs";
import { join } from "node:path";

/** One world for each format, caught in the middle of a fight. Once its format has shipped, a file never changes. */
export const pathOf = (format: number) => join(import.meta.dirname, `format-${format}.json`);

export const savedWorld = (format: number) => JSON.parse(readFileSync(pathOf(format), "utf8"));
