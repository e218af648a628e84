import { autoUpdate, computePosition, flip, offset, type Placement, shift } from "@floating-ui/dom";

/** Floating UI's part of `float`. It reports where `floating` belongs, now and whenever that changes. */
export function follow(
  anchor: Element,
  floating: HTMLElement,
  placement: Placement,
  onplace: (place: { x: number; y: number }) => void,
): () => void {
  const middleware = [offset(6), flip({ padding: 6 }), shift({ padding: 6, crossAxis: true })];
  return autoUpdate(anchor, floating, async () =>
    onplace(await computePosition(anchor, floating, { placement, strategy: "fixed", middleware })),
  );
}
