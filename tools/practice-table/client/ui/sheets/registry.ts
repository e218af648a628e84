import type { ApplicationV2 } from "../api/application.ts";
import type { GivenOptions } from "../api/options.ts";
import type { core } from "../host.ts";

type SheetClass = new (options: GivenOptions) => ApplicationV2;
type Named = { documentName: string };

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

interface Registration extends SheetOptions {
  documentName: string;
  scope: string;
  sheetClass: SheetClass;
}

let registered: Registration[] = [];
const sheets = new WeakMap<core.Document, ApplicationV2>();

export const DocumentSheetConfig = {
  registerSheet({ documentName }: Named, scope: string, sheetClass: SheetClass, options: SheetOptions = {}): void {
    registered.unshift({ documentName, scope, sheetClass, ...options });
  },

  unregisterSheet({ documentName }: Named, scope: string, sheetClass: SheetClass): void {
    registered = registered.filter(
      (entry) => entry.documentName !== documentName || entry.scope !== scope || entry.sheetClass !== sheetClass,
    );
  },
};

/** A document's sheet, made on first use. Null if none is registered for its type. */
export function sheetOf(document: core.Document): ApplicationV2 | null {
  const existing = sheets.get(document);
  if (existing) return existing;
  const fitting = registered.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (!types?.length || types.includes(document.type ?? "base")),
  );
  const chosen = fitting.find((entry) => entry.makeDefault) ?? fitting[0];
  if (!chosen) return null;
  const sheet = new chosen.sheetClass({ document });
  sheets.set(document, sheet);
  return sheet;
}
