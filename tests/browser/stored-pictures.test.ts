import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { picturesPathOf, SAVED_FORMATS, savedWorld } from "../worlds/saved.ts";
import { ROOT } from "./support/table.ts";

test.each(SAVED_FORMATS)("the build holds every picture whose path a world of format %i may have stored", (format) => {
  const released = readFileSync(picturesPathOf(format), "utf8").trim().split("\n");
  const stored = [...JSON.stringify(savedWorld(format)).matchAll(/systems\/wedgelight\/([\w/.-]+)/g)].map(
    ([, path]) => path,
  );
  expect(stored.length).toBeGreaterThan(0);
  expect(released).toEqual(expect.arrayContaining(stored));
  for (const path of released) expect(readFileSync(join(ROOT, "dist", path), "utf8"), path).toContain("<svg");
});
