import type { Adversary, Creature, Environment, Fighter, Foe, Hero, Id } from "../model/creatures.ts";
import type { Aim, Blow, Use, Wait } from "../model/flow.ts";
import { sumOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";

export const useOf = ({ flow }: Table, id: string | null): Use | undefined =>
  flow.agenda.find((step): step is Use => step.step === "use" && step.id === id);

type Maybe = Id | null | undefined;

export function heroOf(table: Table, id: Maybe): Hero | undefined {
  const creature = id ? table.creatures[id] : undefined;
  return creature?.kind === "hero" ? creature : undefined;
}

export function adversaryOf(table: Table, id: Maybe): Adversary | undefined {
  const creature = id ? table.creatures[id] : undefined;
  return creature?.kind === "adversary" ? creature : undefined;
}

export function environmentOf(table: Table, id: Maybe): Environment | undefined {
  const creature = id ? table.creatures[id] : undefined;
  return creature?.kind === "environment" ? creature : undefined;
}

export function foeOf(table: Table, id: Maybe): Foe | undefined {
  const creature = id ? table.creatures[id] : undefined;
  return creature?.kind === "adversary" || creature?.kind === "environment" ? creature : undefined;
}

export function fighterOf(table: Table, id: Maybe): Fighter | undefined {
  const creature = id ? table.creatures[id] : undefined;
  return creature?.kind === "hero" || creature?.kind === "adversary" ? creature : undefined;
}

/** An id such as "constructor" finds something with no kind. */
export function creatureOf(table: Table, id: Maybe): Creature | undefined {
  const creature = id ? table.creatures[id] : undefined;
  return creature?.kind ? creature : undefined;
}

/** Looks each id up, and leaves out those that are gone. */
export function allOf<Found>(
  table: Table,
  ids: readonly Id[],
  find: (table: Table, id: Id) => Found | undefined,
): Found[] {
  const all: Found[] = [];
  for (const id of ids) {
    const found = find(table, id);
    if (found !== undefined) all.push(found);
  }
  return all;
}

export type WaitOf<Kind extends Wait["kind"]> = Extract<Wait, { kind: Kind }>;

export const waitOf = <Kind extends Wait["kind"]>(table: Table, id: string, kind: Kind): WaitOf<Kind> | undefined =>
  table.flow.waits.find((wait): wait is WaitOf<Kind> => wait.id === id && wait.kind === kind);

/** A roll in progress holds up its roller and the fight, but not what another hero has set going. */
export const isRoll = (wait: Wait): wait is WaitOf<"powerRoll" | "ruling"> =>
  wait.kind === "powerRoll" || wait.kind === "ruling";

export const isBusy = ({ flow }: Table): boolean => flow.waits.length > 0 || flow.agenda.length > 0;

/** The use that was last interrupted: anyone's, or this creature's. */
export const pausedUseOf = ({ flow }: Table, user?: Id | null): Use | undefined =>
  flow.agenda.find((step): step is Use => step.step === "use" && step.user === (user ?? step.user));

/** The HP that these targets really marked from a use's last damage (D3). */
export const hpMarkedIn = ({ aims }: Pick<Use, "aims">, ids: Id[]): number =>
  sumOf(aims.filter(({ id }) => ids.includes(id)).map(({ marked, over = 0 }) => Math.max(0, marked - over)));

/** Only an attack roll says whether it was critical. */
export const wasAttacked = ({ critical }: Aim): boolean => critical !== undefined;

/** Whether a blow follows an attack roll. All of a hero's damage counts as that of an attack. */
export const isOfAttack = (table: Table, { source, use }: Pick<Blow, "source" | "use">): boolean =>
  !!heroOf(table, source) || !!useOf(table, use)?.aims.some(wasAttacked);

/** What a zone or a condition does is no attack. Damage that the GM deals by hand may be anyone's. */
export const mayBeAttack = (table: Table, blow: Pick<Blow, "source" | "target" | "use">): boolean =>
  !creatureOf(table, blow.source) || (blow.source !== blow.target && isOfAttack(table, blow));
