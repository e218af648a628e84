import { expect, test } from "vitest";
import {
  encounterOf,
  forecast,
  obstacleTo,
  SimulatedFight,
  Forecaster,
  USUAL_TACTICS,
} from "../../src/forecast/index.ts";
import * as rules from "../../src/rules/index.ts";
import { content } from "../../tools/balance/fights.ts";
import { adversary, cell, hero, perk, track, weapon } from "../rules/game.ts";
import { automatic, playOn } from "./support.ts";

const guard = (more = {}) => adversary("guard", { friendly: true, ...more });

test("[L3] [G7] the table's adversary goes for an ally when no hero is in reach, and never activates one", () => {
  const game = automatic([
    hero("a", { place: cell(0, 0) }),
    guard({ place: cell(19, 19) }),
    adversary("orc", { place: cell(20, 19) }),
  ]);
  const [activation, plan] = playOn(game).map(({ command }) => command);
  expect([activation.adversary, plan.engage.targets]).toEqual(["orc", ["guard"]]);
});

test("[L4] [L5] a hero's bot calls a companion once, and sends it at an enemy", () => {
  const wolf = content.companions.find(({ name }) => name === "Sea Wolf");
  const effects = [{ kind: "companion", name: wolf.name }];
  const whistle = perk("whistle", { kind: "setup", targets: { who: "self" }, effects });
  const cast = [hero("a", { items: [weapon("sword"), whistle] }), adversary("orc", { hp: track(0, 12) })];
  const { opening } = new Forecaster(encounterOf(cast, "wedge", { [wolf.name]: wolf }), 1);
  const commands = [];
  new SimulatedFight(opening, rules.seededChance(1), USUAL_TACTICS, (command) => commands.push(command)).play();
  expect(commands.filter(({ ability }) => ability === "whistle")).toHaveLength(1);
  const attacks = commands.filter(({ type, ability }) => type === "sendCompanion" && ability !== "reposition");
  expect([...new Set(attacks.flatMap(({ targets }) => targets))]).toEqual(["orc"]);
});

test("[L1] the forecast has an ally fight for the heroes, and does not take it for an adversary", () => {
  const a = hero("a", { items: [weapon("sword")] });
  expect(obstacleTo(encounterOf([a, guard()], "wedge"))).toBe("noAdversaries");
  const [alone, helped] = [[], [guard()]].map((allies) =>
    forecast(encounterOf([a, adversary("orc", { hp: track(0, 8) }), ...allies], "tracker"), 12, 1),
  );
  expect(helped.meanHpLost).toBeLessThan(0.7 * alone.meanHpLost);
  expect(helped.dangers.map(({ id }) => id)).toEqual(["orc"]);
});
