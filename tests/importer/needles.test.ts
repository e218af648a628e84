import { expect, it } from "vitest";
import { hasAny, needlesOf } from "../../src/importer/features/needles.ts";

it.each([
  ["a Grey heron", ["a grey heron"]],
  ["herons? wade", ["heron"]],
  ["(?:the largest )?eel", ["eel"]],
  ["(?:pike|perch) up", ["pike", "perch"]],
  ["(?:pike|) up", [" up"]],
  ["pike|\\d+", []],
  ["(?<!kingfisher )dives(?! underwater)", ["dives"]],
  ["(?<=kingfisher [^.|)]{1,9})dives", ["kingfisher "]],
  ["\\bmud\\p{Lu}\\(flat\\)", ["flat"]],
  ["(?<bird>bittern){0,2}(?:reed)+", ["reed"]],
])("finds the words that a match of %s must have", (source, needles) => {
  expect(needlesOf(source)).toEqual(needles);
});

it("lets a text through if it has one of the words, or if none are needed", () => {
  expect([["pike", "eel"], ["pike"], []].map((needles) => hasAny("an eel", needles))).toEqual([true, false, true]);
});
