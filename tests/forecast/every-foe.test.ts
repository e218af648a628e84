import { expect, test } from "vitest";
import { ORDERS } from "../../src/rules/index.ts";
import { unfinishedFights } from "./every-foe.ts";

test.each(ORDERS)("[O1] the bots finish a fight with each of our adversaries and environments, in %s", (order) => {
  expect(unfinishedFights(() => order)).toEqual([]);
});
