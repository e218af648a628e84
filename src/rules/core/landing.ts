import type { Blow, Landing } from "../model/flow.ts";
import { steadyValueOf } from "../model/formula.ts";
import { formulaFor } from "../queries/base-stats.ts";
import { defencesOf, hpMarkedBy } from "../queries/defences.ts";
import { adversaryOf, creatureOf, fighterOf } from "../queries/lookup.ts";
import { isDown } from "../queries/stats.ts";
import { added, flatFormula } from "../queries/terms.ts";
import { isNear, isOfType } from "../queries/triggers.ts";
import { amendBlows, softened } from "./damage.ts";
import { takeHit } from "./hits.ts";
import { expire } from "./lasting.ts";
import type { Play } from "./play.ts";
import { fire, fireAtAllies } from "./triggers.ts";
import { wound } from "./wounds.ts";

/** F9: two damages are added up before thresholds. Returns the blows that found none to join. */
function join(play: Play, blows: Blow[]): Blow[] {
  const alone = new Set(blows);
  amendBlows(play, (first) => {
    const second = blows.find(({ target }) => target === first.target);
    if (!second) return first;
    alone.delete(second);
    const amount = first.amount + second.amount;
    play.note("joined", { amount });
    return {
      ...first,
      amount,
      terms: [...first.terms, added(second.name, flatFormula(second.amount))],
      types: [...new Set([...first.types, ...second.types])],
    };
  });
  return [...alone];
}

function defend(play: Play, blow: Blow): Blow {
  const { table } = play;
  const target = fighterOf(table, blow.target);
  return target ? softened(play, blow, defencesOf(target, { table, other: creatureOf(table, blow.source) })) : blow;
}

/** D2: damage goes through its stages, and reactions can step in after each. */
export function land(play: Play, landing: Landing): void {
  const { table } = play;
  let { blows } = landing;
  const source = creatureOf(table, blows[0]?.source);
  const struck = blows.map(({ target }) => target).filter((id) => id !== source?.id);
  const pause = (next: Landing["next"]): boolean => {
    if (play.queued.length > 0) play.queue({ ...landing, blows, next });
    return play.queued.length > 0;
  };
  let stage = landing.next;
  if (stage === "beforeDamage") {
    if (struck.length > 0)
      fire(
        play,
        source,
        "beforeDamage",
        struck,
        ({ standard }) => landing.standard || !standard || source?.kind === "hero",
        blows[0]?.amount,
      );
    if (pause((stage = "allyDealsDamage"))) return;
  }
  if (stage === "allyDealsDamage") {
    if (landing.endsAttack && source) expire(play, source.id, "nextAttack", { use: blows[0]?.use });
    if (landing.joins) blows = join(play, blows);
    for (const { target, amount } of blows) {
      if (!source || target === source.id) continue;
      fireAtAllies(
        play,
        source,
        "allyDealsDamage",
        [target],
        ({ within, atLeast }, ability, ally) =>
          amount >= steadyValueOf(formulaFor(ally, atLeast, ability)) && isNear(table, ally, source, within),
        amount,
      );
    }
    if (pause((stage = "incomingDamage"))) return;
  }
  if (stage === "incomingDamage") {
    play.dealt.push(...blows);
    blows = blows.map((blow) => defend(play, blow));
    // A hero's Reactions to a hit are part of its one prompt.
    for (const { target, amount, style, types } of blows) {
      const test = (trigger: { style: string | null; types: Blow["types"] }): boolean =>
        (trigger.style ?? style) === style && isOfType(trigger.types, types);
      if (amount > 0) fire(play, adversaryOf(table, target), "incomingDamage", source ? [source.id] : [], test, amount);
    }
    if (pause("land")) return;
  }
  for (const blow of blows) {
    const target = fighterOf(play.table, blow.target);
    if (!target || isDown(target)) continue;
    if (target.kind === "hero") takeHit(play, target, blow);
    else wound(play, blow, blow.amount, hpMarkedBy(target, blow.amount));
  }
}
