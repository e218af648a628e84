import type { Page } from "playwright";
import { seededChance } from "../../../src/rules/index.ts";
import { loadContent } from "../../content/creatures.ts";
import type { Source } from "../../practice-table/server/index.ts";
import { inFight } from "../harness.ts";
import { type Measure, median } from "../measure.ts";

const SIZES = [500, 5000];
const MOST_RATIO = 2;
const PASSES = 7;

/** The words of our adversaries' and features' names. */
const WORDS = loadContent().adversaries.flatMap(({ name, items }) =>
  [name, ...items.map((item) => item.name)].flatMap((each) => each.split(" ")),
);
const { roll } = seededChance(1);
const phrase = (length: number): string => Array.from({ length }, () => WORDS[roll(WORDS.length) - 1]).join(" ");

/** Each size has a calling of its own, by which the library is filtered. */
const entriesFor = (size: number): Source[] =>
  Array.from({ length: size }, (_, at) => ({
    _id: `s${size}n${at}`.padEnd(16, "x"),
    name: phrase(2),
    type: "ability",
    system: { calling: `Among ${size}`, description: `<p>${phrase(40)}</p>` },
  }));

/** Types each word letter by letter and deletes it again. Returns the mean time from a key to its list, laid out. */
const typing = (page: Page, words: string[]): Promise<number> =>
  page.locator("#wedgelight-library input[type=search]").evaluate(async (field: HTMLInputElement, all) => {
    const texts = all.flatMap((word) =>
      Array.from({ length: word.length + 1 }, (_, at) => word.slice(0, (at + 1) % (word.length + 1))),
    );
    const started = performance.now();
    for (const text of texts) {
      field.value = text;
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await Promise.resolve();
      field.getBoundingClientRect();
    }
    return (performance.now() - started) / texts.length;
  }, words);

export const measure: Measure = () =>
  inFight({ adversaries: 1, seats: ["gm"], others: { Item: SIZES.flatMap(entriesFor) } }, async ({ gm }) => {
    await gm.locator("#sidebar-tabs [data-tab=compendium]").click();
    await gm.locator("#compendium").getByRole("button", { name: "Library" }).click();
    const words = Array.from({ length: 6 }, () => phrase(1));
    const times: number[] = [];
    for (const size of SIZES) {
      await gm.getByRole("combobox", { name: "Calling" }).selectOption({ label: `Among ${size}` });
      await gm.getByText(`${size} entries`, { exact: true }).waitFor();
      const samples: number[] = [];
      for (let pass = 0; pass < PASSES; pass++) samples.push(await typing(gm, words));
      times.push(median(samples));
    }
    const [few = NaN, many = NaN] = times;
    return [
      {
        what: "A key pressed in the library's search, among 5,000 entries against 500",
        result: `${(many / few).toFixed(2)} times (${many.toFixed(1)} ms and ${few.toFixed(1)} ms)`,
        target: `at most ${MOST_RATIO}`,
        met: many <= MOST_RATIO * few,
      },
    ];
  });
