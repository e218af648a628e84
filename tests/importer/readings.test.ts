import { expect, it } from "vitest";
import { blocksIn, HERON } from "./support.ts";

/** Wordings that are easy to misread, and the data that each must become. */

const abilityOf = (label, text) => blocksIn(`${HERON}Trick - ${label}: ${text}`)[0].features[0].ability;

it.each([
  [
    "Action",
    "The Heron heals an ally within Close range for 2 HP and clears one condition from them.",
    {
      effects: [
        { kind: "clear", to: "targets" },
        { kind: "recover", to: "targets" },
      ],
    },
  ],
  [
    "Action",
    "Make a standard attack against a target. On a success, they take an additional 1d6 damage and become Vulnerable.",
    { effects: [{}, { extra: "1d6" }, { kind: "condition", to: "targets" }] },
  ],
  [
    "Reaction",
    "When a PC moves from within Melee range, they must mark a Stress.",
    { trigger: { kind: "approached", leaves: true }, only: [] },
  ],
  [
    "Passive",
    "Spend a Fear to make an attack against all targets within Close range. On a success, deal 1d6 damage.",
    { kind: "action" },
  ],
  ["Action", "While in the reeds, become Hidden.", { kind: "action" }],
  [
    "Action",
    "The Heron makes an attack. On a success, the target must mark a Stress.",
    { effects: [{ kind: "attack" }, { kind: "damage", amount: null }, { kind: "mark" }] },
  ],
])("reads who does what, and when, in %s: %s", (label, text, ability) => {
  expect(abilityOf(label, text)).toMatchObject(ability);
});

it.each([
  [
    "Reaction",
    "Countdown (6). When the Heron is in the spotlight for the first time, activate the countdown. When it marks HP, tick down this countdown by the number of HP marked. When it triggers, you gain a Fear.",
    {
      effects: [
        { ability: { trigger: { outright: true }, effects: [{ amount: "@marked" }] } },
        { countdown: { kind: "manual" } },
        { kind: "gain" },
      ],
    },
  ],
  [
    "Passive",
    "Each time the Heron marks a HP, place a token on this stat block.",
    { effects: [{ amount: "@marked" }] },
  ],
  [
    "Passive",
    "The Heron can fly up to Far range as part of its action.",
    { effects: [{ stat: "speed" }, { quirk: "flies" }] },
  ],
  [
    "Action",
    "Mark a Stress to charge forward, making an attack against all targets in a straight line within Close range.",
    { effects: [{ kind: "move", way: "through" }, { kind: "attack" }, { kind: "damage" }] },
  ],
  [
    "Passive",
    "Creatures Restrained by the Heron take double damage from attacks by other adversaries.",
    { effects: [{ ability: { trigger: { kind: "allyDealsDamage", attack: true } } }] },
  ],
  [
    "Reaction",
    "When a PC within Far range misses with an attack on the Heron, make a standard attack against the PC.",
    { targets: { who: "cause", range: "far" } },
  ],
])("keeps every limit and move of %s: %s", (label, text, ability) => {
  expect(abilityOf(label, text)).toMatchObject({ ...ability, manual: "" });
});

it("[T10] what it does to the bearer of its mark lasts as long as the mark", () => {
  const text =
    "Make a target Shamed until the Heron is defeated. When the Heron succeeds on a standard attack against a Shamed target, it deals Severe damage instead of its standard damage.";
  expect(abilityOf("Action", text).effects).toMatchObject([
    { until: ["sourceDefeated"] },
    { until: ["sourceDefeated"] },
  ]);
});
