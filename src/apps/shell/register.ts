import { onHook } from "../../compat/untyped.ts";

type Application = foundry.applications.api.ApplicationV2;

export function init(): void {
  onHook("renderCompendium", (list: Application, _html: unknown, _context: unknown, { isFirstRender = false }) => {
    // The window has no place until it is drawn.
    if (isFirstRender) void import("./beside.ts").then(({ keepBeside }) => setTimeout(() => keepBeside(list)));
  });
}
