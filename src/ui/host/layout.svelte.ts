import { dequal } from "dequal/lite";

/** Where Foundry's own interface is, in pixels of the screen. Our panels stand clear of it. */
export interface Layout {
  /** Interface Scale. */
  scale: number;
  /** The font size, which our panels' widths follow. */
  rem: number;
  /** What the panels over the map are scaled by, so that a large font on a small screen leaves some map to see. */
  fit: number;
  /** The right edge of the tools at the left. */
  tools: number;
  /** The foot of the list of maps. */
  maps: number;
  /** The foot of whatever modules have put at the top. */
  top: number;
  /** The left edge of the sidebar, open or not. */
  sidebar: number;
  /** The left edge of the chat, which floats beside the sidebar while its tab is closed. */
  chat: number;
  /** What lies along the bottom: the players, the hotbar and the floating chat box. */
  low: { left: number; right: number; top: number }[];
}

const MAPS = "#scene-navigation .scene";
const TOP = "#ui-top > :not(#loading)";
const CHAT_BOX = "#chat-notifications #chat-message";
const LOW = `#players, #hotbar, ${CHAT_BOX}`;
/** The parts of it that lie over the map. */
export const OVER_THE_MAP = `#scene-controls, #sidebar, ${MAPS}, ${LOW}`;
const SIZED = `#scene-controls, #ui-left-column-2, #sidebar, #chat-notifications, ${MAPS}, ${TOP}, ${LOW}`;

const boxesOf = (selector: string): DOMRect[] =>
  [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect()).filter(({ height }) => height > 0);

/** No more than the top third of the screen is given up. */
const footOf = (selector: string): number =>
  Math.min(Math.max(0, ...boxesOf(selector).map(({ bottom }) => bottom)), innerHeight / 3);

/** A screen that is narrower than this has no room for panels at its font size. They never go below the usual size. */
const [NARROWEST_REM, USUAL_REM] = [54, 16];

function measure(): Layout {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const sidebar = boxesOf("#sidebar")[0]?.left ?? innerWidth;
  return {
    scale: Number(getComputedStyle(document.body).getPropertyValue("--ui-scale")) || 1,
    rem,
    fit: Math.min(1, Math.max(USUAL_REM, innerWidth / NARROWEST_REM) / rem),
    tools: Math.max(boxesOf("#scene-controls")[0]?.right ?? 0, boxesOf("#ui-left-column-2")[0]?.left ?? 0),
    maps: footOf(MAPS),
    top: footOf(TOP),
    sidebar,
    chat: Math.min(sidebar, ...boxesOf(CHAT_BOX).map(({ left }) => left)),
    low: boxesOf(LOW).map(({ left, right, top }) => ({ left, right, top })),
  };
}

let current = $state.raw<Layout>({
  scale: 1,
  rem: 16,
  fit: 1,
  tools: 0,
  maps: 0,
  top: 0,
  sidebar: 0,
  chat: 0,
  low: [],
});

/** Reactive. */
export const layout = (): Layout => current;

/** The lowest that a panel between these edges may reach. */
export const floorBetween = (left: number, right: number): number =>
  Math.min(innerHeight, ...current.low.filter((box) => box.left < right && box.right > left).map(({ top }) => top));

export function watchLayout(): void {
  const sizes = new ResizeObserver(update);
  let watched: Element[] = [];

  function update(): void {
    const now = [...document.querySelectorAll(SIZED)];
    for (const element of watched) if (!now.includes(element)) sizes.unobserve(element);
    for (const element of now) if (!watched.includes(element)) sizes.observe(element);
    watched = now;
    const measured = measure();
    if (!dequal(measured, current)) current = measured;
  }

  // A change of scale is a transform, which resizes nothing.
  const changes = new MutationObserver(update);
  for (const root of [document.documentElement, document.body]) changes.observe(root, { attributeFilter: ["style"] });
  for (const parent of document.querySelectorAll("#ui-top, #chat-notifications"))
    changes.observe(parent, { childList: true });
  for (const list of document.querySelectorAll("#ui-left")) changes.observe(list, { childList: true, subtree: true });
  addEventListener("resize", update);
  update();
}
