import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { SimulatedFight, encounterOf, forecast, Forecaster, obstacleTo, recast } from "../../src/forecast/index.ts";
import { ROUND_LIMIT, USUAL_TACTICS } from "../../src/forecast/index.ts";
import { medianOf, rateOf } from "../../src/forecast/statistics.ts";
import { oddsFrom } from "../../src/forecast/verdict.ts";
import { abilityFrom, CommandSchema, ORDERS, scenePlan, seededChance } from "../../src/rules/index.ts";
import { sceneNamed } from "../../tools/balance/adventure.ts";
import { against, copiesOf, PARTY, SIX, STANDARD } from "../../tools/balance/fights.ts";
import { unfinishedFights } from "./every-foe.ts";

const SLOW = { timeout: 120_000 };
const [wrecker] = copiesOf(["wrecker"]);
const feature = (name: string, ability) => ({
  kind: "feature",
  id: name,
  name,
  img: "",
  modifiers: [],
  revealed: false,
  ability: abilityFrom(ability),
});
const duel = (more, party = PARTY) => encounterOf([...party, { ...wrecker, ...more }], "wedgeTracker");

/** Every command that the rules accepted in some fights, with its events. */
function record(encounter, fights: number, tactics = {}) {
  const { opening } = new Forecaster(encounter, 1);
  const chance = seededChance(2);
  const played = [];
  for (let left = fights; left > 0; left--)
    new SimulatedFight(opening, chance, { ...USUAL_TACTICS, ...tactics }, (command, events, before) =>
      played.push({ command, events, before }),
    ).play();
  return played;
}

