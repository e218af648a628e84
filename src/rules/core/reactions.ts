import type { Creature } from "../model/creatures.ts";
import type { AgendaStep } from "../model/flow.ts";
import { leastBy } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { grantorOf } from "../queries/abilities.ts";
import type { Purpose } from "../queries/currency.ts";
import { distanceOf } from "../queries/distance.ts";
import { causedBy, who } from "../queries/labels.ts";
import { creatureOf, pausedUseOf } from "../queries/lookup.ts";
import type { Grant } from "../queries/passives.ts";
import { standingEnemiesOf } from "../queries/sides.ts";
import { isUnseen } from "../queries/sight.ts";
import { payReaction } from "./costs.ts";
import type { Play } from "./play.ts";
import { beginUse, movesFromCentre } from "./uses.ts";
import { isRollTrigger } from "../model/triggers.ts";

export type TriggeredAbility = Omit<Extract<AgendaStep, { step: "offer" }>, "step">;

const nearestEnemyOf = (table: Table, holder: Creature): Creature | undefined =>
  leastBy(standingEnemiesOf(table, holder), ({ place }) => distanceOf(table, holder.place, place) ?? Infinity);

export function happen(
  play: Play,
  holder: Creature,
  grant: Grant,
  { card, cause, from, damage = 0, marked }: TriggeredAbility,
  purpose: Purpose,
): void {
  // What a lasting effect grants may have no name of its own, as when something unseen caused it.
  const name = grant.name || (grantorOf(holder, grant.id)?.name ?? "");
  // What an unseen creature does goes on a card of its own, so that its dice stay with the GM.
  if (card === null || from > 0 || isUnseen(play.table, holder.id)) play.openCard(holder, name, grant.img);
  else play.note("reacts", { who: who(holder), name: name });
  play.cause = causedBy(play.table, holder, name);
  if (from === 0) payReaction(play, holder, grant, purpose);
  const centre =
    movesFromCentre(grant.ability) &&
    (creatureOf(play.table, purpose.targets[0] ?? cause[0]) ?? nearestEnemyOf(play.table, holder))?.place;
  beginUse(play, holder, { ...grant, name }, [...purpose.targets], {
    at: from,
    damage,
    ...(centre && { centre }),
    // F5: what it adds to a weakened action is weakened too.
    half: !!pausedUseOf(play.table, holder.id)?.half,
    ...(marked && { marked }),
    ...(grant.ability.trigger?.kind === "allyThreatened" && { threatened: cause[0] }),
    ...(isRollTrigger(grant.ability.trigger) && { roller: cause[0] }),
    answers: from > 0 ? "countdownEnds" : (grant.ability.trigger?.kind ?? null),
  });
}
