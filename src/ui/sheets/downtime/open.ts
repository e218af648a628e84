import type { Id } from "../../../rules/index.ts";

/** For one hero or, with none given, the party (B6). */
export const openRest = async (hero: Id | null = null): Promise<void> =>
  (await import("./rest-window.ts")).showRest(hero);

export const openFate = async (hero: Id): Promise<void> => (await import("./fate-window.ts")).showFate(hero);
