import type { Intent, WindUp } from "../model/flow.ts";
import { without } from "../model/lists.ts";
import { actionOf, isSetup, PREPARE } from "../queries/actions.ts";
import { centreAmong } from "../queries/aim.ts";
import { intentOf } from "../queries/intents.ts";
import { who } from "../queries/labels.ts";
import { allOf, fighterOf, foeOf } from "../queries/lookup.ts";
import { standingHeroes } from "../queries/sides.ts";
import { isUnseen } from "../queries/sight.ts";
import { passesTests } from "../queries/targets.ts";
import { isStillAble } from "../queries/threat.ts";
import { isNear } from "../queries/triggers.ts";
import { prepare } from "./activation.ts";
import { removeCondition } from "./conditions.ts";
import { amendIntent, dropIntent, payIntent, queueIntent } from "./intents.ts";
import type { Play } from "./play.ts";
import { fire } from "./firing.ts";
import { beginWindUp, countWindUpsDown } from "./wind-ups.ts";

/** W1, W3: the Engage is shown to everyone, and its costs are paid. */
export function telegraph(play: Play, id: string): void {
  const { table } = play;
  const planned = intentOf(table, id);
  const adversary = foeOf(table, planned?.adversary);
  const action = planned && adversary && actionOf(adversary, planned.ability);
  if (!planned || !adversary || !action) return dropIntent(play, id);
  const { pick, who: side } = action.ability.targets;
  const at = pick === "group" ? (planned.at ?? centreAmong(table, adversary, action.ability, planned.targets)) : null;
  const aimed = allOf(table, planned.targets, fighterOf);
  const holds =
    isStillAble(table, adversary, action) &&
    aimed.every((target) => passesTests(table, adversary, target, action.ability.targets));
  const intent = amendIntent(play, planned, { stage: "telegraphed", at, ...(!holds && { waived: true }) });
  if (action === PREPARE) return prepare(play, adversary, false);
  removeCondition(play, adversary.id, "prepared");
  const targets = aimed.map(who);
  const isAimed = targets.length > 0 && pick !== "all" && side !== "self";
  play.note(isAimed ? "telegraphs" : "telegraphsArea", {
    who: who(adversary),
    name: intent.name,
    item: intent.ability,
    targets,
  });
  // Its name stays the GM's secret, but the heroes still get their warning.
  if (isUnseen(table, adversary.id))
    play.offCard(() =>
      play.note(isAimed ? "unseenAims" : "unseenReadies", { targets: isAimed ? targets : [] }, { loud: true }),
    );
  payIntent(play, intent);
  if (action.ability.great > 0 && adversary.kind === "adversary") {
    dropIntent(play, id);
    return beginWindUp(play, adversary, intent, action.ability.great);
  }
  if (isSetup(intent) || isUnseen(table, adversary.id)) return;
  for (const hero of standingHeroes(table))
    fire(
      play,
      hero,
      "enemyTelegraphs",
      [adversary.id],
      ({ within, atHolder }) =>
        (!atHolder || intent.targets.includes(hero.id)) && isNear(table, hero, adversary, within),
    );
}

export function queueEngage(play: Play, intent: Intent): void {
  const user = foeOf(play.table, intent.adversary);
  if (!user || intent.ability === PREPARE.id) return dropIntent(play, intent.id);
  const card = play.openCard(user, intent.name, actionOf(user, intent.ability)?.img || user.img, intent.type);
  queueIntent(play, card, amendIntent(play, intent, { stage: "declared" }));
}

/** A great move that was not broken lands, with no chance of an Interrupt (W10). */
export function releaseWindUp(play: Play, windUp: WindUp): void {
  const { intent } = windUp;
  const boss = foeOf(play.table, intent.adversary);
  play.flow.windUps = without(play.table.flow.windUps, windUp);
  if (!boss) return;
  const card = play.openCard(boss, intent.name, actionOf(boss, intent.ability)?.img || boss.img, intent.type);
  play.flow.intents = [...play.table.flow.intents, { ...intent, stage: "declared" }];
  play.queue({ step: "perform", card, intent: intent.id });
}

/** W7: as a hero's turn begins, every standing telegraph becomes due at its end. */
export function makeTelegraphsDue(play: Play): void {
  for (const intent of play.table.flow.intents)
    if (intent.lands === "nextTurn") amendIntent(play, intent, { lands: "thisTurn" });
  countWindUpsDown(play);
}
