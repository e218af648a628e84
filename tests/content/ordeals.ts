import { lastingFrom, sourceNamed } from "../../src/rules/index.ts";
import { conditionId } from "../../src/rules/queries/conditions.ts";
import { edit } from "./skirmishes.ts";

/** Ways to set a Stage, so that an adversary's feature meets the state of play that it asks for. */

/** Every value in an ability, however deep, that is an object. */
export const partsOf = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(partsOf)] : [];

/** The conditions that an ability tests for, or wants its targets to have. */
export const conditionsAskedBy = (ability) =>
  partsOf(ability).flatMap(({ kind, name, having }) => (kind === "status" ? name : having || []));

const put = (stage, id, x, y) => edit(stage, id, ({ place }) => ({ place: { ...place, x: x + 0.5, y: y + 0.5 } }));
const wound = (stage, id, marked) => edit(stage, id, ({ hp }) => ({ hp: { ...hp, marked } }));

/** As its holder's other features would have left things. */
function afterItsSetUp(stage) {
  const { ability } = stage.item;
  const effects = conditionsAskedBy(ability).map((name) =>
    lastingFrom(name, sourceNamed(name), { status: conditionId(name) }),
  );
  for (const id of ["hero", "foe"]) edit(stage, id, (creature) => ({ effects: [...creature.effects, ...effects] }));
  const holder = stage.table.creatures.place ? "place" : "foe";
  edit(stage, holder, () => ({ counters: [{ name: ability.counter, count: 3 }] }));
}

function amongItsKind(stage) {
  const name = partsOf(stage.item.ability).find(({ kind }) => kind === "nearby")?.name ?? "";
  put(stage, "lurker", 22, 20);
  for (const id of ["ally", "lurker"]) edit(stage, id, () => ({ name }));
}

function nearTheEnd(stage) {
  wound(stage, "hero", 20);
  wound(stage, "ally", 39);
  wound(stage, "foe", 4);
  // The heroes' blows fall just short of these thresholds.
  const thresholds = { major: 21, severe: 22 };
  edit(stage, "foe", ({ stress }) => ({ stress: { ...stress, marked: stress.max / 2 }, thresholds }));
}

function walkingUp(stage) {
  stage.turn(() => stage.must({ type: "move", hero: "straggler", to: { x: 22.5, y: 20.5 } }), "straggler");
}

export const ORDEALS = [
  () => {},
  afterItsSetUp,
  nearTheEnd,
  amongItsKind,
  walkingUp,
  (stage) => put(stage, "hero", 12, 20),
  (stage) => put(stage, "friend", 10, 30),
];