describe("statistics", () => {
  it("give Wilson's interval", () => {
    expect(rateOf(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
    expect(rateOf(0, 20)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.1611, 4) });
  });

  it("settle a verdict only when both margins lie within it", () => {
    const settled = (won, fell, of) => oddsFrom(won, fell, of).isSettled;
    expect([settled(100, 20, 100), settled(150, 30, 150), settled(150, 8, 150), settled(10, 100, 100)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  it("give a verdict as soon as its margin allows, and from 100 fights whatever its margin", () => {
    const cases = [
      [0, 10, 10],
      [2, 20, 20],
      [38, 30, 40],
      [20, 20, 40],
      [50, 50, 100],
    ];
    expect(cases.map(([won, fell, of]) => oddsFrom(won, fell, of).verdict)).toEqual([
      null,
      "deadly",
      "fair",
      null,
      "hard",
    ]);
  });

  it("find the median of a histogram", () => {
    expect([medianOf([0, 1, 1, 0, 1]), medianOf([0, 2, 0, 0, 2]), medianOf([])]).toEqual([2, 2.5, 0]);
  });
});

describe("the bots", SLOW, () => {
  it("[P3] [P5] [W3] [X2] [X3] [X4] [A5] [N5] use the whole game, by commands that a person could send", () => {
    const played = ORDERS.flatMap((order) => record(against(SIX, order), 5, { gm: "ruthless" }));
    const seen = new Set();
    for (const { command, events } of played) {
      if (!v.is(CommandSchema, command)) expect.fail(JSON.stringify(command));
      seen.add(command.type);
      for (const field of ["charge", "buyHits", "cancelRisks", "dodge", "pool"]) if (command[field]) seen.add(field);
      for (const field of ["crits", "blocks", "reactions"]) if (command[field]?.length) seen.add(field);
      if ((command.choice ?? command.engage)?.boost) seen.add("boost");
      for (const { key } of events) seen.add(key);
    }
    const wanted = "move charge crits buyHits cancelRisks engageMisses dodge blocks reactions interrupt discardTension";
    expect([...wanted.split(" "), "cutIn", "exchange", "pool", "boost"].filter((each) => !seen.has(each))).toEqual([]);
  });

  it("[T4] overreach only as their tactics say", () => {
    const winded = (overreaches) =>
      record(against(STANDARD, "tracker"), 3, { overreaches }).filter(
        ({ command, events }) =>
          command.type === "use" &&
          events.some(({ words }) => words?.condition?.key?.includes("winded") && command.targets),
      ).length;
    expect(winded("never")).toBe(0);
    expect(winded("always")).toBeGreaterThan(3);
  });

  it("hurt the party more the more ruthless the GM", () => {
    const [gentle, ruthless] = ["gentle", "ruthless"].map((gm) =>
      forecast(against(STANDARD, "tracker"), 30, 1, { gm }),
    );
    expect(ruthless.meanHpLost).toBeGreaterThan(2 * gentle.meanHpLost);
  });

  it("[W3] [X2] [X4] [P5] give none of the four answers as novices, and lose more HP for it", () => {
    const novice = { gm: "ruthless", answers: [] };
    const answers = record(against(STANDARD, "wedgeTracker"), 5, novice).filter(
      ({ command: { type, dodge, blocks, reactions, crits }, before }) =>
        type === "interrupt" ||
        dodge ||
        [blocks, reactions, crits].some((list) => list?.length) ||
        (type === "move" && !before.fight.turn),
    );
    expect(answers).toEqual([]);
    const lost = (tactics) => forecast(against(STANDARD, "wedgeTracker"), 20, 1, tactics).meanHpLost;
    expect(lost(novice)).toBeGreaterThan(1.5 * lost({ gm: "ruthless" }));
  });

  it("[O1] finish a fight with each of our adversaries and environments, in one turn order each", () => {
    expect(unfinishedFights((index) => ORDERS[index % ORDERS.length])).toEqual([]);
  });

  it.each(["fear", "tension"])("[G3] play with %s alone, and with no Spotlight", (currency) => {
    const encounter = against(STANDARD, "open");
    Object.assign(encounter.table.settings, { currency, spotlight: false });
    expect(forecast(encounter, 5, 1)).toMatchObject({ stuck: 0, clocks: [], roomyClock: null });
  });
});

describe("a forecast", SLOW, () => {
  it("is the same for one seed, and leaves the table alone", () => {
    const encounter = sceneNamed("The False Light");
    const before = structuredClone(encounter);
    const whole = forecast(encounter, 9, 7);
    expect(forecast(encounter, 9, 7)).toEqual(whole);
    expect(forecast(encounter, 9, 8)).not.toEqual(whole);
    expect(whole.linedUp).toBe(false);
    expect(encounter).toEqual(before);
  });

  it("[S7] [S8] counts a win on the clock's last tick", () => {
    const harmless = { ...wrecker.attack, damage: "0" };
    const hero = {
      ...PARTY[0],
      items: [
        {
          ...feature("Jab", { power: 5, targets: { range: "far" }, effects: [{ kind: "damage", amount: "1" }] }),
          kind: "ability",
        },
      ],
      // A Refresh and a breath fill the Stamina, and pay for exactly one Jab a turn.
      refresh: 2,
      stamina: { value: 0, max: 5 },
    };
    const result = forecast(duel({ attack: harmless, items: [], hp: { marked: 0, max: 2 } }, [hero]), 100, 1);
    expect(result).toMatchObject({ verdict: "trivial", medianRounds: 2, hpLost: [100], dangers: [], roomyClock: 2 });
    expect(result.clocks.map(({ tier, size, rate }) => [tier, size, rate])).toEqual([
      ["standard", 3, 1],
      ["major", 2, 1],
      ["climactic", 1, 0],
    ]);
  });

  it("names the most dangerous adversary, and counts Falls", () => {
    const ogre = {
      ...wrecker,
      id: "ogre",
      name: "Ogre",
      hp: { marked: 0, max: 500 },
      attack: { ...wrecker.attack, modifier: "30", damage: "99", range: "far" },
    };
    const lamb = { ...wrecker, attack: { ...wrecker.attack, damage: "0" }, items: [], bringsTension: 0 };
    const result = forecast(encounterOf([PARTY[0], lamb, ogre], "wedge"), 100, 1);
    expect(result).toMatchObject({ verdict: "deadly", win: { rate: 0 }, fall: { rate: 1 } });
    expect(result.dangers[0].name).toBe("Ogre");
    expect(result.blows[0]).toMatchObject({ who: "Ogre", name: wrecker.attack.name });
  });

  it("[W3] says whose blows cost the HP, and which telegraphs the heroes foiled", () => {
    const { blows, foils, dangers, play } = forecast(against(STANDARD, "wedge"), 10, 1, { gm: "ruthless" });
    const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0);
    expect(total(blows, ({ hp }) => hp)).toBeCloseTo(total(dangers, ({ hp }) => hp));
    expect(blows.filter(({ who, name }) => who === "Wrecker" && name === wrecker.attack.name)).toHaveLength(1);
    const foiled = total(foils, ({ evaded, denied, cutShort }) => evaded + denied + cutShort);
    expect(foiled).toBeGreaterThan(1);
    expect(foiled / total(foils, ({ made }) => made)).toBeGreaterThanOrEqual(play.foiledShare - 1e-9);
  });

  it("[C1] gives the chance that each running countdown reaches 0, and no verdict from a few fights", () => {
    const countdowns = [
      { name: "Soon", start: "1" },
      { name: "Never", start: "1", kind: "manual" },
    ];
    const result = forecast({ ...duel({ hp: { marked: 0, max: 12 } }), plan: scenePlan({ countdowns }) }, 20, 1);
    expect(result.countdowns).toEqual([
      { name: "Soon", rate: 1 },
      { name: "Never", rate: 0 },
    ]);
    expect(result.verdict).toBeNull();
  });

  it("counts a fight that nobody can win as stuck", () => {
    const ward = feature("Ward", { kind: "passive", effects: [{ kind: "immunity" }] });
    const encounter = duel({ items: [ward], attack: { ...wrecker.attack, damage: "0" } }, [{ ...PARTY[0], items: [] }]);
    expect(forecast(encounter, 1, 1, { gm: "gentle" })).toMatchObject({ stuck: 1, medianRounds: ROUND_LIMIT });
  });

  it("plays on from any moment of a running fight", () => {
    const moments = record(against(STANDARD, "wedgeTracker"), 1).filter((_, index) => index % 3 === 0);
    for (const { before: table } of moments) expect(forecast({ table, members: [], plan: null }, 3, 3).stuck).toBe(0);
    const { before: table } = moments.at(-1);
    const hurt = Object.keys(table.creatures).map((id) => table.creatures[id].hp);
    expect(
      Object.values(new Forecaster({ table, members: [], plan: null }, 1).opening.creatures).map(({ hp }) => hp),
    ).toEqual(hurt);
  });

  it("says what it leaves out", () => {
    const items = [
      feature("Hex", { manual: "Dreadful." }),
      feature("Slam", { effects: [{ kind: "damage" }], manual: "And the floor gives way." }),
      feature("Call", { effects: [{ kind: "summon", name: "Nobody" }] }),
    ];
    expect(forecast(duel({ items }, [PARTY[0]]), 1, 1).omissions.map(({ feature, why }) => [feature, why])).toEqual([
      ["Pot of Pitch", "unused"],
      ["Hex", "manual"],
      ["Slam", "partial"],
      ["Call", "noSource"],
    ]);
  });

  it("can be tried with more or fewer adversaries", () => {
    const encounter = sceneNamed("The False Light");
    const changed = recast(encounter, { wrecker: 2, scuttler: -9 });
    const foes = changed.members.map((id) => changed.table.creatures[id]).filter(({ kind }) => kind === "adversary");
    expect(foes.map(({ name }) => name)).toEqual(["Wrecker", "Wrecker", "Wrecker Slinger", "Wrecker 3", "Wrecker 4"]);
    expect(new Set(foes.map(({ place }) => `${place.x} ${place.y}`)).size).toBe(5);
    expect(obstacleTo(recast(encounter, { wrecker: -2, scuttler: -4, "wrecker-slinger": -1 }))).toBe("noAdversaries");
  });
});
