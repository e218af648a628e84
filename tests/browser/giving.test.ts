import { expect, test } from "vitest";
import { seededChance, STASH } from "../../src/rules/index.ts";
import { openTable, reload, reusedTable, settle } from "./support/index.ts";
import { NO_CANVAS } from "./support/sync.ts";
import * as world from "./support/wedgelight.ts";
import { press, sheetOf } from "./support/hero.ts";

const { ADA, BO, hero, idFor, item, seatDoes, send, skirmish, sword, tableOf, trySend } = world;

const rope = (quantity) => item("Rope", "goods", { quantity, description: "<p>Tarred.</p>" });
const letter = () => ({
  ...item("Letter", "goods", { description: "<p>Burn this.</p>" }),
  flags: { other: { seal: 7 } },
});
const party = () =>
  skirmish({
    actors: [
      hero("Ada", "player1", { coins: 9 }, [sword(), rope(4), letter()]),
      hero("Bo", "player2", { coins: 2 }, [rope(1), item("Flask", "consumable", { quantity: 1, refill: 2 })]),
    ],
  });
const give = (from, to, id, count = 1) => ({ type: "give", from, to, item: id, count });

/** What the server itself holds, so that no page's reading can hide a copy or a loss. */
function stored({ server }) {
  const { Actor, Setting } = server.snapshot();
  const setting = Setting.find(({ key }) => key === "wedgelight.stash");
  const { coins = 0, ...stashed } = (setting && JSON.parse(setting.value).value) ?? {};
  const heroes = Actor.filter(({ type }) => type === "hero").map((one) => [
    `Actor.${one._id}`,
    { coins: one.system.coins, items: one.items },
  ]);
  return Object.fromEntries([...heroes, [STASH, { coins, items: Object.values(stashed) }]]);
}

function census(table) {
  const totals = { coins: 0 };
  for (const { coins, items } of Object.values(stored(table))) {
    totals.coins += coins;
    for (const { name, system, flags } of items) {
      const key = [name, system.description, flags?.other?.seal].filter(Boolean).join(" ");
      totals[key] = (totals[key] ?? 0) + (system.quantity ?? 1);
    }
  }
  return totals;
}

const WHOLE = { coins: 11, Sword: 1, "Rope <p>Tarred.</p>": 5, "Letter <p>Burn this.</p> 7": 1, Flask: 1 };

test.each([13, 14])(
  "[B2] [G2] on Foundry %i, no run of clicks at once, cut writes, failed writes and undos copies or loses a thing",
  { timeout: 300_000 },
  async (generation) => {
    const table = await openTable({ generation, world: party(), clientSettings: NO_CANVAS });
    const { gm, player1, player2, server } = table;
    table.allowErrors(/The server refused this write/);
    const { roll } = seededChance(generation);
    const pick = (list) => list[roll(list.length) - 1];
    const fire = (page, method, ...given) =>
      page.evaluate(([name, args]) => globalThis[Symbol.for("wedgelight.seat")][name](...args), [method, given]);

    /** One that is possible as the server now stands. Undefined if none of these holders has anything. */
    function giftFrom(...holders) {
      const all = stored(table);
      const things = holders.flatMap((from) => [
        ...all[from].items.map(({ _id, type, system }) => [from, _id, type === "goods" ? (system.quantity ?? 1) : 1]),
        ...(all[from].coins > 0 ? [[from, undefined, all[from].coins]] : []),
      ]);
      if (things.length === 0) return undefined;
      const [from, id, most] = pick(things);
      return give(from, pick([ADA, BO, STASH].filter((to) => to !== from)), id, roll(most));
    }

    async function cutting(method, ...given) {
      const fault = server.faults[pick(["cutBeforeWrite", "cutAfterWrite"])]({ nth: 1 + roll(2) });
      let refusal;
      fire(gm, method, ...given).then(
        (answer) => (refusal = answer),
        () => null,
      );
      await expect.poll(() => fault.struck || refusal, { interval: 10 }).toBe(true);
      await reload(gm);
    }

    const answers = [];
    const steps = {
      async together() {
        const wanted = giftFrom(STASH);
        const gifts = [
          [player1, wanted ? { ...wanted, to: ADA } : giftFrom(ADA)],
          [player2, wanted ? { ...wanted, to: BO } : giftFrom(BO)],
          [gm, giftFrom(ADA, BO)],
        ].filter(([, gift]) => gift);
        answers.push(...(await Promise.all(gifts.map(([page, gift]) => fire(page, "send", gift, { quiet: true })))));
      },
      cut: () => cutting("send", giftFrom(ADA, BO, STASH)),
      async cutUndo() {
        await send(gm, giftFrom(ADA, BO, STASH));
        await cutting("undo");
      },
      async failing() {
        const documentName = pick(["Item", "Actor"]);
        for (const nth of [1, 2, 3]) server.faults.refuseWrite({ nth: 2 * nth, documentName });
        await trySend(gm, giftFrom(ADA, BO));
        server.faults.clear();
      },
      async rewind() {
        const log = (await world.seatValue(gm, "log")).filter(({ undone }) => !undone);
        if (log.length > 0) expect(await seatDoes(gm, "undoTo", pick(log.slice(-6)).id)).toBeNull();
        expect(census(table)).toEqual(WHOLE);
        for (let redos = roll(4); redos > 0 && (await world.seatValue(gm, "canRedo")); redos--)
          expect(await seatDoes(gm, "redo")).toBeNull();
      },
    };
    const round = ["together", "together", "together", "rewind", "failing", "together", "together"];
    for (const name of [...round, "cut", ...round, "cutUndo", ...round, "cut", "rewind"]) {
      await steps[name]();
      await settle(gm);
      expect(census(table), name).toEqual(WHOLE);
    }
    // Some clicks must have met, and most must have gone through.
    expect(answers.filter(Boolean).length).toBeGreaterThan(0);
    expect(answers.filter((answer) => answer && !/^(notHeld|tooFew)/.test(answer.key))).toEqual([]);
    expect(answers.filter((answer) => !answer).length).toBeGreaterThan(20);
    await world.expectAgreement(table.pages);
  },
);

