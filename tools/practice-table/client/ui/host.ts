import type { Token } from "../canvas/token.ts";
import * as core from "../data/index.ts";
import type { ApplicationV2 } from "./api/application.ts";

declare module "../data/documents/document.ts" {
  interface Document {
    readonly sheet: ApplicationV2 | null;
  }
}

declare module "../data/documents/chat-message.ts" {
  interface ChatMessage {
    renderHTML(): Promise<HTMLElement>;
  }
}

declare module "../data/documents/token.ts" {
  interface TokenDocument {
    readonly object: Token | null;
  }
}

/** The table's other half: documents, hooks, `game` and `CONFIG`. */
export { core };
export { generation } from "../data/index.ts";

export type { WorldCollection } from "../data/collections/world.ts";
export type { SettingConfig } from "../data/settings.ts";

/** Adds members, getters included, to a class of the data half. */
export function extend<Target extends object>(target: Target, members: object & ThisType<Target>): void {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}

export function localize(key: string): string {
  return core.game.i18n.localize(key);
}

/** Calls back whenever a document of one of these kinds is created, updated or deleted. */
export function onChange(documentNames: string[], callback: (document: core.Document) => unknown): void {
  for (const name of documentNames) {
    for (const verb of ["create", "update", "delete"]) {
      core.Hooks.on(`${verb}${name}`, (document: core.Document) => void callback(document));
    }
  }
}
