import { dropCountdown } from "../core/countdowns.ts";
import { dropIntent } from "../core/intents.ts";
import type { Play } from "../core/play.ts";
import { dropWindUp } from "../core/wind-ups.ts";
import type { Foe, Id } from "../model/creatures.ts";
import type { Call, Intent, Wait } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import { grantOf } from "../queries/abilities.ts";
import { actionOf } from "../queries/actions.ts";
import { isAlly } from "../queries/allegiance.ts";
import { has } from "../queries/conditions.ts";
import { heldFor } from "../queries/countdowns.ts";
import { usableOf } from "../queries/hero-abilities.ts";
import { intentOf, isForeseen } from "../queries/intents.ts";
import { canInterrupt } from "../queries/interrupts.ts";
import { who } from "../queries/labels.ts";
import { adversaryOf, creatureOf, foeOf, heroOf } from "../queries/lookup.ts";
import { isDown, isUp } from "../queries/stats.ts";

/** O3: anything can be deleted or can leave at any moment, and play must still have a next step. */

const isFighting = (table: Table, id: Id): boolean => !!table.fight?.members.includes(id);

/** The wait with those left out who can no longer answer it, or null if that is everyone. */
function stillOpen(table: Table, wait: Wait): Wait | null {
  switch (wait.kind) {
    case "powerRoll": {
      const hero = heroOf(table, wait.hero);
      return hero && usableOf(table, hero, wait.ability ?? "") ? wait : null;
    }
    case "ruling":
    case "hit":
    case "reactionRoll":
      return heroOf(table, wait.hero) ? wait : null;
    case "choice":
      return creatureOf(table, wait.creature) ? wait : null;
    case "reaction": {
      const holder = creatureOf(table, wait.creature);
      return holder && grantOf(holder, wait.ability) ? wait : null;
    }
    case "plan": {
      const adversary = adversaryOf(table, wait.adversary);
      return adversary && isUp(adversary) && !isAlly(adversary) && isFighting(table, adversary.id) ? wait : null;
    }
    case "interrupt": {
      const intent = intentOf(table, wait.intent);
      const heroes = wait.heroes.filter((id) => {
        const hero = heroOf(table, id);
        return intent && hero && isUp(hero) && canInterrupt(table, hero, intent);
      });
      return heroes.length === 0 ? null : heroes.length < wait.heroes.length ? { ...wait, heroes } : wait;
    }
    case "activation": {
      const able = wait.adversaries.map((id) => {
        const foe = foeOf(table, id);
        return !!foe && isUp(foe);
      });
      if (able.every(Boolean)) return able.length > 0 ? wait : null;
      const keep = <Entry>(list: Entry[]): Entry[] => list.filter((_, index) => able[index]);
      return able.includes(true) ? { ...wait, adversaries: keep(wait.adversaries), origins: keep(wait.origins) } : null;
    }
  }
}

/** An answer to its own defeat that would heal it is still to come. */
function mayGetUp({ flow }: Table, foe: Foe): boolean {
  const heals = (id: string): boolean =>
    !!grantOf(foe, id)?.ability.effects.some((each) => each.kind === "clear" && each.track === "hp");
  return (
    flow.waits.some((wait) => wait.kind === "reaction" && wait.creature === foe.id && heals(wait.ability)) ||
    flow.agenda.some(
      (step) =>
        (step.step === "offer" ? step.creature : step.step === "use" && step.user) === foe.id &&
        "ability" in step &&
        heals(step.ability),
    )
  );
}

/** Whether a declared action comes to nothing, because its adversary or its ability is gone, or it has changed sides (W3, L1). */
function isVoid(table: Table, intent: Intent): boolean {
  const foe = foeOf(table, intent.adversary);
  if (!foe || (isForeseen(intent) && foe.kind === "adversary" && !isFighting(table, foe.id))) return true;
  if (isAlly(foe) !== !!intent.byAlly) return true;
  const action = actionOf(foe, intent.ability);
  return !action || (isDown(foe) && action.ability.cost.hp === 0 && !mayGetUp(table, foe));
}

/** The call without those who have Fallen, left or gone. Null if that is everyone, or a group's leader. */
function stillCalled(table: Table, call: Call): Call | null {
  const heroes = call.heroes.filter((id) => {
    const hero = heroOf(table, id);
    return hero && isUp(hero) && (table.scene?.heroes.includes(id) ?? true);
  });
  if (heroes.length === call.heroes.length) return call;
  return heroes.length > 0 && (!call.leader || heroes.includes(call.leader)) ? { ...call, heroes } : null;
}

export function mendFlow(play: Play): void {
  const { table } = play;
  const { calls } = table.flow;
  if (calls.some((call) => stillCalled(table, call) !== call))
    play.flow.calls = calls.flatMap((call) => stillCalled(table, call) ?? []);
  for (const intent of table.flow.intents) {
    if (!isVoid(table, intent)) continue;
    const foe = foeOf(table, intent.adversary);
    dropIntent(play, intent.id);
    if (foe && intent.stage !== "planned") play.note("void", { who: who(foe), name: intent.name });
  }
  for (const windUp of table.flow.windUps) {
    const boss = foeOf(table, windUp.intent.adversary);
    if (boss && has(boss, "windingUp") && !isVoid(table, windUp.intent)) continue;
    dropWindUp(play, windUp);
    if (boss) play.note("void", { who: who(boss), name: windUp.intent.name });
  }
  // Whatever ends the lasting effect of a countdown on a creature ends the countdown too (C5).
  for (const countdown of table.world.countdowns)
    if (countdown.on && !heldFor(table, countdown)) dropCountdown(play, countdown);
  const { waits } = table.flow;
  if (waits.some((wait) => stillOpen(table, wait) !== wait))
    play.flow.waits = waits.flatMap((wait) => stillOpen(table, wait) ?? []);
}
