import type { Locator, Page } from "playwright";
import { button } from "./fight.ts";
import { openTab } from "./interface.ts";
import { type Cell, cellPoint } from "./map.ts";
import { settle } from "./table.ts";

export const libraryOn = (page: Page) => page.locator("#wedgelight-library");
export const builderOn = (page: Page) => libraryOn(page).getByRole("region", { name: "Encounter" });
export const readerOn = (page: Page) => libraryOn(page).getByRole("region", { name: "The chosen entry" });
const entriesOn = (page: Page) => libraryOn(page).getByRole("group", { name: "Entries" });
export const namesListed = (page: Page) => entriesOn(page).locator(".wl-name").allTextContents();
export const rowNamed = (page: Page, name: string) =>
  entriesOn(page)
    .getByRole("listitem")
    .filter({ has: page.getByText(name, { exact: true }) });

export async function untilListed(page: Page): Promise<Locator> {
  await entriesOn(page)
    .getByText(/^\d+ entr/)
    .waitFor();
  return libraryOn(page);
}

export async function openLibrary(page: Page): Promise<Locator> {
  await button(await openTab(page, "compendium"), "Library").click();
  return untilListed(page);
}

/** Drags to a space of the map, which the library may be covering. */
export async function dragThrough(source: Locator, cell: Cell): Promise<void> {
  const page = source.page();
  const { x, y } = await cellPoint(page, cell);
  await source.hover();
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 20, { steps: 2 });
  await page.waitForFunction(() => document.querySelector("#wedgelight-library").style.pointerEvents === "none");
  await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
  await settle(page);
}
