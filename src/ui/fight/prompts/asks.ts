import { ownedBy } from "../../../foundry/sync/reading/ids.ts";
import { askedBy, type Creature, heroOf, type Id, type Wait } from "../../../rules/index.ts";
import { isLeftToTable } from "../automatic/state.svelte.ts";
import { draft } from "../roll/draft.svelte.ts";
import { seat } from "../../host/index.ts";

/** `plan` and `activation` are answered in the tracker. */
export type Question = Exclude<Wait, { kind: "plan" | "activation" }>;

/** A question as one user meets it. An Interrupt's window is one of these for each hero asked. */
export interface Ask {
  key: string;
  wait: Question;
  creature: Creature;
  /** `proxy`: it is a player's, and the GM can answer for them. `told`: it is the GM's, about this player's hero. */
  role: "mine" | "proxy" | "told";
}

export function playerIsOnline(hero: Id): boolean {
  void seat.revision;
  return game.users.some((user) => user.active && !user.isGM && ownedBy(user, hero));
}

function roleIn(wait: Question, id: Id): Ask["role"] | null {
  if (isLeftToTable(wait, id)) return null;
  const forGM = askedBy(seat.table, wait).length === 0;
  if (!seat.isGM) return !seat.owns(id) || !heroOf(seat.table, id) ? null : forGM ? "told" : "mine";
  const ownRoll = wait.kind === "powerRoll" && draft.rolledFor === id;
  return forGM || ownRoll || !playerIsOnline(id) ? "mine" : "proxy";
}

function concernedIn(wait: Question): Id[] {
  if (wait.kind === "interrupt") return wait.heroes;
  return ["creature" in wait ? wait.creature : wait.hero];
}

/** Every open question that this user has a part in. */
export function asksNow(): Ask[] {
  return seat.table.flow.waits.flatMap((wait) => {
    if (wait.kind === "plan" || wait.kind === "activation") return [];
    return concernedIn(wait).flatMap((id) => {
      const creature = seat.table.creatures[id];
      const role = roleIn(wait, id);
      return creature && role ? [{ key: `${wait.id}:${id}`, wait, creature, role }] : [];
    });
  });
}
