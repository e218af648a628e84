/** The two objects that everything reads. They start empty, so that importing them makes no cycle. */
import type { Config } from "./config.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import type { Game } from "./game.ts";
import { strict } from "./strict.ts";

/** Optional modules add `dice3d`; the world's collections do not exist until after `i18nInit`. */
export const game = strict("game", {} as Game, ["dice3d", "user", "users", "actors", "items", "scenes", "combats"]);
export const CONFIG = strict("CONFIG", {} as Config);

/** What the documents need of the interface, which installs these globals. */
interface Interface {
  ui?: { notifications?: Record<"info" | "warn" | "error", (text: string) => unknown> };
  canvas?: { scene?: Scene | null; tokens?: { controlled: { document: TokenDocument }[] } };
}

export const page = globalThis as Interface;

/** Foundry shows invalid data as a notification and carries on, so no promise rejects. */
export function reportInvalid(error: unknown): void {
  console.error(error);
  page.ui?.notifications?.error(error instanceof Error ? error.message : String(error));
}
