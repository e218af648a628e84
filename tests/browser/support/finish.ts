import type { Locator, Page } from "playwright";
import { expect } from "vitest";
import { accessibilityProblems } from "./interface.ts";

/** Checks of a window's finish: what it clips, how it reads in each theme, and where the keyboard's focus is. */

export const LONG_WORD = "Ofthesevendrownedbellsandwardenoftheouterlightandallitslittleislands";

/** Whatever of ours spills out of a button, or is cut off at the side with no ellipsis to say so. */
export const overflowing = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    [...document.querySelectorAll(".wedgelight :not(input, select, svg, svg *, .wl-unseen)")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 1)
      .filter((element) => {
        const { overflowX, textOverflow } = getComputedStyle(element);
        return element.matches(".wl-button") || (overflowX !== "visible" && textOverflow !== "ellipsis");
      })
      .map((element) => `${element.className}: ${element.textContent.trim().slice(0, 40)}`),
  );

/** Foundry changes theme by these classes alone. Its own setting would also draw the whole interface again. */
export const swapThemes = (page: Page) =>
  page.evaluate(() => {
    for (const { classList } of document.querySelectorAll(".theme-light, .theme-dark:not(.wedgelight *, .wl-tip)")) {
      for (const name of ["theme-light", "theme-dark"]) classList.toggle(name);
    }
  });

/** A theme changes only colours, so contrast is all that axe is asked about in the second. */
export async function expectFinished(page: Page, selector: string): Promise<void> {
  expect(await accessibilityProblems(page, selector), selector).toEqual([]);
  expect(await overflowing(page)).toEqual([]);
  await swapThemes(page);
  expect(await accessibilityProblems(page, selector, ["color-contrast"]), `${selector}, in the other theme`).toEqual(
    [],
  );
  await swapThemes(page);
}

export async function expectApart(...panels: Locator[]): Promise<void> {
  const [one, ...others] = await Promise.all(panels.map((panel) => panel.boundingBox()));
  for (const other of others) {
    const apart = (start: "x" | "y", size: "width" | "height") =>
      one[start] + one[size] <= other[start] || other[start] + other[size] <= one[start];
    expect(apart("x", "width") || apart("y", "height"), JSON.stringify([one, other])).toBe(true);
  }
}

/** The name of what has the keyboard's focus, provided that it shows a ring. */
export const focusOn = (page: Page): Promise<string | null> =>
  page.evaluate(() => {
    const focused = document.activeElement;
    if (focused === document.body || getComputedStyle(focused).outlineStyle === "none") return null;
    const words = focused.cloneNode(true) as Element;
    for (const part of words.querySelectorAll("[aria-hidden=true], [aria-label]"))
      part.replaceWith(part.ariaLabel ?? "");
    return (focused.ariaLabel ?? words.textContent).replace(/\s+/g, " ").trim();
  });

/** Presses a key, and expects the focus to come to something whose name begins so. */
export async function keyTo(page: Page, key: string, name: string): Promise<void> {
  await page.keyboard.press(key);
  await expectFocus(page, name);
}

export const expectFocus = (page: Page, name: string) =>
  expect.poll(async () => (await focusOn(page))?.slice(0, name.length)).toBe(name);

/** Presses Tab, or another key, until the focus is on that. */
export async function tabTo(page: Page, name: string, key = "Tab"): Promise<void> {
  const passed = [];
  while (!passed.at(-1)?.startsWith(name)) {
    expect(passed.length, passed.join(" > ")).toBeLessThan(50);
    await page.keyboard.press(key);
    passed.push(await focusOn(page));
  }
}
