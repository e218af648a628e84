import fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import { AbilitySchema } from "../../src/rules/index.ts";
import { PARTLY_UNDERSTOOD } from "./phrases/partly.ts";
import { STATEFUL } from "./phrases/stateful.ts";
import { TRAPS } from "./phrases/traps.ts";
import { UNDERSTOOD } from "./phrases/understood.ts";
import { HERON, read, sample } from "./support.ts";

const FILES = ["marsh.txt", "marsh.md", "marsh.csv", "marsh.yaml", "marsh.json", "page.txt", "causeway.txt"].map(
  sample,
);
const MARKS = [
  ..."{}[]\",:;|-#*&>'\\\n\t\0§(",
  "---\n",
  "```\n",
  "__proto__",
  "constructor",
  "9".repeat(30),
  "Tier 1 Solo\n",
];

/** Whatever goes in, something is said, every message has its words, and every block can be stored. */
function expectSound(content) {
  const { blocks, errors } = read(content);
  expect(blocks.length + errors.length).toBeGreaterThan(0);
  for (const error of errors) expect(error).toMatch(/^[1-9]\d*: (?!message\.)/);
  for (const block of blocks) {
    expect(JSON.parse(JSON.stringify(block))).toEqual(block);
    for (const { ability } of block.features) expect(v.parse(AbilitySchema, ability)).toEqual(ability);
  }
}

it("survives damaged files", () => {
  const edit = fc.tuple(fc.nat(), fc.nat(60), fc.constantFrom("", ...MARKS));
  fc.assert(
    fc.property(fc.constantFrom(...FILES), fc.array(edit, { maxLength: 6 }), (file, edits) => {
      const spliced = (text, [at, length, mark]) =>
        text.slice(0, at % text.length) + mark + text.slice((at % text.length) + (mark ? 0 : length));
      expectSound(edits.reduce(spliced, file));
    }),
    { seed: 8, numRuns: 700 },
  );
});

it("survives any bytes, and any value in any field", () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), expectSound), { seed: 8 });
  const [toad] = JSON.parse(sample("marsh.json")).adversaries;
  const key = fc.constantFrom(...Object.keys(toad), "system", "items", "attack");
  fc.assert(
    fc.property(key, fc.jsonValue(), (name, value) => expectSound(JSON.stringify({ ...toad, [name]: value }))),
    { seed: 8, numRuns: 300 },
  );
});

it("survives features made of shuffled clauses", () => {
  const clauses = [...UNDERSTOOD, ...STATEFUL, ...PARTLY_UNDERSTOOD]
    .map(([, text]) => text)
    .concat(TRAPS)
    .flatMap((text) => text.split(/(?<=[.,]| and| to) /));
  const text = fc.array(fc.constantFrom(...clauses), { maxLength: 8 }).map((parts) => parts.join(" "));
  fc.assert(
    fc.property(fc.constantFrom("Action", "Reaction", "Passive"), text, (kind, words) =>
      expectSound(`${HERON}Trick - ${kind}: ${words}`),
    ),
    { seed: 8, numRuns: 600 },
  );
});

it("does not hang on long runs of one mark", () => {
  for (const mark of [" ", "-", "_", "(", "[", '"', "1", "1+", "<a ", "the ", "Tier 1 ", "a, ", "---\na: b\n"]) {
    const run = mark.repeat(15_000 / mark.length);
    for (const file of FILES.slice(0, 5))
      expectSound(file.replace("duckweed", run).replace("tingling", run.slice(0, 3500)));
  }
});
