import { signal } from "../../foundry/sync/signal.ts";
import type { Id } from "../../rules/index.ts";

/** How a part of the interface asks for a later part, which it may not import. That part's `register.ts` listens. */
export const requests = {
  /** The panel of rolls and questions. */
  prompts: signal(),
  forecast: signal(),
  /** With the UUID of the actor that is to take something from it, or none. */
  library: signal<string | undefined>(),
  /** The question of whether to begin this map's Scene. */
  arrival: signal<Id>(),
  /** Copies the actor with this UUID to the clipboard. */
  markdownCopy: signal<string>(),
  newHeroes: signal(),
};
