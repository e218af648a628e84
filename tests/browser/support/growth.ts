import type { Locator, Page } from "playwright";
import { expectFinished, swapThemes } from "./finish.ts";
import { press } from "./hero.ts";
import { screenshot } from "./interface.ts";

const GUIDE = ".application:is([id^=wedgelight-making], [id^=wedgelight-level])";
export const guideOn = (page: Page): Locator => page.locator(GUIDE);
export const previewIn = (guide: Locator): Locator =>
  guide.getByRole("group", { name: "Your hero, with these choices" });

/** A card's name is all of its words. */
export const cardIn = (guide: Locator, name: string): Locator =>
  guide.getByRole("button", { name: new RegExp(`^${name}`) });

/** Takes what is chosen at each step that is left. */
export async function finishGuide(guide: Locator): Promise<void> {
  const next = guide.getByRole("button", { name: "Next", exact: true });
  await guide.locator("footer").waitFor();
  while (await next.count()) await next.click();
  await press(guide, /^(Finish|Reach level \d+)$/);
}

export async function takeBack(sheet: Locator, level: number): Promise<void> {
  await press(sheet, `Level ${level}`);
  await press(sheet, `Take back level ${level}`);
  await press(sheet.getByRole("dialog", { name: /^This removes/ }), `Take back level ${level}`);
}

export async function picture(page: Page, name: string): Promise<void> {
  if (!process.env.WEDGELIGHT_SCREENSHOTS) return;
  await page.mouse.move(0, 0);
  await screenshot(page, name);
  await swapThemes(page);
  await screenshot(page, `${name}-other-theme`);
  await swapThemes(page);
}

export async function inspect(page: Page, name: string, selector = GUIDE): Promise<void> {
  await picture(page, name);
  await expectFinished(page, selector);
}
