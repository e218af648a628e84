import type { Creature, Id } from "../model/creatures.ts";
import { abilitiesOf } from "../queries/abilities.ts";
import { causedBy, who } from "../queries/labels.ts";
import { adversaryOf, creatureOf } from "../queries/lookup.ts";
import type { Grant } from "../queries/passives.ts";
import { phaseOf } from "../queries/phases.ts";
import { isDown, roomOn, statOf } from "../queries/stats.ts";
import { suggestTargets } from "../queries/targets.ts";
import { followMaximums } from "./conditions.ts";
import type { Play } from "./play.ts";
import { beginUse } from "./uses.ts";

/** Announces a boss's next phase, and carries out its feature for nothing (W9). */
export function beginPhase(play: Play, { id }: Creature, grant: Grant): void {
  const boss = creatureOf(play.table, id);
  if (!boss || boss.uses.includes(grant.id)) return;
  play.patch(id, { uses: [...boss.uses, grant.id] });
  play.aside(() => {
    play.openCard(boss, grant.name, grant.img || boss.img);
    const name = causedBy(play.table, boss, grant.name);
    play.note("phaseBegins", { who: who(boss), name, phase: phaseOf(boss) + 1 }, { loud: true });
    followMaximums(play, id);
    beginUse(play, boss, grant, suggestTargets(play.table, boss, grant.ability));
  });
}

/** Begins each phase that a boss in a fight has come down to, however its HP came to be marked. */
export function beginDuePhases(play: Play, id: Id): void {
  const boss = adversaryOf(play.table, id);
  if (!boss) return;
  for (const grant of abilitiesOf(boss).triggered) {
    if (grant.trigger.kind !== "phase" || isDown(boss) || !play.table.fight?.members.includes(id)) continue;
    if (100 * roomOn(boss, "hp") <= grant.trigger.left * statOf(boss, "hpMax")) beginPhase(play, boss, grant);
  }
}
