import * as PIXI from "pixi.js-legacy";

const POLL_MS = 120;
/** Nobody looks at a test's page, so its map is painted only when the test calls `render`. */
const UNWATCHED = localStorage.getItem("practice.unwatched") === "true";

/** Not a weighted sum, in which like changes to neighbouring tokens can cancel out. */
function mix(hash: number, part: number): number {
  const spread = Math.imul(hash ^ part, 0x9e3779b1);
  return spread ^ (spread >>> 15);
}

/** A number that changes whenever anything that would be drawn does. */
function signature(node: PIXI.DisplayObject): number {
  if (!node.visible || !node.renderable) return 1;
  const parts = [node.x, node.y, node.scale.x, node.scale.y, node.pivot.x, node.pivot.y, node.rotation, node.alpha];
  if (node instanceof PIXI.Graphics) parts.push(Number(Reflect.get(node.geometry, "dirty")), node.geometry.id);
  if (node instanceof PIXI.Text) parts.push(Number(node.dirty), node.style.styleID);
  if (node instanceof PIXI.Sprite) parts.push(node.texture.baseTexture.uid, node.texture.baseTexture.dirtyId);
  const own = parts.map((part) => Math.round(part * 1000)).reduce(mix, 7);
  return node instanceof PIXI.Container ? node.children.map(signature).reduce(mix, own) : own;
}

/** `canvas.app`. It paints with the 2D canvas, and only when the stage has changed, so an idle table is free. */
export class MapRenderer {
  readonly stage = new PIXI.Container();
  /** Runs only while a system has a listener on it. */
  readonly ticker = Object.assign(new PIXI.Ticker(), { autoStart: true, maxFPS: 15 });
  readonly renderer: PIXI.CanvasRenderer;
  readonly view: HTMLCanvasElement;
  #painted = 0;
  #requested = false;

  constructor(view: HTMLCanvasElement) {
    PIXI.Ticker.system.autoStart = false;
    this.view = view;
    const size = { width: innerWidth, height: innerHeight, resolution: devicePixelRatio, autoDensity: true };
    this.renderer = new PIXI.CanvasRenderer({ view, ...size, backgroundColor: 0x14161b });
    this.stage.sortableChildren = true;
    // A system changes its own graphics without telling anyone.
    if (!UNWATCHED) setInterval(() => document.hidden || this.render(), POLL_MS);
  }

  resize(): void {
    this.renderer.resize(innerWidth, innerHeight);
    this.#painted = 0;
    this.requestRender();
  }

  requestRender(): void {
    if (this.#requested || UNWATCHED) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      this.render();
    });
  }

  render(): void {
    if (this.view.hidden || signature(this.stage) === this.#painted) return;
    this.renderer.render(this.stage);
    this.#painted = signature(this.stage);
  }
}
