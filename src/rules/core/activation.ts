import type { Foe, Id } from "../model/creatures.ts";
import type { Activation, Use } from "../model/flow.ts";
import { PREPARE } from "../queries/actions.ts";
import { activationCostsFear } from "../queries/activation.ts";
import { allyOf, isAlly } from "../queries/allegiance.ts";
import { ANYTHING, ONE_FEAR } from "../queries/currency.ts";
import { because, who } from "../queries/labels.ts";
import { addTokens } from "./action-tokens.ts";
import { addCondition } from "./conditions.ts";
import { payGmPrice } from "./fear.ts";
import type { Play } from "./play.ts";
import { fireActivated } from "./turn-moments.ts";

export function payActivation(play: Play, foe: Foe): void {
  const { move } = play.table.flow;
  if (!move) return;
  const token = play.table.world.tracker?.[0];
  play.cause = because("activation");
  if (play.table.world.tracker) addTokens(play, -1);
  else if (activationCostsFear(play.table)) payGmPrice(play, ONE_FEAR, ANYTHING);
  const spent = token === undefined ? move.spent : [...move.spent, { adversary: foe.id, hero: token }];
  play.flow.move = { activations: move.activations + 1, spent };
}

/** Counts an activation, and sets off what waits for one. */
export function beginActivation(play: Play, foe: Foe): void {
  if (!isAlly(foe)) play.flow.activated = [...play.table.flow.activated, foe.id];
  play.note("activated", { who: who(foe) });
  fireActivated(play, foe.id);
}

/** An ally's action for the round begins (L2). */
export function beginAllyTurn(play: Play, ally: Foe): void {
  play.patchFight({ paired: [...(play.table.fight?.paired ?? []), ally.id] });
  fireActivated(play, ally.id);
}

/** Activates those that a feature has spotlighted. Allies among them need nobody's choice (F5, L2). */
export function queueSpotlighted(play: Play, { user, spotlit, spotlitMost, spotlitHalf: half }: Use): void {
  const allies = spotlit.filter((id) => allyOf(play.table, id)).slice(0, spotlitMost);
  for (const ally of allies) play.queue({ step: "ally", ally, spotlighted: true, half });
  const others = spotlit.filter((id) => !allyOf(play.table, id));
  const left = Math.min(others.length, spotlitMost - allies.length);
  const kept = others.includes(user) && left < others.length && { keptFor: user };
  if (left > 0) queueActivation(play, others, { left, spotlighted: true, half, ...kept });
}

export function queueActivation(play: Play, adversaries: Id[], given: Partial<Activation>): void {
  const plain = {
    left: adversaries.length,
    origins: [],
    spotlighted: false,
    half: false,
    surprise: false,
    concerns: null,
  };
  play.queue({
    step: "ask",
    activation: { kind: "activation", id: play.chance.id(), adversaries, ...plain, ...given },
  });
}

export function prepare(play: Play, foe: Foe, onOwnCard: boolean): void {
  if (onOwnCard) play.openCard(foe, PREPARE.name, foe.img);
  addCondition(play, foe.id, "prepared");
}
