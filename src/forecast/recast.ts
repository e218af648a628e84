import { type Adversary, blankMarks, idsOf, isAlly, isUp, summoningPlace, type Table } from "../rules/index.ts";
import { type Encounter, membersOf } from "./encounter.ts";

/** The standing adversaries, with the copies of one stat block together. */
export function stocksOf(encounter: Encounter): Map<string, Adversary[]> {
  const stocks = new Map<string, Adversary[]>();
  for (const member of membersOf(encounter)) {
    if (member.kind === "adversary" && !isAlly(member) && isUp(member))
      stocks.set(member.stock, [...(stocks.get(member.stock) ?? []), member]);
  }
  return stocks;
}

function copyOf(table: Table, source: Adversary, number: number): Adversary {
  const { place, hp, stress } = source;
  return {
    ...source,
    ...blankMarks(),
    id: `${source.id} copy ${number}`,
    name: `${source.name.replace(/ \d+$/, "")} ${number}`,
    place: place && summoningPlace(table, place, place, "melee"),
    hp: { ...hp, marked: 0 },
    stress: { ...stress, marked: 0 },
    effects: [],
  };
}

/** What if there were more or fewer of a stat block? New copies are unhurt, and stand beside the last one. */
export function recast(encounter: Encounter, changes: Record<string, number>): Encounter {
  const table = { ...encounter.table, creatures: { ...encounter.table.creatures } };
  let members = idsOf(membersOf(encounter));
  for (const [stock, copies] of stocksOf(encounter)) {
    const wanted = Math.max(0, copies.length + (changes[stock] ?? 0));
    const gone = idsOf(copies.slice(wanted));
    members = members.filter((id) => !gone.includes(id));
    const source = copies.at(-1);
    for (let number = copies.length + 1; source && number <= wanted; number++) {
      const copy = copyOf(table, source, number);
      table.creatures[copy.id] = copy;
      members.push(copy.id);
    }
  }
  return { ...encounter, members, table: { ...table, fight: table.fight && { ...table.fight, members } } };
}
