import { join } from "node:path";
import { expect, test } from "vitest";
import { callingOf, raiseHero } from "../../src/rules/index.ts";
import { loadContent } from "../../tools/content/creatures.ts";
import { readSystemPacks } from "../../tools/practice-table/server/packs.ts";
import { bar, button, click, press, prompt, slot } from "./support/fight.ts";
import { expectFinished } from "./support/finish.ts";
import { setThemes } from "./support/hud.ts";
import { clickToken, queueDice, reusedTable, screenshot } from "./support/index.ts";
import { ROOT } from "./support/table.ts";
import * as w from "./support/wedgelight.ts";

const { ADA, BO, RAIDER_1, RAIDER_2, send } = w;
const tableWith = reusedTable({ seats: ["gm", "player1"] });
const { heroes, catalog } = loadContent();

const packs = ["abilities", "equipment", "callings", "origins"].map((name) => ({
  name,
  label: name,
  type: "Item",
  path: `packs/${name}`,
}));
const read = await readSystemPacks(join(ROOT, "dist"), { id: "wedgelight", title: "", version: "", packs });
const documents = read.flatMap((pack) => pack.documents);

/** The calling's ready-made hero at a level, with the compendium's own items. */
function adaAs(calling: string, level: number) {
  const ready = heroes.find((hero) => callingOf(hero).name === calling);
  const { items, traits, thresholds, refresh, stamina, hp } = raiseHero(ready, level, catalog);
  const held = items.map(({ name, kind, equipped }) => {
    const found = documents.find((document) => document.name === name && document.type === kind);
    return { ...found, folder: null, system: { ...found.system, ...(equipped && { equipped }) } };
  });
  return w.hero("Ada", "player1", { level, traits, thresholds, refresh, stamina, hp, asksInterrupts: false }, held);
}

/**
 * Raider 1 stands beside both heroes, and has telegraphed at Bo. Each step is a slot of the bar, with any token to click
 * and Crit to buy. Every die shows a 4. A number after the outcome is the Momentum that the hero starts with.
 */
const TURNS = {
  Breakwater: {
    1: [[["Quarterdeck Voice", "Raider 1"]], { aim: ADA, column: 9.5, row: 5.5 }],
    5: [[["Harbour Wall"], ["Behind Me", "Bo"]], { aim: ADA, row: 7.5, onBo: ["Harbour Wall"] }],
    9: [[["Catch your Breath"], ["The Whole Sea"], ["Weight of Water", "Raider 1"]], { aim: ADA, hurt: [true, false] }],
  },
  Mudlark: {
    1: [[["Over the Rail", "Raider 2"]], { aim: BO, row: 6.5, hurt: [false, true] }],
    5: [[["After You", "Raider 1"], ["Ducks and Drakes"]], { column: 10.5, hurt: [true, true], freeMove: 4 }],
    9: [[["From Under the Keel", "Raider 1", "Sound and Dive"]], { hurt: [true, false], conditions: ["hidden"] }],
  },
  Lamplighter: {
    1: [[["Trim the Wick"], ["Trim the Wick"]], { aim: BO, momentum: 2 }],
    5: [[["Trim the Wick"], ["Empty the Jar", "Raider 1"]], { hurt: [true, false], momentum: 0 }],
    9: [[["Trim the Wick"], ["Wrecker's Moon"]], { aim: RAIDER_2, momentum: 0 }, 2],
  },
  Reckoner: {
    1: [[["Red Sky"], ["Bower Anchor", "Raider 1"]], { aim: BO, hurt: [true, false], stress: 1 }],
    5: [[["Cut Short", "Raider 1", "Not Another Word"]], { aim: null, hurt: [true, false] }],
    9: [[["Groundswell"]], { hurt: [true, true], stress: 2 }],
  },
  Lookout: {
    1: [[["Take a Bearing"], ["Two for Flinching"]], { lands: "thisTurn", hurt: [true, true], momentum: 1 }],
    5: [
      [["Take a Bearing"], ["Wait for It", "Raider 1"], ["Two Points to Port", "Bo"]],
      { lands: "nextTurn", bosMove: 4 },
      2,
    ],
    9: [[["Take a Bearing"], ["Rain from a Clear Sky"]], { onRaider: ["Rain from a Clear Sky"], momentum: 0 }],
  },
  Chanter: {
    1: [
      [
        ["Call and Response", "Bo"],
        ["Splint It First", "Bo"],
      ],
      { bosStamina: 8, onBo: ["Splint It First"] },
    ],
    5: [[["Refrain", "Bo"], ["Dirge"]], { onBo: ["Refrain"], onRaider: ["Dirge"] }],
    9: [[["Lullaby", null, "Fast Asleep"]], { aim: null, onRaider: ["Lullaby"] }],
  },
};

