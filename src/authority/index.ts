import { registerJournal } from "./journal.ts";
import { watchDocuments } from "./reading/cache.ts";
import { RECORDS } from "./reading/table.ts";
import { registerActing, startActing } from "./relay/acting.ts";
import { startRelay } from "./relay/ask.ts";
import { registerOptions, registerRecord } from "./settings.ts";
import { startSettling } from "./settle.ts";

export function initAuthority(): void {
  registerOptions();
  for (const name of RECORDS) registerRecord(name);
  registerJournal();
  registerActing();
  watchDocuments();
}

export function startAuthority(): void {
  startRelay();
  startSettling();
  startActing();
}
