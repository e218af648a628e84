/** The tests' own migration. Each step shows if it has run twice, and the Actor's needs a key that no model declares. */
export const NEXT = {
  Actor(system) {
    if (system.homebrew) throw new Error("It has a <b>homebrew</b> field.");
    if ("motto" in system) system.summary = system.motto;
    delete system.motto;
    if (system.hp && "marked" in system.hp) system.hp.marked += 1;
  },
  Item(system) {
    if (system.homebrew) throw new Error("It has a <b>homebrew</b> field.");
    system.source += "+";
  },
  Combat(system) {
    if (system.fight) system.fight.round += 1;
  },
  Scene(flags) {
    if (flags.plan) flags.plan.name += "+";
  },
  record(value, name) {
    if (name === "world") value.fear += 1;
  },
  options(values) {
    if ("breath" in values) values.breath += 1;
  },
};
