import type { Stored } from "../../compat/untyped.ts";
import type { Finding } from "../../data/migrations/documents.ts";
import { problemOf } from "../../data/migrations/upgrade.ts";
import { closeOldJournal } from "../journal.ts";
import { tokenAt } from "../reading/ids.ts";
import { isActing } from "../relay/acting.ts";
import { signal } from "../signal.ts";
import { inTime } from "../writing/apply.ts";
import { worldFindings } from "./findings.ts";
import { saveUpgraded } from "./save.ts";
import { upgradeSettings } from "./settings.ts";

/** Every page upgrades documents in memory as it loads them. The acting GM then saves them, before any command. */

export interface UpgradeReport {
  saved: number;
  /** What is still not in today's format. */
  left: Finding[];
  /** A command of the old version was cut off, and cannot be finished by this one. */
  cutOff: boolean;
}

export const worldUpgraded = signal<UpgradeReport>();

const SIDE_BY_SIDE = 20;
let done = false;

function documentAt(uuid: string): Stored | undefined {
  const [kind, , , , , , , item] = uuid.split(".");
  if (kind === "Scene" && item) return tokenAt(uuid)?.actor?.items.get(item);
  const found: unknown = fromUuidSync(uuid);
  return found instanceof foundry.abstract.Document ? found : undefined;
}

/** An item in the delta of a token that is linked, or whose actor is gone, can be neither seen nor written. */
function isUnused(uuid: string): boolean {
  const token = uuid.includes(".Item.") ? tokenAt(uuid) : undefined;
  return token !== undefined && (token.actorLink || !token.actor);
}

/** K13: one that fails is kept as it is stored, and is tried again when the world next loads. */
async function save([uuid, finding]: [string, Finding]): Promise<boolean> {
  try {
    const document = documentAt(uuid);
    if (document) await inTime(saveUpgraded(document));
  } catch (error) {
    finding.problem = problemOf(error);
  }
  // Foundry can drop a write without an error, so only hearing of it counts.
  if (!worldFindings.has(uuid)) return true;
  finding.state = "kept";
  return false;
}

/** For use inside the queue. If it throws, the command waiting behind it is refused, and the next one tries again. */
export async function upgradeWorld(): Promise<void> {
  if (done) return;
  for (const uuid of worldFindings.keys()) if (isUnused(uuid)) worldFindings.delete(uuid);
  const due = [...worldFindings].filter(([, { state }]) => state === "upgraded");
  let saved = 0;
  for (let at = 0; at < due.length && isActing(); at += SIDE_BY_SIDE)
    saved += (await Promise.all(due.slice(at, at + SIDE_BY_SIDE).map(save))).filter(Boolean).length;
  if (!isActing()) return;
  const settings = await upgradeSettings();
  const cutOff = await closeOldJournal();
  done = true;
  const left = [...worldFindings.values(), ...settings];
  if (saved > 0 || left.length > 0 || cutOff) worldUpgraded.send({ saved, left, cutOff });
}