async function playStep(gm, player, [name, target, crit]) {
  await click(slot(player, name));
  if (name === "Catch your Breath") return;
  const go = button(prompt(player), /^(Use |Roll \d)/);
  const dice = Number(/^Roll (\d+)/.exec((await go.innerText()).trim())?.[1] ?? 0);
  await queueDice(gm, Array(dice).fill(4));
  await (target ? clickToken(player, target) : click(go));
  if (crit) await press(prompt(player), `Buy ${crit}`);
  if (dice > 0) await press(prompt(player), "Confirm");
}

async function outcomeOn(gm) {
  const { creatures, flow } = await w.tableOf(gm);
  const { [ADA]: ada, [BO]: bo, [RAIDER_1]: raider } = creatures;
  const sourcesOn = ({ effects }) => [
    ...new Set(effects.filter(({ source }) => source.creature === ADA).map(({ source }) => source.name)),
  ];
  return {
    aim: flow.intents[0]?.targets[0] ?? null,
    lands: flow.intents[0]?.lands,
    column: ada.place.x,
    row: ada.place.y,
    momentum: ada.momentum.value,
    stress: ada.stress.marked,
    freeMove: ada.freeMove,
    conditions: ada.conditions,
    hurt: [RAIDER_1, RAIDER_2].map((id) => creatures[id].hp.marked > 0),
    onRaider: sourcesOn(raider),
    onBo: sourcesOn(bo),
    bosMove: bo.freeMove,
    bosStamina: bo.stamina.value,
  };
}

test.each(Object.entries(TURNS))(
  "[H8] a %s takes a different turn at levels 1, 5 and 9, from the action bar",
  async (calling, turns) => {
    let offeredBefore = "";
    for (const [level, [steps, expected, momentum = 0]] of Object.entries(turns)) {
      const world = w.skirmish({ actors: [adaAs(calling, Number(level)), w.adversary("Raider", { hp: { max: 10 } })] });
      world.Scene[0].tokens.find(({ name }) => name === "Raider 1").y += 100;
      const { gm, player1 } = await tableWith(world);
      await w.startFight(gm);
      await send(gm, { type: "set", creature: BO, gauge: "stamina", value: 6 });
      await w.telegraph(gm, RAIDER_1, BO);
      await send(gm, { type: "set", creature: ADA, gauge: "momentum", value: momentum });
      await press(bar(player1), "Take turn as Ada");

      const slots = bar(player1).getByRole("group", { name: "Actions", exact: true }).getByRole("button");
      const offered = (await slots.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).join();
      expect(steps.filter(([name]) => !offeredBefore.includes(name))).not.toEqual([]);
      offeredBefore = offered;
      if (level === "9" && calling === "Chanter") {
        await player1.mouse.move(0, 0);
        await expectFinished(player1, "#wedgelight-turn-bar");
        for (const theme of ["light", "dark"] as const) {
          await setThemes(player1, theme);
          await screenshot(player1, `calling-level-9-${theme}`);
        }
      }

      for (const step of steps) await playStep(gm, player1, step);
      expect(await outcomeOn(gm), `level ${level}`).toMatchObject(expected);
    }
  },
);
