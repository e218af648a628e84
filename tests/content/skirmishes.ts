import { armor, weapon } from "../rules/game.ts";

/** Scripts for a Stage, each of which gives a hero's ability the moment that it waits for. */

export const edit = (stage, id, change) => {
  const { creatures } = stage.table;
  stage.table = { ...stage.table, creatures: { ...creatures, [id]: { ...creatures[id], ...change(creatures[id]) } } };
};

/** `foe` telegraphs a light blow, and `hero`, who can Dodge and Block it, takes a turn. */
const telegraphAt =
  (target, play = (_stage) => {}) =>
  (stage) => {
    const gear = [weapon("sword"), armor("coat", { dodgesMelee: true })];
    edit(stage, "hero", ({ items }) => ({ items: [...items, ...gear] }));
    edit(stage, "foe", ({ attack }) => ({ attack: { ...attack, damage: "4" } }));
    stage.defence = { dodge: 1, blocks: ["sword"] };
    stage.must({ type: "activate", adversary: "foe" });
    const [{ id: wait }] = stage.table.flow.waits;
    stage.must({ type: "plan", wait, setup: { ability: "stunt" }, engage: { ability: "attack", targets: [target] } });
    stage.turn(() => play(stage));
  };

const nearlyDown = (stage, id) => edit(stage, id, ({ hp }) => ({ hp: { ...hp, marked: hp.max - 1 } }));
const strike = (stage, target) => stage.must({ type: "use", hero: "hero", ability: "sword", targets: [target] });

export const SKIRMISHES = [
  telegraphAt("hero"),
  telegraphAt("hero", (stage) => strike(stage, "foe")),
  telegraphAt("hero", (stage) => stage.must({ type: "move", hero: "hero", to: { x: 20.5, y: 16.5 } })),
  telegraphAt("hero", (stage) => {
    stage.defence = null;
    nearlyDown(stage, "hero");
  }),
  telegraphAt("friend", (stage) => {
    nearlyDown(stage, "friend");
    nearlyDown(stage, "ally");
    strike(stage, "ally");
  }),
];

/** The fight is over, and the Scene has something of every sort to sway. The hero uses the ability, or else rolls. */
export function inAScene(stage) {
  stage.must({ type: "endFight" });
  const { world, scene } = stage.table;
  const countdowns = ["progress", "consequence"].map((kind) => ({ ...world.countdowns[0], id: kind, kind, left: 5 }));
  const complications = [{ id: "fog", text: "Fog", hero: "friend" }];
  stage.table = { ...stage.table, world: { ...world, countdowns }, scene: { ...scene, complications } };
  const { id, ability } = stage.item;
  stage.must(
    ability.kind === "action"
      ? { type: "use", hero: "hero", ability: id }
      : { type: "actionRoll", hero: "hero", trait: "agility", difficulty: 15 },
  );
}
