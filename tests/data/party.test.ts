import { expect, test } from "vitest";
import { upgrade } from "../../src/foundry/migrations/upgrade.ts";

test("[H7] a format 1 world has no party or approvals yet, and its countdowns keep their progress", () => {
  const world = { fear: 3, countdowns: [{ name: "Tide", size: 8, left: 5 }] };
  expect(upgrade("record", world, "world", 1).data).toMatchObject({
    fear: 3,
    party: [],
    approvals: [],
    rest: null,
    countdowns: [{ name: "Tide", size: 8, left: 5, excess: 0, planned: null }],
  });
  expect(upgrade("record", { name: "Heist" }, "scene", 1).data).not.toHaveProperty("party");
});
