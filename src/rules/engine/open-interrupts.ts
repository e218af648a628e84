import { useInterrupt } from "../core/interrupts.ts";
import type { Play } from "../core/play.ts";
import type { Hero, Id } from "../model/creatures.ts";
import type { Intent } from "../model/flow.ts";
import { without } from "../model/lists.ts";
import { handedOf } from "../queries/control.ts";
import { intentOf, isForeseen } from "../queries/intents.ts";
import { canInterrupt, comesToNothing, interruptsFor } from "../queries/interrupts.ts";
import { fighterOf, foeOf } from "../queries/lookup.ts";
import { standingHeroes } from "../queries/sides.ts";
import { ANYONE, maySee } from "../queries/sight.ts";

/** Uses the first Interrupt that was readied against this action and is still possible, and says whether there was one (X7). */
function useReadied(play: Play, intent: Intent): boolean {
  const { table } = play;
  for (const readied of table.flow.readied) {
    const hero = readied.intent === intent.id && standingHeroes(table).find(({ id }) => id === readied.hero);
    const grant = hero && interruptsFor(table, hero, intent).find(({ id }) => id === readied.ability);
    if (!hero || !grant || comesToNothing(table, intent)) continue;
    play.flow.readied = without(table.flow.readied, readied);
    useInterrupt(play, hero, grant, intent, fighterOf(table, readied.redirect)?.id ?? null);
    return true;
  }
  return false;
}

/** Asks the heroes who could Interrupt an action. A telegraph has been on offer all turn, so few are asked again (W1, X5, X7). */
export function openWindow(play: Play, id: string): void {
  const { table, card } = play;
  const intent = intentOf(table, id);
  const foe = foeOf(table, intent?.adversary);
  if (!intent || !foe || intent.byAlly || !maySee(table, ANYONE, foe.id)) return;
  if (useReadied(play, intent)) return play.queue({ step: "window", card, intent: id });
  // The bots choose as the blow comes.
  const isAsked = (hero: Hero): boolean => hero.asksInterrupts || !isForeseen(intent) || !!handedOf(table, hero.id);
  const heroes: Id[] = [];
  for (const hero of standingHeroes(table))
    if (isAsked(hero) && canInterrupt(table, hero, intent)) heroes.push(hero.id);
  if (heroes.length > 0 && !comesToNothing(table, intent))
    play.ask({ kind: "interrupt", id: play.chance.id(), card, intent: id, heroes });
}
