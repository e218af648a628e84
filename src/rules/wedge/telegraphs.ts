import { because, who, type Play } from "../engine/play.ts";
import { allow, BUSY, forbid, GONE, impossible, TENSION_OFF, unless, type Verdict } from "../engine/verdict.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Intent } from "../table/flow.ts";
import { adversaryOf, allOf, fighterOf, isBusy, without } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { usesTension } from "../tension/pools.ts";
import { gmPriceRefusal, payGmPrice } from "../tracker/fear.ts";
import { TUNING } from "../tuning.ts";
import { actionOf, PREPARE, prepare } from "./actions.ts";
import { amendIntent, dropIntent, intentOf, payIntent, queueIntent, telegraphOf } from "./intents.ts";

/** W1, W3: the Engage is shown to everyone, and its costs are paid. */
export function telegraph(play: Play, id: string): void {
  const { table } = play;
  const planned = intentOf(table, id);
  const adversary = adversaryOf(table, planned?.adversary);
  const action = planned && adversary && actionOf(adversary, planned.ability);
  if (!planned || !adversary || !action) return dropIntent(play, id);
  const { pick, who: side } = action.ability.targets;
  const at = pick === "group" ? (fighterOf(table, planned.targets[0])?.place ?? null) : null;
  const intent = amendIntent(play, planned, { stage: "telegraphed", at });
  if (action === PREPARE) return prepare(play, adversary, false);
  if (adversary.prepared) play.patch(adversary.id, { prepared: false });
  const targets = allOf(table, intent.targets, fighterOf).map(who);
  const isAimed = targets.length > 0 && pick !== "all" && side !== "self";
  play.note(isAimed ? "telegraphs" : "telegraphsArea", { who: who(adversary), name: intent.name, targets });
  payIntent(play, intent);
}

const NO_TELEGRAPH = impossible("noTelegraph", "W3");

/** N5 */
export function boost(table: Table, command: CommandOf<"boost">): Verdict {
  const intent = telegraphOf(table, command.adversary);
  if (!usesTension(table)) return TENSION_OFF;
  if (!intent || intent.ability === PREPARE.id) return NO_TELEGRAPH;
  if (intent.boost) return impossible("oneBoost", "N5");
  const price = { fear: 0, tension: TUNING.boostTension };
  const purpose = { user: intent.adversary, targets: intent.targets, pool: command.pool ?? null };
  return unless(gmPriceRefusal(table, price, purpose, "N5"), (play) => {
    play.cause = because("boost");
    payGmPrice(play, price, purpose);
    amendIntent(play, intent, { boost: command.boost });
  });
}

/** G4 */
export function ruleRange(table: Table, { adversary, target, inReach }: CommandOf<"ruleRange">): Verdict {
  const intent = telegraphOf(table, adversary);
  const fighter = fighterOf(table, target);
  if (!intent) return NO_TELEGRAPH;
  if (!fighter) return GONE;
  return allow((play) => {
    const others = without(intent.ruledOut, target);
    amendIntent(play, intent, { ruledOut: inReach ? others : [...others, target] });
    play.note(inReach ? "ruledInReach" : "ruledOutOfReach", { who: who(fighter) });
  });
}

export function queueEngage(play: Play, intent: Intent): void {
  const user = adversaryOf(play.table, intent.adversary);
  if (!user || intent.ability === PREPARE.id) return dropIntent(play, intent.id);
  const card = play.openCard(user, intent.name, actionOf(user, intent.ability)?.img || user.img, intent.type);
  queueIntent(play, card, amendIntent(play, intent, { stage: "declared" }));
}

/** W5 */
export function engage(table: Table, { adversary }: CommandOf<"engage">): Verdict {
  const intent = telegraphOf(table, adversary);
  if (!intent) return NO_TELEGRAPH;
  if (isBusy(table)) return BUSY;
  const isDue = table.fight?.stage === "engage" && !table.flow.move;
  return unless(isDue ? null : forbid("heroFirst", "W1"), (play) => queueEngage(play, intent));
}
