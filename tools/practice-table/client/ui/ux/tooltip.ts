import { computePosition, flip, offset, shift, type Placement } from "@floating-ui/dom";
import { h, isElement } from "../dom.ts";
import { core, localize } from "../host.ts";

const DELAY_MS = 500;
const SIDES: Record<string, Placement> = { UP: "top", DOWN: "bottom", LEFT: "left", RIGHT: "right" };

interface TooltipOptions {
  text?: string;
  html?: string | HTMLElement;
  direction?: string;
  cssClass?: string;
}

export async function placeBeside(anchor: Element, floating: HTMLElement, direction = "DOWN"): Promise<void> {
  const middleware = [offset(8), flip({ fallbackAxisSideDirection: "start" }), shift({ padding: 6, crossAxis: true })];
  const { x, y } = await computePosition(anchor, floating, {
    placement: SIDES[direction],
    strategy: "fixed",
    middleware,
  });
  Object.assign(floating.style, { left: `${x}px`, top: `${y}px` });
}

/** `game.tooltip`. It follows the pointer only, not the keyboard's focus. */
export class TooltipManager {
  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip" });
  element: HTMLElement | null = null;
  #timer: number | undefined;

  listen(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerover", ({ target }) => {
      const selector = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
      const element = isElement(target) ? target.closest<HTMLElement>(selector) : null;
      if (element && element === this.element) return;
      this.deactivate();
      if (element) this.#timer = window.setTimeout(() => this.activate(element), DELAY_MS);
    });
    document.addEventListener("pointerdown", () => this.deactivate());
  }

  /** `data-tooltip` is a language key or else HTML. Only `data-tooltip-text` is safe for what users typed. */
  activate(element: HTMLElement, options: TooltipOptions = {}): void {
    if (!element.isConnected) return;
    const { tooltip = "", tooltipText, tooltipHtml } = element.dataset;
    const text = options.text ?? (options.html ? undefined : tooltipText);
    const html = options.html ?? tooltipHtml;
    if (text !== undefined) this.tooltip.textContent = text;
    else if (typeof html === "object") this.tooltip.replaceChildren(html);
    else if (html) this.tooltip.innerHTML = html;
    else if (!tooltip) this.tooltip.textContent = element.ariaLabel;
    else this.tooltip.innerHTML = core.game.i18n.has(tooltip) ? localize(tooltip) : tooltip;
    if (!this.tooltip.hasChildNodes()) return;
    const inherited = (name: string): string | undefined =>
      element.closest(`[${name}]`)?.getAttribute(name) ?? undefined;
    this.element = element;
    this.tooltip.className = `active themed theme-dark ${options.cssClass ?? inherited("data-tooltip-class") ?? ""}`;
    void placeBeside(element, this.tooltip, options.direction ?? inherited("data-tooltip-direction"));
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.className = "";
  }
}
