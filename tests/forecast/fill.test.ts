import { describe, expect, it } from "vitest";
import { fill } from "../../src/forecast/index.ts";
import { oddsFrom } from "../../src/forecast/verdict.ts";

const ROLES = ["standard", "bruiser", "ranged", "leader", "minion", "boss", "social", "trap"];
const pool = [1, 2].flatMap((tier) =>
  ["coast", "crypt"].flatMap((setting) =>
    ROLES.map((role) => ({ id: `${setting} ${tier} ${role}`, tier, role, setting })),
  ),
);
const brief = { goal: "fair", heroes: 4, tier: 2, kept: [], pool, seed: 1 };
const sizeOf = (group) => group.reduce((sum, { id, count }) => sum + count * (id.endsWith("minion") ? 0.2 : 1), 0);

/** A party that starts to lose at this many standards, and loses a quarter more fights for each one beyond. */
function partyThatHolds(most: number) {
  const tried = [];
  const probe = async (group, isOver) => {
    const lost = Math.min(1, Math.max(0, (sizeOf(group) - most) / 4));
    let odds;
    for (let fights = 10; fights <= 200 && !(odds && isOver(odds)); fights += 10)
      odds = oddsFrom(Math.round(fights * (1 - lost)), Math.round(fights * lost), fights);
    tried.push(odds);
    return odds;
  };
  return { probe, tried };
}

describe("filling an encounter", () => {
  it.each([2, 5, 9])("finds each verdict for a party that holds %i within a few groups", async (most) => {
    for (const goal of ["fair", "hard"]) {
      const { probe, tried } = partyThatHolds(most);
      expect((await fill({ ...brief, goal }, probe)).isMet).toBe(true);
      expect(tried.at(-1).verdict).toBe(goal);
      expect(tried.length).toBeLessThanOrEqual(7);
    }
  });

  it("mixes roles of the party's tier and one setting, with no boss, talker or scenery", async () => {
    const settings = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const { group } = await fill({ ...brief, seed }, partyThatHolds(5).probe);
      const parts = group.map(({ id }) => id.split(" "));
      expect(new Set(parts.map(([setting, tier]) => `${setting} ${tier}`))).toEqual(new Set([`${parts[0][0]} 2`]));
      expect(
        parts
          .map(([, , role]) => role)
          .filter((role) => role !== "minion")
          .sort(),
      ).toEqual(["bruiser", "leader", "ranged", "standard"]);
      settings.add(parts[0][0]);
    }
    expect(settings.size).toBe(2);
  });

  it("follows the setting of those who are there, and adds nobody if they are too many already", async () => {
    const kept = pool.filter(({ id }) => id === "crypt 2 boss");
    const { group } = await fill({ ...brief, kept }, partyThatHolds(2).probe);
    expect(group.every(({ id }) => id.startsWith("crypt"))).toBe(true);
    expect(await fill({ ...brief, kept }, async () => oddsFrom(0, 20, 20))).toEqual({ group: [], isMet: false });
  });

  it("gives the nearest where the list cannot reach the verdict, and one boss at most", async () => {
    const bosses = pool.filter(({ role }) => role === "boss");
    expect(await fill({ ...brief, pool: bosses }, partyThatHolds(5).probe)).toEqual({
      group: [{ id: expect.stringMatching(/2 boss/), count: 1 }],
      isMet: false,
    });
    expect(await fill({ ...brief, pool: pool.filter(({ role }) => role === "trap") }, partyThatHolds(5).probe)).toEqual(
      { group: [], isMet: false },
    );
    expect(await fill(brief, async () => null)).toBeNull();
  });
});
