import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import { glyphImports } from "./tools/build/glyphs.ts";

const BROWSER_TESTS = ["tests/browser/**/*.test.ts", "tests/practice-table/**/*.test.ts"];

/** Whole fights and Scenes played by clicks, and the slowest fault tests. `npm run test:long` runs these, and `npm test` the rest. */
const LONG_TESTS = [
  "adventure",
  "alone",
  "automatic-fights",
  "evening",
  "campaign",
  "callings",
  "first-fight",
  "forecast",
  "foundry-test",
  "giving",
  "ground",
  "heist",
  "sync-faults",
  "turn-cost",
].map((name) => `tests/browser/${name}.test.ts`);

/** These play many simulated fights. */
const LONG_UNIT_TESTS = ["tests/bots/callings.test.ts", "tests/forecast/every-foe.test.ts"];

export default defineConfig(({ mode }) => ({
  cacheDir: "build/cache/vitest",
  plugins: [glyphImports(), svelte()],
  test: {
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: mode === "long" ? LONG_UNIT_TESTS : ["tests/**/*.test.ts"],
          exclude: mode === "long" ? [] : [...BROWSER_TESTS, ...LONG_UNIT_TESTS],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: mode === "long" ? LONG_TESTS : BROWSER_TESTS,
          exclude: mode === "long" ? [] : LONG_TESTS,
          // Each worker keeps its browser, and Playwright's modules, from one file to the next.
          isolate: false,
          globalSetup: ["tools/build/test-setup.ts", "tests/browser/support/global-setup.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
}));
