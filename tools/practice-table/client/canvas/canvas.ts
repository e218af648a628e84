import * as PIXI from "pixi.js-legacy";
import { Queue } from "../ui/activity.ts";
import { clamp, find } from "../ui/dom.ts";
import { core, generation } from "../ui/host.ts";
import { Grid } from "./grid.ts";
import { MapRenderer } from "./renderer.ts";
import { drawScenery } from "./scenery.ts";
import { label } from "./textures.ts";
import { clearChildren } from "./token-art.ts";
import { TokenLayer } from "./token-layer.ts";
import type { Point } from "./walls.ts";

type View = Point & { scale: number };

/** What the sidebar, the navigation and the hotbar cover, in pixels. */
const COVERED = { left: 16, right: 372, top: 48, bottom: 68 };
const FLASH_MS = 900;

function flash(parent: PIXI.Container | undefined, mark: PIXI.DisplayObject): void {
  parent?.addChild(mark);
  setTimeout(() => mark.destroyed || mark.destroy(), FLASH_MS);
}

class InterfaceGroup extends PIXI.Container {
  async createScrollingText({ x, y }: Point, content: string, { fontSize = 28, fill = 0xffffff } = {}): Promise<void> {
    const text = Object.assign(label(content, fontSize), { x, y });
    text.style.fill = fill;
    text.anchor.set(0.5, 1);
    flash(this, text);
  }
}

/** The global `canvas`. With the map disabled in the settings it has no stage and no layers at all. */
export class Canvas {
  ready = false;
  scene: core.Scene | null = null;
  app: MapRenderer | undefined = undefined;
  interface: InterfaceGroup | undefined = undefined;
  tokens: TokenLayer | undefined = undefined;
  readonly mousePosition = new PIXI.Point();
  readonly #queue = new Queue();
  readonly #views = new Map<string | null, View>();
  #scenery: PIXI.Sprite | undefined;

  get initialized(): boolean {
    return Boolean(this.app);
  }
  get id(): string | null {
    return this.scene?.id ?? null;
  }
  get stage(): PIXI.Container | undefined {
    return this.app?.stage;
  }
  get grid(): Grid | null {
    return this.scene?.grid instanceof Grid ? this.scene.grid : null;
  }
  get dimensions(): core.Scene["dimensions"] | null {
    return this.scene?.dimensions ?? null;
  }

  initialize(view: HTMLCanvasElement): void {
    this.app = new MapRenderer(view);
    this.interface = this.app.stage.addChild(Object.assign(new InterfaceGroup(), { sortableChildren: true }));
    this.tokens = this.interface.addChild(new TokenLayer());
    addEventListener("resize", () => {
      this.app?.resize();
      if (this.ready) this.pan();
    });
  }

  draw(scene: core.Scene | null = this.scene): Promise<void> {
    return this.#queue.add(async () => {
      const { app, tokens } = this;
      if (!app || !tokens) return;
      if (this.scene) this.#tearDown(tokens);
      this.scene = scene;
      app.view.hidden = !scene;
      if (!scene) return;
      core.Hooks.callAll("canvasInit", this);
      this.#scenery = app.stage.addChildAt(await drawScenery(scene, levelOf(scene)), 0);
      this.pan(this.#views.get(scene.id) ?? wholeOf(scene));
      await Promise.all(scene.tokens.filter(isInView).map((token) => tokens.addToken(token)));
      this.ready = true;
      if (!core.game.user.isGM) tokens.ownedTokens[0]?.control();
      core.Hooks.callAll("canvasReady", this);
    });
  }

  /** Destroys whatever a system added to the interface group, so a reference kept to it goes stale. */
  #tearDown(tokens: TokenLayer): void {
    this.ready = false;
    core.Hooks.callAll("canvasTearDown", this);
    for (const token of tokens.placeables) tokens.removeToken(token);
    this.#scenery?.destroy(true);
    this.#scenery = undefined;
    if (!this.interface) return;
    this.interface.removeChild(tokens);
    clearChildren(this.interface);
    this.interface.addChild(tokens);
  }

  /** Puts a point of the map at the centre of the window. */
  pan({ x, y, scale }: Partial<View> = {}): void {
    const { stage, scene } = this;
    if (!stage || !scene) return;
    const view = {
      x: clamp(x ?? stage.pivot.x, 0, scene.dimensions.width * 1.5),
      y: clamp(y ?? stage.pivot.y, 0, scene.dimensions.height * 1.5),
      scale: clamp(scale ?? stage.scale.x, 0.1, 3),
    };
    stage.setTransform(innerWidth / 2, innerHeight / 2, view.scale, view.scale, 0, 0, 0, view.x, view.y);
    this.#views.set(scene.id, view);
    this.app?.requestRender();
    core.Hooks.callAll("canvasPan", this, view);
  }

  async animatePan(view: Partial<View> = {}): Promise<boolean> {
    this.pan(view);
    return true;
  }

  /** Marks a point for a moment, on this page only. */
  async ping({ x, y }: Point): Promise<boolean> {
    flash(this.interface, new PIXI.Graphics().lineStyle(6, 0xffc857).drawCircle(x, y, 40).drawCircle(x, y, 70));
    return true;
  }

  clientCoordinatesFromCanvas(point: Point): Point {
    const { x, y } = this.stage?.toGlobal(point) ?? point;
    return { x, y };
  }

  canvasCoordinatesFromClient(point: Point): Point {
    const { x, y } = this.stage?.toLocal(point) ?? point;
    return { x, y };
  }
}

/** On generation 14, a token that names no level of its scene is not drawn. */
export function isInView(token: core.TokenDocument): boolean {
  if (token.parent !== canvas.scene) return false;
  const level = levelOf(canvas.scene);
  return !level || token._source.level === level.id;
}

/** The table shows only a scene's first level. Generation 13 has none. */
export function levelOf(scene: core.Scene | null): core.Level | null {
  if (generation < 14 || !scene) return null;
  return scene.levels.get(String(scene._source.initialLevel)) ?? scene.levels.contents[0] ?? null;
}

function wholeOf({ dimensions: { sceneX, sceneY, sceneWidth, sceneHeight } }: core.Scene): View {
  const { left, right, top, bottom } = COVERED;
  const scale = Math.min((innerWidth - left - right) / sceneWidth, (innerHeight - top - bottom) / sceneHeight, 1.5);
  const x = sceneX + sceneWidth / 2 + (right - left) / 2 / scale;
  return { x, y: sceneY + sceneHeight / 2 + (bottom - top) / 2 / scale, scale };
}

export function board(): HTMLCanvasElement {
  const element = find("#board");
  if (!(element instanceof HTMLCanvasElement)) throw new Error("#board is not a canvas.");
  return element;
}

export const canvas = new Canvas();
