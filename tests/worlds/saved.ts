import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { upgradeSource } from "../../src/foundry/migrations/documents.ts";
import { FORMAT, upgrade } from "../../src/foundry/migrations/upgrade.ts";

/** One world for each format, caught in the middle of a fight. It is saved when its format ships, and never changes. */
export const pathOf = (format: number) => join(import.meta.dirname, `format-${format}.json`);

/** Every icon, token and map that the format's release served, a path to a line. */
export const picturesPathOf = (format: number) => join(import.meta.dirname, `format-${format}-pictures.txt`);

export const savedWorld = (format: number) => JSON.parse(readFileSync(pathOf(format), "utf8"));

export const SAVED_FORMATS = Array.from({ length: FORMAT }, (_, at) => at + 1).filter((format) =>
  existsSync(pathOf(format)),
);

const TABLE_PARTS = ["world", "scene", "flow"];

function upgradeSetting(setting) {
  const record = JSON.parse(setting.value);
  if (!record?.format) return;
  const name = setting.key.replace("wedgelight.", "");
  const outcome = TABLE_PARTS.includes(name) && record.value && upgrade("record", record.value, name, record.format);
  setting.value = JSON.stringify({ format: FORMAT, value: outcome?.data ?? record.value });
}

/** The newest saved world in today's format, which may not have shipped yet. Its journal is only relabelled. */
export function currentWorld() {
  const world = savedWorld(SAVED_FORMATS.at(-1));
  for (const [name, documents] of Object.entries(world)) for (const one of documents) upgradeSource(name, one);
  world.Setting.forEach(upgradeSetting);
  if (!world.Setting.some(({ key }) => key === "wedgelight.optionsDue")) {
    const value = JSON.stringify({ format: FORMAT, value: {} });
    world.Setting.push({ _id: "optionsDue000000", key: "wedgelight.optionsDue", value, user: null });
  }
  return world;
}
