import type { Point } from "../../../rules/index.ts";

/** Finds the view of a map that puts some of it in the clear part of the window. Lengths are in pixels of the screen. */

export type Box = Record<"left" | "top" | "right" | "bottom", number>;

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The largest boxes inside `whole` that nothing covers. */
const clearPartsOf = (whole: Box, covers: Box[]): Box[] =>
  covers.reduce<Box[]>(
    (parts, cover) =>
      parts
        .flatMap((part) =>
          overlap(part, cover)
            ? [
                { ...part, bottom: cover.top },
                { ...part, top: cover.bottom },
                { ...part, right: cover.left },
                { ...part, left: cover.right },
              ]
            : part,
        )
        .filter(({ left, top, right, bottom }) => left < right && top < bottom),
    [whole],
  );

export const boxAround = (boxes: Box[]): Box => ({
  left: Math.min(...boxes.map(({ left }) => left)),
  top: Math.min(...boxes.map(({ top }) => top)),
  right: Math.max(...boxes.map(({ right }) => right)),
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
});

export const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** Null if the tokens are all clear already. Else where the middle of them should be, and what to multiply the zoom by. */
export function viewOf(tokens: Box[], whole: Box, covers: Box[]): { to: Point; zoom: number } | null {
  const isHidden = (token: Box): boolean =>
    token.left < whole.left ||
    token.top < whole.top ||
    token.right > whole.right ||
    token.bottom > whole.bottom ||
    covers.some((cover) => overlap(token, cover));
  if (!tokens.some(isHidden)) return null;
  const { left, top, right, bottom } = boxAround(tokens);
  const views = clearPartsOf(whole, covers).map((part) => ({
    to: middleOf(part),
    zoom: Math.min((part.right - part.left) / (right - left), (part.bottom - part.top) / (bottom - top)),
  }));
  const [best] = views.sort((a, b) => b.zoom - a.zoom);
  return best ? { to: best.to, zoom: Math.min(1, best.zoom) } : null;
}
