import type { Source } from "../../shared/protocol.ts";
import { strictInstances } from "./strict.ts";

export interface Keybinding extends Source {
  name: string;
  editable?: { key: string; modifiers?: string[] }[];
  uneditable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: (context: Source) => boolean | void;
  onUp?: (context: Source) => boolean | void;
}

export class ClientKeybindings {
  readonly actions = new Map<string, Keybinding>();
  /** Set once `init` is over. */
  closed = false;

  register(namespace: string, action: string, binding: Keybinding): void {
    if (this.closed) throw new Error(`The keybinding ${namespace}.${action} must be registered during init.`);
    this.actions.set(`${namespace}.${action}`, { ...binding, namespace });
  }

  get(namespace: string, action: string): { key: string; modifiers: string[] }[] {
    const binding = this.actions.get(`${namespace}.${action}`);
    if (!binding) throw new Error(`"${namespace}.${action}" is not a registered keybinding.`);
    return [...(binding.uneditable ?? []), ...(binding.editable ?? [])].map((one) => ({ modifiers: [], ...one }));
  }
}

strictInstances(ClientKeybindings);
