import type { Adversary, Fighter, Id } from "../model/creatures.ts";
import type { Blow } from "../model/flow.ts";
import { SEVERITIES } from "../model/words.ts";
import { distanceOf, isWithin } from "../queries/distance.ts";
import { SOURCE_WOUNDS } from "../queries/endings.ts";
import { who } from "../queries/labels.ts";
import { creatureOf, fighterOf, heroOf, isOfAttack, mayBeAttack, useOf } from "../queries/lookup.ts";
import { standingAdversaries } from "../queries/sides.ts";
import { isUnseen } from "../queries/sight.ts";
import { defenceOf, overflowOf, roomOn } from "../queries/stats.ts";
import { countsOutright, isNear, isOfType, offeredBy } from "../queries/triggers.ts";
import { markHp } from "./gauges.ts";
import { expire, expireEverywhere } from "./lasting.ts";
import type { Play } from "./play.ts";
import { fireAtAllies, isAbout } from "./triggers.ts";
import { fire } from "./firing.ts";
import { amendAim, amendUse } from "./uses.ts";

/** F12: each full X defeats one more minion that is in range and would have been hit, nearest first. */
function overflow(play: Play, blow: Blow, minion: Fighter, damage: number): void {
  const { table } = play;
  const each = overflowOf(minion);
  const hero = heroOf(table, blow.source);
  const use = useOf(table, blow.use);
  if (!each || each < 1 || !hero || !use) return;
  const isCaught = (other: Adversary): boolean =>
    overflowOf(other) !== null &&
    !isUnseen(table, other.id) &&
    !use.aims.some(({ id }) => id === other.id) &&
    isWithin(table, hero.place, other.place, use.reach) &&
    (use.total ?? Infinity) >= defenceOf(other);
  const away = ({ place }: Adversary): number => distanceOf(table, hero.place, place) ?? 0;
  const caught = standingAdversaries(table)
    .filter(isCaught)
    .sort((a, b) => away(a) - away(b));
  for (const other of caught.slice(0, Math.floor(damage / each))) markHp(play, other.id, roomOn(other, "hp"), hero.id);
}

/** F27: a defender's answer waits for the rest of the hero's blow if it moves somebody, or counts HP that is still to be marked. */
function deferAnswers(play: Play, { use: id, target }: Blow): void {
  const [use, defender] = [useOf(play.table, id), creatureOf(play.table, target)];
  if (!use || !defender || use.at === use.effects.length) return;
  const marksMore = use.effects.slice(use.at).some((each) => each.kind === "mark" && each.track === "hp");
  const later = play.queued.filter((step) => {
    const ability = offeredBy(defender, step);
    return (
      ability &&
      ((marksMore && countsOutright(ability)) ||
        ability.effects.some(({ kind }) => kind === "move" || kind === "forcedMove"))
    );
  });
  if (later.length === 0) return;
  play.queued = play.queued.filter((step) => !later.includes(step));
  amendUse(play, id, (each) => (each.afterwards = [...(each.afterwards ?? []), ...later]));
}

/** D3: what is left of a blow marks HP, and sets off whatever waits for that. */
export function wound(play: Play, blow: Blow, damage: number, marked: number): void {
  const { table } = play;
  const target = fighterOf(table, blow.target);
  const source = creatureOf(table, blow.source);
  if (!target) return;
  const severity = SEVERITIES[Math.min(marked, 3)] ?? "severe";
  play.cause = blow.name;
  // The numbers of an unseen attacker are the GM's secret.
  const terms = source && isUnseen(table, source.id) ? [] : blow.terms;
  play.tell({ type: "wound", who: who(target), damage, severity, marked, terms });
  const fits = Math.min(marked, roomOn(target, "hp"));
  amendAim(play, blow.use, target.id, { marked, over: marked - fits });
  // What a zone or a condition does counts as its bearer's own doing, and has no attacker to answer.
  const attacker = source?.id === target.id ? undefined : source;
  const cause: Id[] = attacker ? [attacker.id] : [];
  fire(
    play,
    target,
    "takesDamage",
    cause,
    ({ severity: wanted, atMost, orNone, attack, within, types }) => {
      const level = SEVERITIES.indexOf(wanted);
      return (
        (atMost ? marked <= level && (marked > 0 || orNone) : marked >= level) &&
        isOfType(types, blow.types) &&
        (!attack || mayBeAttack(table, blow)) &&
        isNear(table, target, attacker, within)
      );
    },
    damage,
    fits,
  );
  if (source?.kind === "hero") deferAnswers(play, blow);
  if (marked === 0) return;
  expire(play, target.id, "takesDamage", { use: blow.use });
  expireEverywhere(play, SOURCE_WOUNDS.slice(0, marked), target.id, { noAttack: !mayBeAttack(table, blow) });
  const isStandard = source?.kind === "hero" || (useOf(table, blow.use)?.standard ?? false);
  if (attacker) expire(play, attacker.id, "dealsDamage", { use: blow.use });
  if (source?.id !== target.id) {
    fire(
      play,
      source,
      "dealsDamage",
      [target.id],
      (trigger) =>
        marked >= SEVERITIES.indexOf(trigger.severity) &&
        (isStandard || !trigger.standard) &&
        (!trigger.attack || isOfAttack(table, blow)),
      damage,
    );
  }
  fireAtAllies(
    play,
    target,
    "allyTakesDamage",
    cause,
    (trigger, ability, ally) =>
      marked >= SEVERITIES.indexOf(trigger.severity) &&
      (!trigger.attack || mayBeAttack(table, blow)) &&
      isAbout(table, target)(trigger, ability, ally),
    damage,
  );
  markHp(play, target.id, marked, blow.source);
  overflow(play, blow, target, damage);
}
