import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { armor, flask, goods, hero, relic, tableOf, weapon } from "../rules/game.ts";

const HOLDERS = ["a", "b", "c", rules.STASH];

function census(table) {
  const all = HOLDERS.map((id) => rules.holdingsOf(table, id));
  const totals = { coins: rules.sumOf(all.map(({ coins }) => coins)) };
  for (const item of all.flatMap(({ items }) => items))
    totals[item.name] = (totals[item.name] ?? 0) + (item.quantity ?? 1);
  return totals;
}

const holder = fc.constantFrom(...HOLDERS);
/** `stale` is how many commands ago its sender last saw the table, as when several people click at once. */
const gift = fc.record({
  from: holder,
  to: holder,
  pick: fc.nat(4),
  count: fc.integer({ min: 1, max: 4 }),
  stale: fc.nat(3),
});

test("[B2] no run of gifts, however stale, copies or loses anything, and each lists every change that it made", () => {
  let made = 0;
  const property = fc.property(fc.array(gift, { minLength: 10, maxLength: 40 }), (gifts) => {
    const chance = rules.seededChance(1);
    const seen = [
      tableOf([
        hero("a", { coins: 9, items: [weapon("sword"), goods("rope", 5), flask()] }),
        hero("b", { coins: 2, items: [armor("mail"), goods("rope", 2), relic("ring"), flask()] }),
        hero("c", { items: [weapon("sword")] }),
      ]),
    ];
    for (const { from, to, pick, count, stale } of gifts) {
      const item = rules.holdingsOf(seen[Math.min(stale, seen.length - 1)], from).items[pick]?.id;
      const { refusal, table } = rules.decide(seen[0], { type: "give", from, to, item, count }, chance);
      if (refusal) continue;
      made++;
      expect(census(table)).toEqual({ coins: 11, sword: 2, rope: 7, flask: 6, mail: 1, ring: 1 });
      const ends = rules.changesBetween(seen[0], table).map((change) => change.id ?? change.part);
      expect(ends.sort()).toEqual([from, to].sort());
      seen.unshift(table);
    }
  });
  fc.assert(property, { seed: 20, numRuns: 100 });
  expect(made).toBeGreaterThan(200);
});
