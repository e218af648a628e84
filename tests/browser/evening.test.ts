import type { Locator, Page } from "playwright";
import { expect, test } from "vitest";
import { blankHero, type Hero } from "../../src/rules/index.ts";
import { partyOf } from "../../tools/balance/tiers.ts";
import { untilTable } from "./support/automatic.ts";
import { bar, button, press, showTracker, textOf, tracker } from "./support/fight.ts";
import { expectFinished } from "./support/finish.ts";
import { banner, fromSceneMenu, hud } from "./support/hud.ts";
import {
  chooseFromMenu,
  closeWindow,
  entry,
  openTab,
  openTable,
  queueDice,
  screenshot,
  settle,
} from "./support/index.ts";
import { builderOn, libraryOn, namesListed, openLibrary } from "./support/library.ts";
import { choose } from "./support/sheets.ts";
import { send, settings, tableOf } from "./support/wedgelight.ts";

const PATIENCE = { timeout: 400_000 };
/** With a list's choice counted as two, and a drag as one. */
const MOST_CLICKS = 90;

const actorOf = (hero: Hero) => ({
  name: hero.name,
  type: "hero",
  system: Object.fromEntries(Object.keys(blankHero()).map((field) => [field, hero[field]])),
  items: hero.items.map(({ kind, id, name, img, ...system }) => ({ name, type: kind, system })),
});

/** Runs on the page. */
function countInput(): void {
  globalThis.input = { clicks: 0, typed: "" };
  addEventListener("pointerdown", () => input.clicks++, true);
  addEventListener(
    "input",
    ({ target }) => (target.matches("select") ? (input.clicks += 2) : (input.typed += target.value)),
    true,
  );
}

const mapRow = async (gm: Page, name: string) => entry(await openTab(gm, "scenes"), name);

async function newMap(gm: Page, name: string): Promise<void> {
  await button(await openTab(gm, "scenes"), "Create Scene").click();
  const dialog = gm.locator("dialog");
  await dialog.getByRole("textbox").fill(name);
  await press(dialog, "Create Scene");
  await closeWindow(gm.locator(".application.sheet"));
  await chooseFromMenu(await mapRow(gm, name), "View");
  await gm.waitForFunction((wanted) => canvas.ready && canvas.scene.name === wanted, name);
}

async function bringParty(gm: Page, party: Hero[]): Promise<void> {
  const actors = await openTab(gm, "actors");
  for (const [at, { name }] of party.entries())
    await (await entry(actors, name)).dragTo(gm.locator("#board"), { targetPosition: { x: 540, y: 330 + 30 * at } });
  await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.size)).toBe(party.length);
}

async function addFirst(library: Locator, filter: Record<string, string>): Promise<void> {
  for (const [facet, value] of Object.entries(filter)) await choose(library, facet, value);
  await press(library, `Add to encounter: ${(await namesListed(library.page()))[0]}`);
}

async function placeAndClose(gm: Page): Promise<void> {
  await press(builderOn(gm), "Save");
  await press(builderOn(gm), "Place on the map");
  await button(builderOn(gm), "Undo placing").waitFor();
  await press(builderOn(gm), "New");
  await closeWindow(libraryOn(gm));
}

async function begin(gm: Page, map: string): Promise<void> {
  await chooseFromMenu(await mapRow(gm, map), "Activate");
  await press(gm.locator("#wedgelight-scene-arrive"), "Begin the Scene");
  await untilTable(gm, ({ scene }) => scene?.environment);
  for (const notice of await button(banner(gm), "Got it").all()) await notice.click();
}

