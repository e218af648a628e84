import { dequal } from "dequal/lite";
import { isByOwnRules } from "../sync/writing/edits.ts";
import type { Guard } from "../versions/guarded.ts";
import { isReplaced } from "../versions/replacing.ts";
import { notify, t } from "../versions/text.ts";
import { type Data, systemOf } from "../versions/sources.ts";
import { isRaw } from "../migrations/migration.ts";
import { blankMarks } from "../../rules/index.ts";

/** What only the rules and the GM may change on an actor: no command lets a player set any of these by hand. */
const RESERVED = [...Object.keys(blankMarks()), "spotlight", "stakes", "freeMove", "companion", "fate"];

/** Makes changes to `system` leave the reserved values as they are. True if they would have changed one. */
function keepReserved(actor: Actor, system: Data, replaces: boolean): boolean {
  const stored = systemOf(actor);
  let tried = false;
  for (const key of RESERVED.filter((one) => one in stored)) {
    const spellings = [key, `==${key}`, `-=${key}`].filter((spelling) => spelling in system);
    if (spellings.length === 0 && !replaces) continue;
    tried ||= spellings.some((spelling) => !dequal(system[spelling], stored[key]));
    for (const spelling of spellings) delete system[spelling];
    system[key] = structuredClone(stored[key]);
  }
  return tried;
}

/**
 * A player's update goes through without its reserved values. The manifest's `gmOnlyFields` would have the server do
 * this, but it also stops players from creating heroes.
 */
export const reservedGuard: Guard = {
  mayUpdate(document, changes, options) {
    if (game.user.isGM || isByOwnRules(options)) return true;
    const isToken = document instanceof TokenDocument;
    const [actor, own] = isToken ? [document.actor, changes.delta] : [document, changes];
    if (!(actor instanceof Actor)) return true;
    const whole = (isToken && isReplaced(changes, "delta")) || (isRaw(own) && isReplaced(own, "system"));
    const tried =
      whole || (isRaw(own) && isRaw(own.system) && keepReserved(actor, own.system, options.recursive === false));
    if (tried) notify("warn", t("system.reserved", { name: actor.name }));
    return !whole;
  },
};
