import { onHook } from "../../compat/untyped.ts";
import { registerSheet } from "../shell/index.ts";
import { onHotbarDrop } from "./hotbar.ts";
import { HeroSheet } from "./sheet.ts";

export function init(): void {
  registerSheet(HeroSheet, ["hero"], "hero.sheet");
  onHook("hotbarDrop", onHotbarDrop);
}
