import { registerApi, startApiHooks } from "./documents/api.ts";
import { registerPreferences } from "./apps/shell/preferences.svelte.ts";
import { seat } from "./apps/shell/seat.svelte.ts";
import { registerConditions } from "./authority/conditions.ts";
import { initAuthority, startAuthority } from "./authority/index.ts";
import { registerDocuments } from "./documents/index.ts";

type Area = Partial<Record<"init" | "ready", () => unknown>>;

const AREAS = import.meta.glob<Area>(["./apps/*/register.ts", "./canvas/register.ts"], { eager: true });

/** One part of the interface that fails to start leaves the others working. */
function startAreas(stage: keyof Area): void {
  for (const [path, area] of Object.entries(AREAS)) {
    const start = async () => area[stage]?.();
    start().catch((error: unknown) => console.error(`Wedgelight: ${path} failed in ${stage}.`, error));
  }
}

Hooks.once("init", () => {
  registerDocuments();
  registerConditions();
  initAuthority();
  registerPreferences();
  registerApi();
  startAreas("init");
});

Hooks.once("ready", () => {
  startAuthority();
  seat.start();
  // For the browser tests and for debugging. It is no part of the API, and changes without notice.
  Reflect.set(globalThis, Symbol.for("wedgelight.seat"), seat);
  startApiHooks(seat.onEntry);
  startAreas("ready");
});
