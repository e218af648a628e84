import { strict } from "./strict.ts";

export type Handler = (...args: never[]) => unknown;

interface Listener {
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Listener[]> = {};
let lastId = 0;

function off(hook: string, which: number | Handler): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
}

function on(hook: string, fn: Handler, { once = false }: { once?: boolean } = {}): number {
  events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
  return lastId;
}

/** Handlers are never awaited, and one that throws does not stop the rest. */
function run(hook: string, { id, fn, once }: Listener, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    console.error(`A handler of the hook "${hook}" failed.`, error);
  }
}

export const Hooks = strict("Hooks", {
  events,
  on,
  off,
  once: (hook: string, fn: Handler): number => on(hook, fn, { once: true }),
  /** Stops at the first handler that returns false, and says whether none did. */
  call: (hook: string, ...args: unknown[]): boolean =>
    (events[hook] ?? []).every((listener) => run(hook, listener, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of events[hook] ?? []) run(hook, listener, args);
    return true;
  },
  onError: (location: string, error: unknown): void => console.error(location, error),
});