test(
  "[G8] [S9] in an empty world a GM prepares a talk, a Fair fight and a boss for level 5 with no number typed, and they play",
  PATIENCE,
  async () => {
    const party = partyOf(5);
    const { gm } = await openTable({ world: { Setting: settings({ pace: 0 }) }, seats: ["gm"], theme: "light" });
    await gm.evaluate((heroes) => Actor.createDocuments(heroes), party.map(actorOf));
    await gm.evaluate(countInput);

    await newMap(gm, "Talk");
    await addFirst(await openLibrary(gm), { Kind: "Adversary", Tier: "Tier 3", Role: "Social" });
    await choose(libraryOn(gm), "Role", "Any");
    await addFirst(libraryOn(gm), { Kind: "Environment" });
    await placeAndClose(gm);
    await fromSceneMenu(gm, "Ready Scenes…");
    await press(gm.getByRole("listitem").filter({ hasText: "Negotiation" }), "Put on this map");
    await press(gm.locator("[id^=wedgelight-scene-prepare]"), "Done");

    await newMap(gm, "Fight");
    await bringParty(gm, party);
    await addFirst(await openLibrary(gm), {});
    await choose(libraryOn(gm), "Kind", "Adversary");
    const started = performance.now();
    await press(builderOn(gm), "Fill to Fair");
    await builderOn(gm)
      .getByText(/^Simulated \d+ fights/)
      .waitFor(PATIENCE);
    const filling = (performance.now() - started) / 1000;
    expect(await textOf(builderOn(gm).getByRole("group", { name: "Verdict" }))).toBe("Fair");
    expect(await builderOn(gm).locator("output").count()).toBeGreaterThanOrEqual(3);
    const counts = await builderOn(gm)
      .getByRole("listitem")
      .filter({ hasNotText: "Minion" })
      .locator("output")
      .allTextContents();
    expect(
      counts.reduce((sum, count) => sum + Number(count), 0),
      "few enough to run",
    ).toBeLessThanOrEqual(7);
    await expectFinished(gm, "#wedgelight-library");
    await screenshot(gm, "library-filled-light");
    await placeAndClose(gm);
    await screenshot(gm, "library-formation");

    await newMap(gm, "Boss");
    await bringParty(gm, party);
    await addFirst(await openLibrary(gm), { Role: "Boss" });
    await addFirst(libraryOn(gm), { Kind: "Environment" });
    await placeAndClose(gm);

    const { clicks, typed } = await gm.evaluate(() => input);
    console.log(`Three Scenes took ${clicks} clicks. Filling took ${filling.toFixed(0)} s.`);
    expect(typed).toBe("TalkFightBoss");
    expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);

    await begin(gm, "Talk");
    const progress = async () => (await tableOf(gm)).world.countdowns.map(({ left }) => left).join();
    const before = await progress();
    await press(hud(gm), "Call for a roll");
    for (const name of ["Presence", "Call for the roll"]) await press(gm.locator("#wedgelight-scene-call"), name);
    await queueDice(gm, [12, 11], 12);
    await hud(gm)
      .getByRole("button", { name: /Presence/ })
      .first()
      .click();
    await expect.poll(progress).not.toBe(before);

    // The table plays both sides of each fight until the heroes have had two turns and have drawn blood.
    for (const hero of (await tableOf(gm)).world.party)
      await send(gm, { type: "handOver", hero, handed: true, asks: false });
    for (const map of ["Fight", "Boss"]) {
      await begin(gm, map);
      // Automatic ends with each fight.
      await send(gm, { type: "setControl", mode: "automatic" });
      await showTracker(gm);
      await press(tracker(gm), "Start the fight");
      const stateOfPlay = async () => {
        const { fight, creatures } = await tableOf(gm);
        const isHurt = (id) => creatures[id].kind === "adversary" && creatures[id].hp.marked > 0;
        return fight?.turnCount > 2 && fight.members.some(isHurt) ? "under way" : textOf(bar(gm));
      };
      await expect.poll(stateOfPlay, { timeout: 90_000, interval: 1000, message: map }).toBe("under way");
      const { fight, creatures } = await tableOf(gm);
      const foes = fight.members
        .map((id) => creatures[id])
        .filter(({ kind, friendly }) => kind === "adversary" && !friendly);
      expect(foes.some(({ boss }) => boss)).toBe(map === "Boss");
      await send(gm, { type: "endFight" }, { force: true });
      await settle(gm);
    }
  },
);
