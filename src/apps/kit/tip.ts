import type { ActionReturn } from "svelte/action";
import { float } from "./float.ts";

/** Always shown as text, so it can hold what users wrote. */
export type Tip = string | { title?: string; text: string } | null | undefined;

const HOVER_DELAY = 350;
const TIP_ID = "wedgelight-tip";

/** There is one tooltip at a time. */
let showing: { anchor: Element; close: () => void } | null = null;

function hide(): void {
  showing?.close();
  showing = null;
}

function show(anchor: Element, content: Tip): void {
  hide();
  if (!content) return;
  const { title, text } = typeof content === "string" ? { title: "", text: content } : content;
  // The anchor may be in a window that Foundry has detached.
  const page = anchor.ownerDocument;
  const bubble = page.createElement("div");
  Object.assign(bubble, { id: TIP_ID, className: "wedgelight wl-tip theme-dark", role: "tooltip", popover: "manual" });
  if (title) bubble.append(Object.assign(page.createElement("strong"), { textContent: title }));
  bubble.append(text);
  page.body.append(bubble);
  bubble.showPopover();
  anchor.setAttribute("aria-describedby", TIP_ID);
  const stop = float(anchor, bubble, "top");
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") hide();
  };
  page.addEventListener("keydown", onKey, true);
  showing = {
    anchor,
    close() {
      stop();
      page.removeEventListener("keydown", onKey, true);
      anchor.removeAttribute("aria-describedby");
      bubble.remove();
    },
  };
}

/** `use:tip={…}` explains an element on hover, and when it or something inside it has the keyboard's focus. */
export function tip(anchor: HTMLElement, content: Tip): ActionReturn<Tip> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listeners = new AbortController();
  const on = (type: string, listener: () => void): void =>
    anchor.addEventListener(type, listener, { signal: listeners.signal });
  const leave = (): void => {
    clearTimeout(timer);
    if (showing?.anchor === anchor) hide();
  };

  on("pointerenter", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // Of nested anchors, the innermost speaks.
      if (content && !(showing && anchor.contains(showing.anchor))) show(anchor, content);
    }, HOVER_DELAY);
  });
  on("focusin", () => {
    const inner = showing && showing.anchor !== anchor && showing.anchor.matches(":focus-within");
    if (content && !inner && anchor.matches(":focus-visible, :has(:focus-visible)")) show(anchor, content);
  });
  for (const type of ["pointerleave", "pointerdown", "focusout", "dragstart", "input"]) on(type, leave);

  return {
    update(next) {
      content = next;
      if (showing?.anchor === anchor) show(anchor, content);
    },
    destroy() {
      leave();
      listeners.abort();
    },
  };
}
