import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scenePlan, statOf } from "../../src/rules/index.ts";
import { beginScene } from "./support/hud.ts";
import { queueDice, reusedTable, settle } from "./support/index.ts";
import { heardOn, listen } from "./support/secrets.ts";
import { ROOT } from "./support/table.ts";
import * as w from "./support/wedgelight.ts";

const { ADA, BO, LASH, MAP, RAIDER_1, SWORD, idFor, send, skirmish, waitOf } = w;
const table = reusedTable({ seats: ["gm", "player1"], clientSettings: { "core.noCanvas": true } });
const lurker = () => w.token(w.adversary("Raider"), [8, 5], { name: "Lurker", hidden: true });

function examplesFrom(heading) {
  const page = readFileSync(`${ROOT}/docs/reference/api.md`, "utf8");
  return [...page.slice(page.indexOf(heading)).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
}

async function swing(gm, player1) {
  await queueDice(gm, [5, 5]);
  await send(player1, { type: "use", hero: ADA, ability: SWORD, targets: [RAIDER_1] });
  await send(player1, { type: "confirm", wait: await waitOf(gm, "powerRoll") });
}

const lastMessage = (page) =>
  page.evaluate(() => {
    const { content, speaker, flags } = game.messages.contents.at(-1).toObject();
    return { content, speaker, itemId: flags.wedgelight?.itemId };
  });

test("the hooks tell each page of Scenes, telegraphs, turns and abilities, and the documented examples run", async () => {
  const { gm, player1 } = await table(skirmish({ tokens: [lurker()] }));
  const examples = examplesFrom("### Actions");
  const logged = [];
  player1.on("console", (line) => line.type() === "log" && logged.push(line.text()));
  await player1.evaluate(`(() => { ${examples.join("\n")} })()`);
  await Promise.all([listen(gm), listen(player1)]);

  await beginScene(gm, { name: "The gate" }, { map: MAP });
  await send(gm, { type: "act", adversary: w.tokenId("Lurker"), choice: { ability: LASH, targets: [BO] } });
  await send(gm, { type: "act", adversary: RAIDER_1, choice: { ability: LASH, targets: [BO] } });
  await w.startFight(gm);
  await w.telegraph(gm);
  await send(player1, { type: "takeTurn", hero: ADA });
  await swing(gm, player1);
  await queueDice(gm, [1, 1], 20);
  await send(player1, { type: "endTurn", hero: ADA });
  await send(gm, { type: "endFight" }, { force: true });
  await beginScene(gm, { name: "The yard" }, { map: MAP });
  await send(gm, { type: "endScene" });

  const [ada, bo] = ["Ada", "Bo"].map((name) => ({ actor: name, token: name }));
  const raider = { actor: "Raider", token: "Raider 1" };
  const lash = { name: "Lash", targets: [{ ...bo, hit: true }] };
  expect((await heardOn(gm, "use")).slice(0, 2)).toEqual([
    { actor: "Raider", token: "Lurker", item: "Lash", ...lash },
    { ...raider, item: "Lash", ...lash },
  ]);
  expect(await heardOn(player1, "use")).toEqual([
    { ...raider, item: null, ...lash },
    { ...raider, item: null, name: "Gain advantage", targets: [{ ...raider, hit: true }] },
    { ...ada, item: "Sword", name: "Sword", targets: [{ ...raider, hit: true }] },
    { ...raider, item: null, name: "Axe", targets: [{ ...ada, hit: false }] },
  ]);
  expect(await heardOn(player1, "telegraph")).toEqual([{ ...raider, item: null, name: "Axe", targets: [ada] }]);
  expect(await heardOn(player1, "turn")).toEqual(["start", "end"].map((phase) => ({ ...ada, phase })));
  expect(await heardOn(player1, "scene")).toEqual(
    ["The gate", "The yard"].flatMap((name) => ["start", "end"].map((phase) => ({ name, map: "Field", phase }))),
  );
  expect(logged).toEqual(
    expect.arrayContaining([
      "The gate: start",
      "Raider 1 readies Axe against Ada.",
      "Ada's turn: start",
      "Sword hits Raider 1.",
    ]),
  );
});

test("[S9][T8] the documented macros begin a Scene, and apply and end an effect", async () => {
  const { gm, player1 } = await table(skirmish());
  const run = (page, code) => page.evaluate(`(async () => { ${code} })()`).finally(() => settle(page));
  const ada = () => w.creatureOn(player1, ADA);
  const [begin, apply, end] = examplesFrom("## `beginScene");
  const plan = scenePlan({ name: "The gate", aspects: ["Fog"] });
  await run(gm, `await game.scenes.active.update({ flags: { wedgelight: { plan: ${JSON.stringify(plan)} } } })`);
  await run(gm, begin);
  const begun = { name: "Ambush", aspects: ["Fog"], map: MAP, heroes: [ADA, BO] };
  expect((await w.tableOf(player1)).scene).toMatchObject(begun);

  for (const code of [apply, apply]) await run(gm, code);
  expect([statOf(await ada(), "evasion"), (await ada()).effects.map(({ rounds }) => rounds)]).toEqual([12, [3, 3]]);
  const reasons = await gm.evaluate(async () => {
    const { adjustPool, applyEffect, beginScene, dealDamage, endEffect, rollTrait } = game.system.api;
    const ada = game.actors.getName("Ada");
    const results = [
      await beginScene({ map: "Field" }),
      await applyEffect(ada, "Luck", { bonus: { luck: 1 } }),
      await applyEffect(ada, "Luck", { round: 2 }),
      await endEffect(ada, "Luck"),
      await beginScene({ map: game.scenes.getName("Feild") }),
      await beginScene("Ambush"),
      await dealDamage(ada, 3, { types: ["magic"] }),
      await rollTrait(ada, "agility", 12),
      await adjustPool("Fear", 2),
    ];
    return results.map(({ reason }) => reason);
  });
  const named = [
    "world's maps",
    "“bonus.luck”",
    "“round”",
    "“Luck”",
    "“map”",
    "“options”",
    "“types”",
    "“options”",
    "“pool”",
  ];
  expect(reasons).toEqual(named.map((part) => expect.stringContaining(part)));
  const hide = `game.system.api.applyEffect(game.actors.getName("Ada"), "Smoke", { condition: "hidden" })`;
  expect(await run(player1, `return ${hide}`)).toMatchObject({ ok: false });
  await run(player1, end);
  expect((await ada()).effects).toEqual([]);

  await run(gm, `await ${hide}`);
  expect((await ada()).effects).toMatchObject([{ status: "hidden", until: ["sceneEnds"] }]);
  await run(gm, `await game.system.api.beginScene({ map: null, heroes: [game.actors.getName("Bo")] })`);
  expect([(await w.tableOf(gm)).scene, (await ada()).effects]).toMatchObject([{ map: null, heroes: [BO] }, []]);
});

test("Babele is told where every text of the compendia is, and a translation changes nothing else", async () => {
  const { gm } = await table(skirmish());
  const { missed, changed, abilities, blank, tooLong, lengths } = await gm.evaluate(async () => {
    const [converters, mapping] = [{}, {}];
    Hooks.callAll("babele.init", {
      registerConverters: (given) => Object.assign(converters, given),
      registerMapping: (given) => Object.assign(mapping, given),
    });
    const { getProperty, setProperty } = foundry.utils;
    const mark = (text) => `«${text}`;
    /** Exports an entry, marks each text as a translator would, and applies that as Babele does. */
    function translate(kind, data) {
      for (const field of ["name", "prototypeToken.name", ...Object.values(mapping[kind])]) {
        const [path, convert] = [field.path ?? field, converters[field.converter]];
        const value = getProperty(data, path);
        const texts = convert && Object.keys(convert.extract(value) ?? {}).map((text) => [text, mark(text)]);
        if (value) setProperty(data, path, convert ? convert(value, Object.fromEntries(texts)) : mark(value));
      }
      for (const item of data.items ?? []) translate("Item", item);
      return data;
    }
    const entries = [];
    for (const pack of game.packs.filter(({ documentName }) => documentName in mapping))
      for (const entry of await pack.getDocuments()) entries.push([pack.documentName, entry.toObject()]);
    const [adventure] = await game.packs.get("wedgelight.adventure").getDocuments();
    for (const { name, tokens, flags } of adventure.toObject().scenes) entries.push(["Scene", { name, tokens, flags }]);

    const before = JSON.stringify(entries.map(([, data]) => data));
    const after = JSON.stringify(entries.map(([kind, data]) => translate(kind, data)));
    const convert = converters.wedgelightTexts;
    const burn = { manual: "Ash falls.", effects: ["Burning", "hidden"].map((name) => ({ kind: "condition", name })) };
    return {
      // Prose has a capital, and ids, paths and the rules' words do not begin with one before a space or the end.
      missed: after.match(/[:,[]"(<p>|[A-Z][a-z]+[ "])[^"]{0,30}/g),
      changed: after.replaceAll("«", "") !== before,
      abilities: convert(burn, { Burning: "En feu", hidden: "caché" }),
      blank: convert.extract(burn),
      tooLong: convert(burn, { Burning: "x".repeat(201), "Ash falls.": " " }),
      lengths: convert(
        ["tell", "cue", "heroTries", "edgeIf", "maybe"].map((kind) => ({ kind, text: "Ash" })),
        { Ash: "x".repeat(201) },
      ).map(({ text }) => text.length),
    };
  });
  const burn = (name) => ({
    manual: "Ash falls.",
    effects: [name, "hidden"].map((name) => ({ kind: "condition", name })),
  });
  expect([missed, changed]).toEqual([null, false]);
  expect(blank).toEqual({ "Ash falls.": "Ash falls.", Burning: "Burning" });
  expect([abilities, tooLong]).toEqual([burn("En feu"), burn("Burning")]);
  expect(lengths).toEqual([201, 3, 3, 3, 3]);
});

test("a card's message holds a summary, and the item and token that animation modules look for", async () => {
  const ada = w.hero("Ada", "player1", {}, [{ ...w.sword(), name: "<b>[[1d6]]" }]);
  const { gm, player1 } = await table(skirmish({ actors: [ada], tokens: [lurker()] }));
  await swing(gm, player1);
  const { content, ...source } = await lastMessage(player1);
  expect(source).toEqual({
    speaker: { alias: "Ada", actor: idFor("Ada"), token: idFor("Ada"), scene: MAP },
    itemId: SWORD,
  });
  expect(content).toMatch(/^<p>&lt;b&gt;&#91;&#91;1d6]]<\/p>\n.*<p>Raider 1 takes \d+ damage and marks \d HP\.<\/p>/s);

  await send(gm, { type: "act", adversary: w.tokenId("Lurker"), choice: { ability: LASH, targets: [BO] } });
  expect(await lastMessage(player1)).toEqual({
    content: "<p>Something unseen</p>\n<p>Bo is now Vulnerable.</p>",
    speaker: { alias: expect.not.stringContaining("Lurker"), actor: null, token: null, scene: null },
  });
});

test("tokens pasted together each get a number of their own", async () => {
  const { gm } = await table(skirmish());
  const names = await gm.evaluate(async () => {
    const copied = game.scenes.active.tokens.getName("Raider 1").toObject();
    const pasted = await game.scenes.active.createEmbeddedDocuments("Token", [copied, copied, copied]);
    return pasted.map(({ name }) => name);
  });
  await settle(gm);
  expect(names).toEqual(["Raider 4", "Raider 5", "Raider 6"]);
});
