import { expect, test } from "vitest";
import { automationOf, isBelonging, needsApproval } from "../../src/rules/index.ts";
import { content } from "./stage.ts";

const belongings = content.items.filter(isBelonging);
const relics = belongings.filter(({ kind }) => kind === "relic");

test("[B1] all gear has a price, and there are plain goods to buy", () => {
  expect(belongings.filter(({ price }) => price <= 0).map(({ name }) => name)).toEqual([]);
  expect(belongings.filter(({ kind, ability }) => kind === "goods" && !ability)).toHaveLength(14);
});

test("[B4] [B5] each tier has six relics, no two alike, which run by themselves and leave the GM's things alone", () => {
  expect([1, 2, 3, 4].map((tier) => relics.filter((relic) => relic.tier === tier).length)).toEqual([6, 6, 6, 6]);
  expect(relics.filter(({ ability }) => automationOf(ability) !== "full" || needsApproval(ability))).toEqual([]);
  const shapeOf = ({ ability }) =>
    [
      ability.kind,
      ability.trigger?.kind,
      ...ability.effects.map((one) => one.kind + (one.look ?? one.direction ?? "")),
    ].join();
  expect(new Set(relics.map(shapeOf)).size).toBe(24);
});
