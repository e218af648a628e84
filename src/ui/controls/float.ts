import type { Placement } from "@floating-ui/dom";

/** Floating UI is fetched when something first floats. */
let library: Promise<typeof import("./follow.ts")> | undefined;

/** Keeps `floating` beside `anchor` and on screen, until the returned function is called. */
export function float(anchor: Element, floating: HTMLElement, placement: Placement): () => void {
  // Until it has its place. Not `visibility`, which would keep the focus out.
  Object.assign(floating.style, { opacity: "0", pointerEvents: "none" });
  const show = ({ x, y }: { x: number; y: number }): void =>
    void Object.assign(floating.style, { left: `${x}px`, top: `${y}px`, opacity: "", pointerEvents: "" });
  library ??= import("./follow.ts");
  const following = library.then(({ follow }) => follow(anchor, floating, placement, show));
  return () => void following.then((stop) => stop());
}
