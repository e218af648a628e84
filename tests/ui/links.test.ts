import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LINK } from "../../src/ui/scene/windows/link-pattern.ts";
import { readLink } from "../../src/ui/scene/windows/links.ts";

const linksIn = (text) => [...text.matchAll(LINK)].map(([, type, words, label]) => readLink(type, words, label));
const read = (text) => linksIn(text)[0] ?? null;

test("each kind of link is read, whatever the order, case and spacing of its words", () => {
  expect(read("@call[ Group 14, Finesse or AGILITY secret]{The wall}").given).toEqual({
    traits: ["agility", "finesse"],
    difficulty: 14,
    kind: "group",
    secret: true,
    stake: "The wall",
  });
  expect(read("@Damage[2D6\u00a0+ 1 magic direct]").given).toEqual({
    amount: "2d6+1",
    types: ["magic"],
    style: "ranged",
    direct: true,
  });
  expect(read("@Countdown[hidden 1d4+2 consequence]{Tide}").given).toMatchObject({
    name: "Tide",
    start: "1d4+2",
    kind: "consequence",
    hidden: true,
  });
  expect(read("@Effect[evasion−1 restrained until=rest]{Mud}").given.effects).toEqual([
    { kind: "modify", stat: "evasion", amount: "-1", until: ["rest"], rounds: null },
    { kind: "condition", name: "restrained", until: ["rest"], rounds: null },
  ]);
  expect(read("@Effect[condition]{Soaked}").given.effects).toMatchObject([{ name: "Soaked" }]);
  expect(linksIn("@Begin[heist] @Begin[Scene.abcdefghABCDEFGH]")).toEqual([
    { kind: "begin", ready: "heist" },
    { kind: "begin", map: "abcdefghABCDEFGH" },
  ]);
});

test("[B5] a reward names coins, a level and items, and at least one of them", () => {
  const uuid = "Compendium.my-loot.relics.Item.abcdefghABCDEFGH";
  expect(read(`@Reward[60 coins, level, ${uuid}]{Pay}`).given).toEqual({
    name: "Pay",
    coins: 60,
    level: true,
    wares: [uuid],
  });
  expect(linksIn("@Reward[coins] @Reward[5 6] @Reward[2d6] @Reward[Actor.abcdefghABCDEFGH]")).toEqual(
    Array(4).fill(null),
  );
});

test("a malformed link is no link", () => {
  const malformed = `@Call[] @Call[12] @Call[luck 12] @Call[agility 0] @Call[agility 100] @Call[agility 1d6] @Call[agility 12 13]
    @Call[agility group reaction] @Damage[lots] @Damage[1000000d6] @Damage[2d6 fire] @Damage[2d] @Countdown[0] @Countdown[500]
    @Countdown[-3] @Countdown[progress] @Effect[until=rest] @Effect[condition] @Effect[hidden until=never] @Effect[hidden rounds=0]
    @Effect[evasion+99999] @Begin[picnic] @Begin[heist chase] @Begin[Actor.abcdefghABCDEFGH] @Call[agility]{${"x".repeat(201)}}`;
  expect(linksIn(malformed)).toEqual(Array(24).fill(null));
});

test("every link in the guide and in the adventure is well formed, and the adventure uses each kind", () => {
  const [guide, adventure] = ["docs/play/links.md", "packs/adventure/gannet-light.yaml"].map((path) =>
    linksIn(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").replace(/@id\[.*?\]/g, "a".repeat(16))),
  );
  for (const links of [guide, adventure])
    expect([...new Set(links.map((link) => link?.kind))].sort()).toEqual([
      "begin",
      "call",
      "countdown",
      "damage",
      "effect",
      "reward",
    ]);
});