const tableWith = reusedTable({ seats: ["gm", "player1"], clientSettings: NO_CANVAS });

test("[G2] [B2] an undo asks before it deletes what the receiver has typed, or returns a thing to a giver who is gone", async () => {
  const { gm, player1 } = await tableWith(party());
  const undoAsks = async (question) => {
    await gm.evaluate(() => void globalThis[Symbol.for("wedgelight.seat")].undo());
    await gm.getByText(question).waitFor();
    await gm.getByRole("button", { name: "Cancel" }).click();
    await settle(gm);
    expect((await world.creatureOn(gm, BO)).items).toHaveLength(3);
  };
  await send(player1, give(ADA, BO, idFor("Letter")));
  await gm.evaluate((id) => fromUuidSync(id).items.getName("Letter").update({ name: "Map" }), BO);
  await undoAsks("Bo has been changed by hand since then: Map.");
  await gm.evaluate((id) => fromUuidSync(id).delete(), ADA);
  await undoAsks("Something that changed hands has since been deleted");
});

test("[G6] [B1] [B5] a gift needs the GM's word only if it did before, and a player buys only what they may read", async () => {
  const { gm, player1 } = await tableWith(party());
  const drain = (name) =>
    item(name, "consumable", {
      ability: { targets: { who: "self" }, effects: [{ kind: "lose", pool: "fear", amount: name.length }] },
    });
  const add = async (page, data) => {
    await page.evaluate(
      ([id, made]) => fromUuidSync(id).createEmbeddedDocuments("Item", [made], { keepId: true }),
      [ADA, data],
    );
    await settle(page);
  };
  await add(gm, drain("Gift"));
  await add(player1, drain("Forgery"));
  for (const name of ["Gift", "Forgery"]) await send(player1, give(ADA, STASH, idFor(name)));
  for (const { id } of (await tableOf(gm)).stash.items) await send(player1, give(STASH, BO, id));
  const { items } = await world.creatureOn(gm, BO);
  const use = (name) => trySend(gm, { type: "use", hero: BO, ability: items.find((one) => one.name === name).id });
  expect([await use("Gift"), (await use("Forgery")).key]).toEqual([null, "awaitsApproval"]);

  const [relic] = await gm.evaluate(() => game.packs.get("wedgelight.treasure").index.map(({ uuid }) => uuid));
  const awarded = await gm.evaluate(
    async ([id, uuid]) => game.system.api.award({ to: fromUuidSync(id), coins: 5000, items: [await fromUuid(uuid)] }),
    [ADA, relic],
  );
  await settle(gm);
  expect([awarded, (await world.creatureOn(gm, ADA)).items.at(-1).kind]).toEqual([{ ok: true }, "relic"]);
  for (const ware of [relic, `${BO}.Item.${idFor("Flask")}`, "no such thing"])
    expect((await trySend(player1, { type: "purchase", hero: ADA, ware })).key).toBe("noSuchWare");
  expect((await world.creatureOn(gm, ADA)).coins).toBe(5009);
});

test("[B5] a reward's link puts its loot in the stash, and awards the party a level", async () => {
  const { gm, player1 } = await tableWith(party());
  await gm.evaluate((id) => {
    const { uuid } = game.packs.get("wedgelight.treasure").index.find(({ name }) => name === "Ebb Boots");
    return fromUuidSync(id).update({ "system.notes": `<p>@Reward[60 coins level ${uuid}]{Thanks}</p>` });
  }, ADA);
  const sheet = await sheetOf(gm, ADA);
  await press(sheet, "Story", "tab");
  await press(sheet, "Thanks");
  const reward = gm.locator("#wedgelight-scene-reward");
  await reward.getByText("Ebb Boots").waitFor();
  await press(reward, "Put it in the stash");
  await press(reward, "Award a level");
  await gm.locator("#wedgelight-party").getByText("Ebb Boots").waitFor();
  const { stash, creatures } = await tableOf(player1);
  expect([stash.coins, stash.items.length, creatures[ADA].awarded, creatures[BO].awarded]).toEqual([60, 1, 2, 2]);
});
