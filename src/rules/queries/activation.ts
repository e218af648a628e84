import type { CommandOf } from "../model/commands.ts";
import type { Foe, Id, Place } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import type { Activation } from "../model/flow.ts";
import { sumOf, timesIn } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { type Action, isSetup } from "./actions.ts";
import { centreOf, groupAround } from "./aim.ts";
import { isAlly } from "./allegiance.ts";
import { ANYTHING, gmPriceRefusal, ONE_FEAR } from "./currency.ts";
import { placeAt, samePlace, SPACES, standingAt } from "./distance.ts";
import { who } from "./labels.ts";
import { isForbidden } from "./lasting.ts";
import { likelyTargets } from "./likely-targets.ts";
import { fighterOf } from "./lookup.ts";
import { activationsOf, usesWedge } from "./pairing.ts";
import { approach } from "./paths.ts";
import { forbid } from "./refusals.ts";
import { standingFoes } from "./sides.ts";
import { activationLimitOf, strideOf } from "./stats.ts";
import { reachOf, suggestTargets } from "./targets.ts";

export const openActivationOf = (table: Table, id: Id): Activation | undefined =>
  table.flow.waits.find((wait): wait is Activation => wait.kind === "activation" && wait.adversaries.includes(id));

export interface Course {
  origin: Place | null;
  /** Where it acts from. */
  at: Place | null;
  /** D4: the point that a group is aimed at. */
  centre: Place | null;
  targets: Id[];
}

/** A3: the move before the action. One that the GM has dragged has made its move already. */
export function courseOf(
  table: Table,
  foe: Foe,
  action: Pick<Action, "id" | "ability" | "moves">,
  { choice, approach: closes }: Pick<CommandOf<"act">, "choice" | "approach">,
): Course {
  const open = openActivationOf(table, foe.id);
  const origin = open?.origins[open.adversaries.indexOf(foe.id)] ?? foe.place;
  const centre = centreOf(table, foe, action.ability, choice.at);
  const wanted = centre
    ? groupAround(table, foe, action.ability, centre)
    : (choice.targets ?? likelyTargets(table, foe, action.ability, open?.concerns));
  const walks =
    (closes || action.moves || !!choice.to) && samePlace(origin, foe.place) && !isForbidden(foe, "move", "reposition");
  const goal = centre ?? fighterOf(table, wanted[0])?.place ?? null;
  const spaces = action.id === "sprint" ? SPACES.veryFar : strideOf(foe);
  const sent = choice.to && foe.place && placeAt(foe.place, choice.to.x, choice.to.y);
  const at = walks ? (sent ?? approach(table, foe, goal, reachOf(foe, action.ability), spaces)) : foe.place;
  if (centre) return { origin, at, centre, targets: groupAround(table, standingAt(foe, at), action.ability, centre) };
  if (choice.targets || action.ability.targets.pick === "count") return { origin, at, centre, targets: wanted };
  return { origin, at, centre, targets: suggestTargets(table, standingAt(foe, at), action.ability) };
}

/** A4, F13. A boss's own wedge is not counted against it, so a token can buy it a second Engage (W5). */
export function limitRefusal(table: Table, foe: Foe): Refusal | null {
  const isWedged = foe.kind === "adversary" && foe.boss && !!table.fight?.wedge.includes(foe.id);
  const most = activationLimitOf(foe);
  const isSpent =
    timesIn(table.flow.activated, foe.id) >= most || activationsOf(table, foe.id) >= most + Number(isWedged);
  return isSpent ? forbid("alreadyActivated", "A4", { who: who(foe) }) : null;
}

/** W7: whether an Attack or an Exploit that is declared now waits for a hero's turn. A great move always does (W10), and an ally's never (L2). */
export const isTelegraphed = (table: Table, foe: Foe, action: Action, open?: { surprise?: boolean }): boolean =>
  !!table.fight &&
  !isAlly(foe) &&
  (action.ability.great > 0 || (usesWedge(table) && !isSetup(action) && !open?.surprise));

/** A3: how many activations the tokens on the tracker would pay for in one move, among those that everyone can see. */
export function trackerBuysOf(table: Table): number {
  const seen = standingFoes(table).filter(({ concealed }) => !concealed);
  // The pairing takes one ordinary adversary for nothing.
  const paired = table.fight && usesWedge(table) && seen.some((foe) => foe.kind === "adversary" && !foe.boss) ? 1 : 0;
  return Math.min(table.world.tracker?.length ?? 0, sumOf(seen.map((foe) => activationLimitOf(foe))) - paired);
}

/** With no tracker, whether the GM move's next activation costs 1 Fear, which also pays for the one after it (O1). */
export function activationCostsFear({ flow, settings }: Table): boolean {
  const bought = (flow.move?.activations ?? 0) - TUNING.freeActivations[settings.order === "wedge" ? "wedge" : "open"];
  return bought >= 0 && bought % TUNING.activationsPerFear === 0;
}

/** A3, O1: a token or, with no tracker, Fear. */
export function activationRefusal(table: Table, foe: Foe): Refusal | null {
  const { move } = table.flow;
  const { tracker } = table.world;
  if (!move) return forbid("noGmMove", "A3");
  const limit = limitRefusal(table, foe);
  if (limit) return limit;
  if (tracker) return tracker.length > 0 ? null : forbid("needsTokens", "A3", { need: 1, have: 0 });
  return activationCostsFear(table) ? gmPriceRefusal(table, ONE_FEAR, ANYTHING, "O1") : null;
}

/** Whether a GM move that began now could activate anyone, with the tokens that Fear would buy (A3, A6). */
export function moveCouldBuy(table: Table): boolean {
  const canPay = table.world.tracker?.length !== 0 || !gmPriceRefusal(table, ONE_FEAR, ANYTHING, "A6");
  return canPay && standingFoes(table).some((foe) => !limitRefusal(table, foe));
}

/** The activations that remain without this adversary's, or null if none does. */
export function withoutAdversary(wait: Activation, id: Id): Activation | null {
  const at = wait.adversaries.indexOf(id);
  if (at < 0) return wait;
  const adversaries = wait.adversaries.filter((_, index) => index !== at);
  const origins = wait.origins.filter((_, index) => index !== at);
  const left = Math.min(wait.left, adversaries.length);
  return left > 0 ? { ...wait, adversaries, origins, left } : null;
}
