import { counterOf, gain, mark, setCounter } from "../creatures/gauges.ts";
import { roomOn } from "../creatures/stats.ts";
import type { Play } from "../engine/play.ts";
import { forbid } from "../engine/verdict.ts";
import type { Creature } from "../table/creatures.ts";
import type { Label, Refusal } from "../table/events.ts";
import { timesIn } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { gmPriceRefusal, payGmPrice, type Purpose } from "../tracker/fear.ts";
import type { Ability } from "../vocabulary/ability.ts";
import type { Cost } from "../vocabulary/effects.ts";

/** An ability with what names it: an item's, or one that everyone has. */
export interface Usable {
  id: string;
  name: Label;
  img: string;
  ability: Ability;
}

/** X4 */
export const momentumCostOf = ({ settings }: Table, { kind, cost }: Ability): number =>
  cost.momentum ?? (kind === "interrupt" ? settings.interruptMomentum : 0);

const short = (key: string, rule: string, need: number, have: number): Refusal | null =>
  need > have ? forbid(key, rule, { need, have }) : null;

export const roomFor = (user: Creature, track: "hp" | "stress"): number =>
  user.kind === "environment" ? 0 : roomOn(user, track);

/** F3, H4, R3: every cost but Stamina. */
export function costRefusal(
  table: Table,
  user: Creature,
  { id, ability }: Usable,
  purpose: Purpose,
  cost: Cost = ability.cost,
): Refusal | null {
  if (cost.usesPerScene > 0 && timesIn(user.uses, id) >= cost.usesPerScene)
    return forbid("usedUp", "F3", { most: cost.usesPerScene });

  const own =
    (cost.stress > 0 ? short("needsStress", "H4", cost.stress, roomFor(user, "stress")) : null) ??
    (cost.hp > 0 ? short("needsHp", "F3", cost.hp, roomFor(user, "hp")) : null) ??
    (cost.tokens > 0 ? short("needsCounter", "F3", cost.tokens, counterOf(user, ability.counter)) : null);
  if (own || user.kind !== "hero") return own ?? gmPriceRefusal(table, cost, purpose, "F3");
  return (
    short("needsHope", "R3", cost.hope, user.hope.value) ??
    short("needsMomentum", "X4", momentumCostOf(table, ability), user.momentum.value)
  );
}

export function countUse(play: Play, user: Creature, id: string): void {
  play.patch(user.id, { uses: [...(play.table.creatures[user.id]?.uses ?? []), id] });
}

export function payCost(
  play: Play,
  user: Creature,
  { id, ability }: Usable,
  purpose: Purpose,
  cost: Cost = ability.cost,
): void {
  if (cost.usesPerScene > 0) countUse(play, user, id);
  if (cost.tokens > 0) setCounter(play, user.id, ability.counter, counterOf(user, ability.counter) - cost.tokens);
  if (user.kind === "hero") {
    gain(play, user.id, "hope", -cost.hope);
    gain(play, user.id, "momentum", -momentumCostOf(play.table, ability));
  } else payGmPrice(play, cost, purpose);
  mark(play, user.id, "stress", cost.stress);
  mark(play, user.id, "hp", cost.hp);
}
