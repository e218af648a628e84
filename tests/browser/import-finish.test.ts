import { expect, test } from "vitest";
import { HERON } from "../importer/support.ts";
import { expectFinished, swapThemes } from "./support/finish.ts";
import { IMPORTER, importOne, openImporter, paste } from "./support/importer.ts";
import { openTab, openTable, screenshot } from "./support/index.ts";
import { ADA, BO, send, skirmish, tableOf } from "./support/wedgelight.ts";

const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });

async function inBothThemes(page, name) {
  for (const theme of ["dark", "light"]) {
    await screenshot(page, `${name}-${theme}`);
    await swapThemes(page);
  }
}

const FEATURES = `Spear - Action: Mark a Stress to rear up and attack a PC within Close range. On a hit, deal 3d8+2 physical damage and they drop their oar.
Squall - Action: Each PC within Far range must mark a Stress. Whoever is in a boat is Soaked and takes 1d4 magic damage.
Storm Cry - Action: Each PC within Far range must either mark 2 Stress or lose a Hope.
Pawn - Action: The Heron pawns a shadow to the tide, which collects 2d6 magic damage in its own good time.`;

test("[F25] [F23] a GM finishes a feature from its marked words, rescales it, and plays what is left from its card", async () => {
  const { gm, player1 } = await openTable({
    world: skirmish(),
    seats: ["gm", "player1"],
    clientSettings: { "core.noCanvas": true },
  });
  const window = await openImporter(gm);
  await paste(window, HERON + FEATURES);

  const spear = window.locator("article", { hasText: "Spear" });
  await button(spear, /^deal 3d8\+2 physical damage: Effect 2: Damage/).waitFor();
  await spear.scrollIntoViewIfNeeded();
  await inBothThemes(gm, "import-marks");
  await expectFinished(gm, IMPORTER);
  await button(spear, /^deal 3d8/).click();
  const damage = spear.getByRole("group", { name: "Effect 2: Damage" });
  await expect.poll(() => damage.evaluate((card) => card.contains(document.activeElement))).toBe(true);
  const style = spear.getByLabel("Damage counts as");
  await style.scrollIntoViewIfNeeded();
  const [room, needed] = await style.evaluate((select) => {
    const { width } = select.getBoundingClientRect();
    const copy = select.cloneNode(true);
    copy.style.cssText = "position: absolute; width: max-content; max-width: none";
    select.after(copy);
    const natural = copy.getBoundingClientRect().width;
    copy.remove();
    return [width, natural];
  });
  expect(room).toBeGreaterThanOrEqual(needed);

  await button(spear, /drop their oar.*Left to you/).click();
  await gm.keyboard.press("Enter");
  await button(gm, "Weaken").click();
  await spear.getByLabel("Text to carry out by hand").fill("");
  await gm.keyboard.press("Tab");
  await spear.getByText("Automatic", { exact: true }).waitFor();
  await inBothThemes(gm, "import-editor");
  await button(spear, "Done").click();

  await window.getByText("Rescale to our numbers").click();
  await expect.poll(() => spear.textContent()).not.toContain("3d8+2");
  await importOne(window);
  const heron = await gm.evaluate(() => game.actors.getName("Grey Heron").toObject());
  const uuid = `Actor.${heron._id}`;
  const item = (name) => heron.items.find((each) => each.name === name);
  expect(heron.system.attack.damage).not.toBe("3d8+2");
  expect(item("Spear").system.ability.effects).toMatchObject([
    {},
    { amount: heron.system.attack.damage },
    { kind: "weaken" },
  ]);

  // With no map there is no token, and only a linked actor can act without one.
  await gm.evaluate(() => game.actors.getName("Grey Heron").update({ "prototypeToken.actorLink": true }));
  const use = (name) =>
    send(gm, { type: "act", adversary: uuid, choice: { ability: item(name)._id, targets: [ADA, BO] } });
  await use("Squall");
  const chat = await openTab(gm, "chat");
  const left = chat.getByRole("group", { name: "What is left to you" });
  await button(left, "Bo").click();
  await button(left, "Soaked").click();
  const soaked = async () =>
    Object.values((await tableOf(player1)).creatures).filter(({ conditions }) => conditions.includes("Soaked"));
  await expect.poll(async () => (await soaked()).map(({ name }) => name)).toEqual(["Ada"]);
  await inBothThemes(gm, "import-leftover");
  await expectFinished(gm, ".wl-chat-card");
  expect(await (await openTab(player1, "chat")).textContent()).not.toMatch(/boat|What is left/);
  await button(chat, "Undo").last().click();
  await expect.poll(soaked).toEqual([]);

  await use("Storm Cry");
  await button(player1, "You lose 1 Hope.").waitFor();
  await screenshot(player1, "choice");
  await button(player1, "You lose 1 Hope.").click();
  await expect.poll(async () => (await tableOf(gm)).flow.waits.length).toBe(1);
  // Nothing happens until everyone has chosen, and Bo's player is away.
  await button(gm, /marks? 2 Stress/).click();
  const tracks = async () => {
    const { creatures } = await tableOf(gm);
    return [ADA, BO].map((id) => ({ hope: creatures[id].hope.value, stress: creatures[id].stress.marked }));
  };
  await expect.poll(tracks).toEqual([
    { hope: 1, stress: 1 },
    { hope: 2, stress: 3 },
  ]);

  await send(gm, { type: "act", adversary: uuid, choice: { ability: item("Pawn")._id } });
  const on = chat
    .locator(".wl-chat-card", { hasText: "pawns a shadow" })
    .getByRole("group", { name: "On", exact: true });
  await expect
    .poll(() => on.getByRole("button", { pressed: false }).allTextContents())
    .toEqual(["Ada", "Bo", "Grey Heron"]);
});
