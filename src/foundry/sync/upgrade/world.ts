import { closeOldJournal } from "../journal.ts";
import { tokenAt } from "../reading/ids.ts";
import { stillActing } from "../relay/acting.ts";
import { settingsAreDue } from "./due.ts";
import { worldFindings } from "../reading/findings.ts";
import { saveAll } from "./documents.ts";
import { worldUpgraded } from "./report.ts";
import { upgradeSettings } from "./settings.ts";

/** Every page upgrades documents in memory as it loads them. The acting GM then saves them, before any command. */

let done = false;

/** An item in the delta of a token that is linked, or whose actor is gone, can be neither seen nor written. */
function isUnused(uuid: string): boolean {
  const token = uuid.includes(".Item.") ? tokenAt(uuid) : undefined;
  return token !== undefined && (token.actorLink || !token.actor);
}

/** For use inside the queue. If it throws, the command waiting behind it is refused, and the next one tries again. */
export async function upgradeWorld(): Promise<void> {
  if (done) return;
  for (const uuid of worldFindings.keys()) if (isUnused(uuid)) worldFindings.delete(uuid);
  const due = [...worldFindings].filter(([, { state }]) => state === "upgraded");
  const saved = due.length > 0 ? await saveAll(due) : 0;
  if (!(await stillActing())) return;
  const settings = settingsAreDue() ? await upgradeSettings() : [];
  if (!(await stillActing())) return;
  const cutOff = await closeOldJournal();
  done = true;
  const left = [...worldFindings.values(), ...settings];
  if (saved > 0 || left.length > 0 || cutOff) worldUpgraded.send({ saved, left, cutOff });
}
