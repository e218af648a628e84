import type { Locator, Page } from "playwright";
import { entry, openTab } from "./interface.ts";
import { settle } from "./table.ts";

export async function click(subject: Locator, name: string, role: "button" | "tab" | "radio" | "switch" = "button") {
  await subject.getByRole(role, { name, exact: true }).click();
  await settle(subject.page());
}

export async function type(subject: Locator, label: string, text: string): Promise<void> {
  const field = subject.getByLabel(label, { exact: true }).and(subject.page().locator("input, textarea"));
  await field.fill(text);
  await field.blur();
  await settle(subject.page());
}

export async function choose(subject: Locator, label: string, option: string): Promise<void> {
  await subject.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  await settle(subject.page());
}

/** The sheet of a document, once something has opened it. */
export async function sheetOf(page: Page, uuid: string): Promise<Locator> {
  const sheet = page.locator(`[id="${await page.evaluate((wanted) => fromUuidSync(wanted).sheet.id, uuid)}"]`);
  await sheet.waitFor();
  await settle(page);
  return sheet;
}

export async function openFromSidebar(page: Page, tab: "actors" | "items", name: string): Promise<Locator> {
  const row = await entry(await openTab(page, tab), name);
  await row.getByText(name, { exact: true }).click();
  return sheetOf(page, `${tab === "actors" ? "Actor" : "Item"}.${await row.getAttribute("data-entry-id")}`);
}

/** A document's stored `system`, as this page has it. */
export const storedSystem = (page: Page, uuid: string) =>
  page.evaluate((wanted) => fromUuidSync(wanted).toObject().system, uuid);
