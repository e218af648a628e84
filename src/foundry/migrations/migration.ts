/** Data as it was stored, before Foundry has dropped unknown keys or filled in defaults. */
export type Raw = Record<string, unknown>;

/** Changes `data` in place, or throws if it cannot. `type` is a document's subtype, or a record's name. */
export type Step = (data: Raw, type: string | null) => void;

/** Takes stored data from one format to the next. A kind of data that did not change needs no step. */
export interface Migration {
  /**
   * An Actor's `system`. An unlinked token's has a null type and only the keys that differ from its original's.
   * Lasting effects that a step leaves in `dueEffects` are made into Active Effects as the actor is saved.
   */
  Actor?: Step;
  /** The `system` of each of these. */
  Item?: Step;
  Combat?: Step;
  Combatant?: Step;
  ChatMessage?: Step;
  /** The `tokenFieldsOf` a placed token, or of an actor's prototype. */
  Token?: Step;
  /** A map's `flags.wedgelight`. */
  Scene?: Step;
  /** The value of the world setting `world`, `scene`, `flow` or `stash`. The last holds whole Items. */
  record?: Step;
  /** The options that the GM has set, by key. */
  options?: Step;
}

/** A whole token is never written back, since Foundry would take that for a move. */
export const tokenFieldsOf = ({ lockRotation }: Raw): Raw => ({ lockRotation });

export type Kind = keyof Migration;

export const isRaw = (value: unknown): value is Raw =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** One migration that runs each part's step for a kind of data, in the order given. */
export function combined(parts: Migration[]): Migration {
  const migration: Migration = {};
  for (const kind of new Set(parts.flatMap((part) => Object.keys(part) as Kind[])))
    migration[kind] = (data, type) => parts.forEach((part) => part[kind]?.(data, type));
  return migration;
}
