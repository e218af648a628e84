import { layout, OVER_THE_MAP } from "../host/index.ts";
import type { Surroundings } from "./labels.ts";

const PANELS = `[id^="wedgelight-"] > .wl-panel, ${OVER_THE_MAP}`;
const USUAL_FONT_SIZE = 16;

/** Our panels and Foundry's that lie over the map, which labels keep out from under. */
export class Covers {
  readonly #watched = new WeakSet<Element>();
  readonly #sizes: ResizeObserver;
  readonly #places: MutationObserver;

  constructor(changed: () => void) {
    this.#sizes = new ResizeObserver(changed);
    this.#places = new MutationObserver(changed);
  }

  /** In pixels of the screen, counted from `origin`. */
  around(origin: { x: number; y: number }): Surroundings {
    const panels = [...document.querySelectorAll(PANELS)].map((panel) => {
      if (!this.#watched.has(panel)) {
        this.#watched.add(panel);
        this.#sizes.observe(panel);
        this.#places.observe(panel, { attributeFilter: ["style"] });
      }
      const { x, y, width, height } = panel.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    });
    const screen = { x: -origin.x, y: -origin.y, width: innerWidth, height: innerHeight };
    const textScale = (layout().rem * layout().fit) / USUAL_FONT_SIZE;
    return { screen, panels, textScale };
  }
}
