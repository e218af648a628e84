import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { EFFECTS_PAGE, effectsPage } from "../../tools/docs/effects-page.ts";
import { BALANCE_PAGE, balancePage } from "../../tools/docs/scale-table.ts";

const PAGES = ["README.md", "CHANGELOG.md"].concat(
  readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
);
const found = (page, pattern) => [...readFileSync(page, "utf8").matchAll(pattern)].map((match) => match[1]);

test("the page of effects is what `npm run docs` writes", async () => {
  const page = await effectsPage();
  expect(page).not.toContain("undefined");
  expect(readFileSync(EFFECTS_PAGE, "utf8")).toBe(page);
});

test("the table of usual numbers is what `npm run docs` writes", async () => {
  const page = readFileSync(BALANCE_PAGE, "utf8");
  expect(page).toMatch(/<!-- scale -->[^]*\| Bruiser /);
  expect(page).toBe(await balancePage());
});

test.each(PAGES)("every link and path of ours in %s leads to a file", (page) => {
  const links = found(page, /\]\((?!https?:|#)([^)#\s]+)/g).map((link) => join(dirname(page), link));
  // That page names files of other systems.
  const paths = page.endsWith("foundry.md")
    ? []
    : found(page, /`((?:src|tools|tests|lang|docs|bin)\/[a-z\d][\w./-]*)`/g);
  const real = [...links, ...paths].filter((path) => !/NAME|lang\/en\.json/.test(path));
  expect(real.filter((path) => !existsSync(path))).toEqual([]);
});

test("the README lists every page", () => {
  const listed = found("README.md", /\]\((docs\/[^)#]+\.md)/g);
  expect(PAGES.filter((page) => page.startsWith("docs") && !listed.includes(page))).toEqual([]);
});
