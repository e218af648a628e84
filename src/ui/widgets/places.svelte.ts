import type { Id } from "../../rules/index.ts";

/** Where some of this user's panels are on the screen, for those that work beside them or keep clear of them. */
class Places {
  /** Hero sheets, but for those that are minimized or detached. */
  sheets = $state.raw<Record<Id, DOMRect | undefined>>({});
  turnBar = $state.raw<{ left: number; right: number; top: number; bottom: number } | null>(null);
  /** The right edge of the HUD, while it is open beside Foundry's tools. */
  hudEdge = $state(0);
  /** What the panel of questions shows, while it stands on the turn bar. A narrow one `isTall`. */
  docked = $state.raw<{ showing: "draft" | "question"; isTall: boolean } | null>(null);
}

export const places = new Places();
