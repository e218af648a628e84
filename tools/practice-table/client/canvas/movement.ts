import { track } from "../ui/activity.ts";
import { clamp } from "../ui/dom.ts";
import { core } from "../ui/host.ts";
import { canvas } from "./canvas.ts";
import { newToken } from "./token-layer.ts";
import type { Token } from "./token.ts";
import type { Point } from "./walls.ts";

/** Where a token's top left corner lands when it is let go at `corner`. */
export function snapped(token: core.TokenDocument, corner: Point, free = false): Point {
  const { grid, dimensions } = canvas;
  if (!grid || !dimensions) return corner;
  const { width, height } = token.getSize();
  let { x, y } = corner;
  if (!free && grid.type === 1) [x, y] = [Math.round(x / grid.size) * grid.size, Math.round(y / grid.size) * grid.size];
  if (!free && grid.type > 1) {
    const centre = grid.getCenterPoint({ x: x + width / 2, y: y + height / 2 });
    [x, y] = [centre.x - width / 2, centre.y - height / 2];
  }
  return {
    x: Math.round(clamp(x, 0, dimensions.width - width)),
    y: Math.round(clamp(y, 0, dimensions.height - height)),
  };
}

export function restingAt({ document: { _source } }: Token): Point {
  return { x: Number(_source.x), y: Number(_source.y) };
}

/** Moves a token in a straight line as far as the walls allow. */
export async function moveToken(token: Token, to: Point, method: "dragging" | "keyboard"): Promise<void> {
  const from = restingAt(token);
  const centreOf = ({ x, y }: Point): Point => ({ x: x + token.w / 2, y: y + token.h / 2 });
  const blocked = (corner: Point): boolean =>
    Boolean(token.checkCollision(centreOf(corner), { origin: centreOf(from) }));
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 10);
  let end = to;
  for (let step = steps - 1; step >= 0 && blocked(end); step--) {
    const along = step / steps;
    const back = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
    end = step === 0 ? from : snapped(token.document, back);
  }
  if (end.x !== from.x || end.y !== from.y) await track(token.document.move({ ...end }, { method }));
}

/** A drag of the controlled tokens. Each has a preview, whose document is a copy that follows the pointer. */
export class TokenDrag {
  readonly #start: Point;
  readonly #pairs: { token: Token; preview: Token }[];

  constructor(tokens: Token[], start: Point) {
    this.#start = start;
    this.#pairs = tokens.map((token) => {
      const { parent } = token.document;
      const preview = newToken(new core.CONFIG.Token.documentClass(token.document.toObject(), { parent }));
      preview._original = token;
      token._preview = preview;
      canvas.tokens?.preview.addChild(preview);
      void preview.draw();
      token.renderFlags.set({ refreshState: true });
      return { token, preview };
    });
  }

  moveTo(pointer: Point, free: boolean): void {
    for (const { token, preview } of this.#pairs.filter((pair) => !pair.token.destroyed)) {
      const { x, y } = restingAt(token);
      const to = snapped(token.document, { x: x + pointer.x - this.#start.x, y: y + pointer.y - this.#start.y }, free);
      if (to.x === preview.document.x && to.y === preview.document.y) continue;
      // Only the copy's prepared position moves; its source stays where the drag began.
      for (const axis of ["x", "y"] as const) Object.defineProperty(preview.document, axis, { value: to[axis] });
      preview.renderFlags.set({ refreshPosition: true });
    }
  }

  async drop(): Promise<void> {
    const moves = this.#pairs.map(({ token, preview: { document } }) => ({
      token,
      to: { x: document.x, y: document.y },
    }));
    this.cancel();
    await Promise.all(moves.map(({ token, to }) => token.destroyed || moveToken(token, to, "dragging")));
  }

  cancel(): void {
    for (const { token, preview } of this.#pairs) {
      token._preview = null;
      preview.destroy();
      token.renderFlags.set({ refreshState: true });
    }
  }
}
