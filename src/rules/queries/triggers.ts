import type { Ability } from "../model/ability.ts";
import type { Creature } from "../model/creatures.ts";
import type { AgendaStep } from "../model/flow.ts";
import type { Id } from "../model/places.ts";
import type { Predicate } from "../model/predicates.ts";
import type { Table } from "../model/table.ts";
import type { DamageType, Range } from "../model/words.ts";
import { grantOf } from "./abilities.ts";
import { isWithin, SPACES } from "./distance.ts";

export const isNear = (table: Table, a: Creature, b: Creature | undefined, within: Range | null): boolean =>
  within === null || (b !== undefined && isWithin(table, a.place, b.place, SPACES[within]));

/** With none listed, any type. */
export const isOfType = (wanted: DamageType[], dealt: DamageType[]): boolean =>
  wanted.length === 0 || wanted.some((type) => dealt.includes(type));

export const isOfDistance = ({ kind }: Predicate): boolean => kind === "within";

/** Its distances were measured as the attack was made (F27). */
export const answersAttack = ({ trigger }: Ability): boolean =>
  trigger?.kind === "attacked" || trigger?.kind === "missed" || trigger?.kind === "allyAttacked";

export const countsOutright = ({ trigger }: Ability): boolean => trigger?.kind === "takesDamage" && trigger.outright;

/** The ability of this creature's that a step is about to offer, if it is such a step. */
export const offeredBy = (creature: Creature, step: AgendaStep): Ability | undefined =>
  step.step === "offer" && step.creature === creature.id ? grantOf(creature, step.ability)?.ability : undefined;

/** What `flow.fired` holds once an ability has answered an occasion (F2). */
export const firedKeyOf = (holder: Id, ability: string, occasion: string | number = 0): string =>
  `${holder} ${ability} ${occasion}`;
