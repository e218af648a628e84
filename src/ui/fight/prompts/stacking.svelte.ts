import { leastBy } from "../../../rules/index.ts";

/** Foundry's windows count up from 100. */
const [BEHIND, IN_FRONT] = [99, 900];

const isWindow = (node: unknown): node is HTMLElement =>
  node instanceof HTMLElement && !!node.querySelector(":scope > .window-header");

const frontWindow = (): HTMLElement | undefined =>
  leastBy([...document.body.children].filter(isWindow), ({ style }) => -Number(style.zIndex));

/** The panel stacks as a window does: it comes to the front with a new question, and a window that is opened or pressed passes it. */
class Stacking {
  depth = $state(BEHIND);

  raise = (): void => void (this.depth = IN_FRONT);

  /** Returns the way to stop. */
  watch = (): (() => void) => {
    const pressed = ({ target }: Event): void =>
      this.#follow(target instanceof Element && target.closest(".application"));
    const opened = new MutationObserver((changes) => {
      for (const { addedNodes, removedNodes } of changes) {
        if ([...removedNodes].some(isWindow)) this.#follow(frontWindow());
        for (const node of addedNodes) this.#follow(node);
      }
    });
    opened.observe(document.body, { childList: true });
    document.addEventListener("pointerdown", pressed, true);
    return () => {
      opened.disconnect();
      document.removeEventListener("pointerdown", pressed, true);
    };
  };

  #follow(frame: Node | false | null | undefined): void {
    if (!isWindow(frame)) return;
    // It lies on the foot of a hero's sheet, and so comes forward with that.
    if (frame.matches(".wl-hero-sheet")) return this.raise();
    // The window has no depth until Foundry has brought it forward.
    requestAnimationFrame(() => {
      if (frame.isConnected) this.depth = Math.max(BEHIND, Number(frame.style.zIndex) - 1);
    });
  }
}

export const stacking = new Stacking();
