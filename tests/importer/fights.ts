import {
  abilityFrom,
  answersTo,
  blankHero,
  blankIdentity,
  blankTable,
  decide,
  foeOffers,
  blankAdversary,
  lastingFrom,
  legalMoves,
  refusalOf,
  seededChance,
  sourceNamed,
  TRAITS,
} from "../../src/rules/index.ts";
import { creatureOf } from "../../src/importer/index.ts";

/** Simulated fights in which an imported block uses its features through the real commands. */

const at = (x: number, y: number) => ({
  map: "map",
  x: x + 0.5,
  y: y + 0.5,
  width: 1,
  height: 1,
  elevation: 0,
  level: null,
});

function hero(id: string, place, level: number) {
  const blow = (types, amount) => {
    const ability = abilityFrom({
      power: 2,
      roll: "power",
      targets: { range: "far" },
      effects: [{ kind: "damage", amount, types }],
    });
    return { kind: "ability", id: `${types}${amount}`, name: "Blow", img: "", modifiers: [], ability };
  };
  const items = [blow(["physical"], "1"), blow(["magic"], `${level}d12`), blow(["physical"], `${2 * level}d12`)];
  return { kind: "hero", ...blankIdentity(id, id), ...blankHero(), hp: { marked: 0, max: 40 }, place, items };
}

export class Fight {
  table;
  chance;
  events = [];

  constructor(block, others, seed: number, order: string) {
    this.chance = seededChance(seed);
    const foe = { ...creatureOf(block, "foe"), place: block.kind === "adversary" ? at(10, 10) : null };
    const escort = block.kind === "adversary" ? block : others.find(({ kind }) => kind === "adversary");
    const ally = { ...creatureOf(escort, "ally"), items: [], place: at(11, 11) };
    const creatures = [hero("ada", at(11, 10), block.tier), hero("bo", at(10, 11), block.tier), foe, ally];
    const blank = blankTable();
    this.table = {
      ...blank,
      settings: { ...blank.settings, order },
      creatures: Object.fromEntries(creatures.map((each) => [each.id, each])),
      maps: { map: { grid: "square", from: { x: 0, y: 0 }, to: { x: 30, y: 30 }, walls: [], ending: null } },
      bestiary: Object.fromEntries(others.map((other) => [other.name, creatureOf(other, other.name)])),
    };
    // The heroes strike whichever comes first.
    const foes = seed % 3 ? ["foe", "ally"] : ["ally", "foe"];
    const isPlace = block.kind === "environment";
    this.send({
      type: "startFight",
      members: ["ada", "bo", ...(isPlace ? ["ally"] : foes)],
      map: "map",
    });
    if (isPlace) this.send({ type: "editScene", environment: "foe" });
    this.send({ type: "setPool", pool: "fear", value: 12 });
    // What clears Stress is not offered while there is none.
    if (!isPlace && seed % 4 === 0) this.send({ type: "set", creature: "foe", gauge: "stress", value: 1 });
  }

  send(command, options = {}): void {
    const decision = decide(this.table, command, this.chance, options);
    if (decision.refusal)
      throw new Error(`${JSON.stringify(command)} was refused: ${JSON.stringify(decision.refusal)}`);
    this.table = decision.table;
    this.events.push(...decision.events);
  }

  /** Takes every reaction that is offered, until nothing waits. */
  finish(): void {
    for (let left = 200; this.table.flow.waits.length > 0; left--) {
      if (left === 0) throw new Error("The fight never stops asking.");
      const moves = legalMoves(this.table);
      this.send(
        moves.find(({ type }) => type === "react") ?? moves[0] ?? answersTo(this.table, this.table.flow.waits[0])[0],
      );
    }
  }
}

/** Uses an action, or a feature that the GM sets off by hand, and lets any countdown that it starts run out. */
function useByChoice(block, others, id: string): void {
  const fight = new Fight(block, others, 1, "open");
  for (const name of ["vulnerable", "restrained"])
    fight.send({ type: "condition", creature: "ada", name, active: true });
  fight.table = {
    ...fight.table,
    creatures: {
      ...fight.table.creatures,
      foe: {
        ...fight.table.creatures.foe,
        effects: [lastingFrom("slow", sourceNamed("slow"), { status: "prepared" })],
      },
    },
  };
  // A revival needs somebody to bring back.
  const { effects } = fight.table.creatures.foe.items.find((item) => item.id === id).ability;
  const revival = effects.find(({ kind }) => kind === "revive");
  if (revival) {
    const { foe } = fight.table.creatures;
    const named = { name: revival.name || foe.name, role: revival.roles[0] ?? "standard", items: [], effects: [] };
    const fallen = { ...foe, ...named, kind: "adversary", id: "fallen", place: null, hp: { marked: 3, max: 3 } };
    const members = [...fight.table.fight.members, "fallen"];
    const creatures = { ...fight.table.creatures, fallen: { ...blankAdversary(), ...fallen } };
    fight.table = { ...fight.table, creatures, fight: { ...fight.table.fight, members } };
  }
  fight.send({ type: "cutIn", story: true });
  const offer = foeOffers(fight.table, fight.table.creatures.foe).find(({ action }) => action.id === id);
  // A cue that is aimed at nobody is in the HUD, and is no offer.
  const command = offer?.command ?? { type: "act", adversary: "foe", choice: { ability: id } };
  // Nobody is hurt yet, and no countdown runs.
  fight.send(command, { force: refusalOf(fight.table, command)?.key === "futile" });
  fight.finish();
  for (const { id: countdown, left } of fight.table.world.countdowns) {
    fight.send({ type: "tickCountdown", countdown, by: left });
    fight.finish();
  }
}

/** Plays random legal moves until each of these features has answered its trigger. Gives those that never did. */
function neverTriggered(block, others, ids: string[]): string[] {
  const waiting = new Set(ids);
  for (let seed = 1; seed <= 60 && waiting.size > 0; seed++) {
    const fight = new Fight(block, others, seed, seed % 2 ? "open" : "wedgeTracker");
    for (let step = 0; step < 150 && fight.table.fight && waiting.size > 0; step++) {
      const moves = legalMoves(fight.table);
      const pick = moves[fight.chance.roll(moves.length) - 1];
      // The legal moves have an Action Roll with only one trait.
      const move = pick.type === "actionRoll" ? { ...pick, trait: TRAITS[step % TRAITS.length] } : pick;
      fight.send(moves.find(({ type }) => type === "react") ?? move);
      for (const key of fight.table.flow.fired) if (key.startsWith("foe ")) waiting.delete(key.split(" ")[1]);
    }
    if (fight.table.flow.waits.some(({ kind }) => kind === "reaction")) fight.finish();
  }
  return [...waiting];
}

/** Throws if a feature is refused or breaks the rules. Gives the names of triggered features that no fight set off. */
export function useEveryFeature(block, others): string[] {
  const { items } = creatureOf(block, "foe");
  const isCue = ({ trigger }) => trigger?.kind === "cue";
  for (const { id, ability } of items)
    if (ability.kind !== "passive" || ability.ask || isCue(ability)) useByChoice(block, others, id);
  const triggered = items.filter(({ ability }) => ability.trigger && !isCue(ability)).map(({ id }) => id);
  return neverTriggered(block, others, triggered).map((id) => items.find((item) => item.id === id).name);
}
