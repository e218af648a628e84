import { dequal } from "dequal/lite";
import { Plates, type Surroundings } from "./labels.ts";
import type { Picture } from "./marks.ts";
import { drawArrow, drawHaven, drawRing, drawTrail, drawZone } from "./shapes.ts";
import { drawPatch } from "./terrain-shapes.ts";

const GROW_MS = 400;
/** Counted from the tokens' layer: the ground and the rings lie under the tokens and their bars, and the rest over them. */
const DEPTHS = { ground: -2, rings: -1, air: 1, plates: 2, blows: 3 };

export const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The picture on one drawing of one map. It paints when the picture changes, and while a new arrow grows. */
export class Overlay {
  readonly #plates = new Plates();
  readonly layers = {
    ground: new PIXI.Graphics(),
    rings: new PIXI.Graphics(),
    air: new PIXI.Graphics(),
    plates: this.#plates.view,
    blows: new PIXI.Container(),
  };
  #born = new Map<string, number>();
  #shown: { picture: Picture; space: number; dot: number; around: Surroundings } | undefined;
  #frame = 0;

  constructor(parent: PIXI.Container, tokensDepth: number) {
    parent.sortableChildren = true;
    for (const name of ["ground", "rings", "air", "plates", "blows"] as const) {
      const layer = { name: `wedgelight.${name}`, zIndex: tokensDepth + DEPTHS[name], eventMode: "none" };
      parent.addChild(Object.assign(this.layers[name], layer));
    }
  }

  show(picture: Picture, space: number, zoom: number, around: Surroundings): void {
    const [last, next] = [this.#shown, { picture, space, dot: 1 / zoom, around }];
    if (dequal(next, last)) return;
    const now = !last || isStill() ? -Infinity : performance.now();
    this.#born = new Map(picture.arrows.map(({ key }) => [key, this.#born.get(key) ?? now]));
    this.#shown = next;
    if (
      !dequal(
        [picture.terrain, picture.zones, picture.havens],
        [last?.picture.terrain, last?.picture.zones, last?.picture.havens],
      )
    ) {
      const pen = { ink: this.layers.ground.clear(), space, dot: next.dot };
      for (const patch of picture.terrain) drawPatch(pen, patch);
      for (const zone of picture.zones) drawZone(pen, zone);
      for (const haven of picture.havens) drawHaven(pen, haven);
    }
    this.#paint();
  }

  destroy(): void {
    cancelAnimationFrame(this.#frame);
    this.#plates.destroy();
    for (const layer of Object.values(this.layers)) if (!layer.destroyed) layer.destroy({ children: true });
  }

  #paint(): void {
    cancelAnimationFrame(this.#frame);
    if (!this.#shown) return;
    const { picture, space, dot, around } = this.#shown;
    const left = (key: string): number => Math.max(0, 1 - (performance.now() - (this.#born.get(key) ?? 0)) / GROW_MS);
    if (picture.arrows.some(({ key }) => left(key) > 0)) this.#frame = requestAnimationFrame(() => this.#paint());
    const air = { ink: this.layers.air.clear(), space, dot };
    const under = { ...air, ink: this.layers.rings.clear() };
    for (const trail of picture.trails) drawTrail(under, trail);
    const arcs = picture.arrows.flatMap((arrow) => drawArrow(air, arrow, 1 - 0.9 * left(arrow.key) ** 3));
    for (const ring of picture.rings) drawRing(ring.kind === "legal" || ring.kind === "chosen" ? air : under, ring);
    // In a drag it matters more that the labels stay by the token.
    const size = picture.zones.some(({ kind }) => kind === "free") ? 0.24 : 0.36;
    const ticks = picture.havens.map(({ at }) => ({ ...at, width: size, height: size }));
    this.#plates.show(picture, [...arcs, ...ticks], around, air);
  }
}
