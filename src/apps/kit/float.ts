import { autoUpdate, computePosition, flip, offset, shift, type Placement } from "@floating-ui/dom";

/** Keeps `floating` beside `anchor` and on screen, until the returned function is called. */
export function float(anchor: Element, floating: HTMLElement, placement: Placement): () => void {
  const middleware = [offset(6), flip({ padding: 6 }), shift({ padding: 6, crossAxis: true })];
  return autoUpdate(anchor, floating, async () => {
    const { x, y } = await computePosition(anchor, floating, { placement, strategy: "fixed", middleware });
    Object.assign(floating.style, { left: `${x}px`, top: `${y}px` });
  });
}
