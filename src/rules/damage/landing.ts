import { standingAdversaries } from "../creatures/cast.ts";
import { mark } from "../creatures/gauges.ts";
import { passivesOf, steady } from "../creatures/passives.ts";
import { defenceOf, isDown, roomOn } from "../creatures/stats.ts";
import { who, type Play } from "../engine/play.ts";
import { amendAim, useOf } from "../features/interpreter.ts";
import { fire, fireAtAllies, isNear, isOfType } from "../features/triggers.ts";
import { distanceOf, isWithin } from "../space/distance.ts";
import type { Adversary, Fighter, Id } from "../table/creatures.ts";
import type { Blow, Landing } from "../table/flow.ts";
import { adversaryOf, creatureOf, fighterOf, heroOf } from "../table/lookup.ts";
import { takeHit } from "../triggers/hit.ts";
import { formulaOf, rollFormula } from "../vocabulary/formula.ts";
import { SEVERITIES } from "../vocabulary/words.ts";
import { amendBlows } from "./dealing.ts";
import { afterDefences, defencesOf, hpMarkedBy } from "./thresholds.ts";

/** F12: each full X defeats one more minion that is in range and would have been hit, nearest first. */
function overflow(play: Play, blow: Blow, minion: Fighter, damage: number): void {
  const { table } = play;
  const each = passivesOf(minion).minion;
  const hero = heroOf(table, blow.source);
  const use = useOf(table, blow.use);
  if (!each || each < 1 || !hero || !use) return;
  const isCaught = (other: Adversary): boolean =>
    passivesOf(other).minion !== null &&
    !other.concealed &&
    !use.aims.some(({ id }) => id === other.id) &&
    isWithin(table, hero.place, other.place, use.reach) &&
    (use.total ?? Infinity) >= defenceOf(other);
  const away = ({ place }: Adversary): number => distanceOf(table, hero.place, place) ?? 0;
  const caught = standingAdversaries(table)
    .filter(isCaught)
    .sort((a, b) => away(a) - away(b));
  for (const other of caught.slice(0, Math.floor(damage / each)))
    mark(play, other.id, "hp", roomOn(other, "hp"), hero.id);
}

/** D3: what is left of a blow marks HP, and sets off whatever waits for that. */
export function wound(play: Play, blow: Blow, damage: number, marked: number): void {
  const { table } = play;
  const target = fighterOf(table, blow.target);
  const source = creatureOf(table, blow.source);
  if (!target) return;
  const severity = SEVERITIES[Math.min(marked, 3)] ?? "severe";
  play.cause = blow.name;
  play.tell({ type: "wound", who: who(target), damage, severity, marked }, target.concealed);
  amendAim(play, blow.use, target.id, { marked });
  if (marked === 0) return;
  const cause: Id[] = source ? [source.id] : [];
  fire(play, target, "takesDamage", cause, ({ severity: wanted, atMost, within, types }) => {
    const level = SEVERITIES.indexOf(wanted);
    return (
      (atMost ? marked <= level : marked >= level) &&
      isOfType(types, blow.types) &&
      isNear(table, target, source, within)
    );
  });
  const isStandard = useOf(table, blow.use)?.standard ?? false;
  if (source?.id !== target.id) {
    fire(
      play,
      source,
      "dealsDamage",
      [target.id],
      (trigger) => marked >= SEVERITIES.indexOf(trigger.severity) && (isStandard || !trigger.standard),
    );
  }
  fireAtAllies(play, target, "allyTakesDamage", cause, ({ within }, _, ally) => isNear(table, ally, target, within));
  mark(play, target.id, "hp", marked, blow.source);
  overflow(play, blow, target, damage);
}

/** F9: two damages are added up before thresholds. Returns the blows that found none to join. */
function join(play: Play, blows: Blow[]): Blow[] {
  const alone = new Set(blows);
  amendBlows(play, (first) => {
    const second = blows.find(({ target }) => target === first.target);
    if (!second) return first;
    alone.delete(second);
    const amount = first.amount + second.amount;
    play.note("joined", { amount });
    return { ...first, amount, types: [...new Set([...first.types, ...second.types])] };
  });
  return [...alone];
}

function defend(play: Play, blow: Blow): Blow {
  const target = fighterOf(play.table, blow.target);
  if (!target) return blow;
  const amount = afterDefences(
    defencesOf(target),
    blow.amount,
    blow.types,
    (formula) => rollFormula(formulaOf(formula), play.roll).total,
  );
  if (amount === blow.amount) return blow;
  if (amount < blow.amount) play.note("softened", { who: who(target), from: blow.amount, to: amount });
  return { ...blow, amount };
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
    if (struck.length > 0) fire(play, source, "beforeDamage", struck, ({ standard }) => landing.standard || !standard);
    if (pause((stage = "allyDealsDamage"))) return;
  }
  if (stage === "allyDealsDamage") {
    if (landing.joins) blows = join(play, blows);
    for (const { target, amount } of blows) {
      if (!source || target === source.id) continue;
      fireAtAllies(
        play,
        source,
        "allyDealsDamage",
        [target],
        ({ within, atLeast }, { x }, ally) => amount >= steady(atLeast, x) && isNear(table, ally, source, within),
      );
    }
    if (pause((stage = "incomingDamage"))) return;
  }
  if (stage === "incomingDamage") {
    blows = blows.map((blow) => defend(play, blow));
    // A hero's Reactions to a hit are part of its one prompt.
    for (const { target, amount, style, types } of blows) {
      const test = (trigger: { style: string | null; types: Blow["types"] }): boolean =>
        (trigger.style ?? style) === style && isOfType(trigger.types, types);
      if (amount > 0) fire(play, adversaryOf(table, target), "incomingDamage", source ? [source.id] : [], test);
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
