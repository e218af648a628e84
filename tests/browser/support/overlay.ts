import type { Page } from "playwright";

/** What the system has drawn on a page's map, read from the stage itself. */

/** The words of each label, with its lines joined by a bar. */
export const labelsOn = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    (canvas.interface.getChildByName("wedgelight.plates")?.children ?? []).map((plate) =>
      plate.children.flatMap(({ text }) => text ?? []).join(" | "),
    ),
  );

/** The box of what is on the `ground` (zones and rings) or in the `air` (arrows), in spaces from the scene's corner. */
export const extentOf = (page: Page, layer: "ground" | "air"): Promise<number[] | null> =>
  page.evaluate((name) => {
    const drawn = canvas.interface.getChildByName(`wedgelight.${name}`);
    if (!drawn?.geometry.graphicsData.length) return null;
    const { left, top, right, bottom } = drawn.getLocalBounds();
    const { sceneX, sceneY } = canvas.dimensions;
    const box = [left - sceneX, top - sceneY, right - sceneX, bottom - sceneY];
    return box.map((pixels) => Math.round(pixels / canvas.grid.size) + 0);
  }, layer);

/** The space of a square grid that a token's stored corner is in. */
export const cellOf = (page: Page, name: string): Promise<number[]> =>
  page.evaluate((wanted) => {
    const { _source, parent } = game.scenes.active.tokens.find((token) => token.name === wanted);
    const { sceneX, sceneY } = parent.dimensions;
    return [(_source.x - sceneX) / parent.grid.size, (_source.y - sceneY) / parent.grid.size];
  }, name);
