import type { Locator, Page } from "playwright";
import { expect } from "vitest";
import { settle } from "./table.ts";
import { creatureOn, seatDoes } from "./wedgelight.ts";

export async function sheetOf(page: Page, id: string): Promise<Locator> {
  await seatDoes(page, "openSheet", id);
  const { name } = await creatureOn(page, id);
  const sheet = page.locator(".application.sheet", { has: page.locator(".window-title", { hasText: name }) });
  await sheet.getByRole("tablist").waitFor();
  return sheet;
}

export const promptsOf = (page: Page): Locator => page.getByRole("region", { name: "Rolls and questions" });

export async function press(scope: Locator, name: string | RegExp, role: "button" | "tab" | "radio" = "button") {
  await scope.getByRole(role, { name, exact: true }).click();
  await settle(scope.page());
}

export const expectText = (scope: Locator, text: string) =>
  expect.poll(async () => (await scope.textContent())?.replace(/\s+/g, " "), { timeout: 10_000 }).toContain(text);
