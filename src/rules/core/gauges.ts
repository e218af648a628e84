import type { Hero, Id } from "../model/creatures.ts";
import type { Use } from "../model/flow.ts";
import { type LastingChange, sourceNamed } from "../model/lasting.ts";
import { clamp } from "../model/lists.ts";
import { TUNING } from "../model/tuning.ts";
import type { Label, TrackName } from "../model/words.ts";
import { counterOf } from "../queries/base-stats.ts";
import { HOLDS } from "../queries/endings.ts";
import { because, who } from "../queries/labels.ts";
import { isForbidden } from "../queries/lasting.ts";
import { fighterOf, heroOf, mayBeAttack } from "../queries/lookup.ts";
import { type HeroPool, isDead, isDown, poolMaxOf, roomOn, trackOf } from "../queries/stats.ts";
import { mirrorConditions } from "./conditions.ts";
import { addLasting, expire, expireEverywhere } from "./lasting.ts";
import { beginDuePhases } from "./phases.ts";
import type { Play } from "./play.ts";
import { makeRoomToStand } from "./standing-up.ts";
import { fireHeroPays, fireHpMarked, fireMarkedOutright } from "./triggers.ts";
import { disrupt } from "./wind-ups.ts";
import { takeScar } from "./scars.ts";

/** A negative amount spends. The pool stays within its bounds. */
export function gain(play: Play, id: Id, pool: HeroPool, amount: number, cause?: Label): void {
  const hero = heroOf(play.table, id);
  if (!hero || amount === 0 || (pool === "hope" && amount > 0 && isForbidden(hero, "anyHope"))) return;
  const { value: from, max } = hero[pool];
  const value = clamp(from + amount, 0, poolMaxOf(hero, pool));
  if (value !== from) play.edit(hero)[pool] = { value, max };
  play.changed(pool, hero, from, value, cause);
}

export function spendHope(play: Play, id: Id, amount: number, cause?: Label): void {
  gain(play, id, "hope", -amount, cause);
  if (amount <= 0) return;
  fireHeroPays(play, id, "hope", amount);
  expire(play, id, "spendsHope");
}

/** Sets what is marked, and sets off no trigger but a new phase. */
export function setMarked(play: Play, id: Id, track: TrackName, wanted: number, cause?: Label): void {
  const fighter = fighterOf(play.table, id);
  const stored = track !== "armor" ? fighter?.[track] : heroOf(play.table, id)?.armor;
  if (!fighter || !stored || isDead(fighter)) return;
  const marked = clamp(wanted, 0, trackOf(fighter, track).max);
  if (marked === stored.marked) return;
  if (track !== "armor") play.edit(fighter)[track] = { marked, max: stored.max };
  else play.patch(id, { armor: { marked, max: stored.max } });
  play.changed(track, fighter, stored.marked, marked, cause);
  mirrorConditions(play, id);
  if (track !== "armor" && marked < stored.marked) expire(play, id, track === "hp" ? "clearsHp" : "clearsStress");
  if (track === "hp" && marked >= trackOf(fighter, track).max) expireEverywhere(play, [...HOLDS, "sourceDefeated"], id);
  if (track !== "hp" || marked < stored.marked || fighter.kind !== "adversary") return;
  disrupt(play, id, marked - stored.marked);
  beginDuePhases(play, id);
}

/** A Fallen hero who is got up outside a fight takes a scar, which is the safe choice (B8). */
export function clear(play: Play, id: Id, track: TrackName, amount: number, cause?: Label): void {
  const fighter = fighterOf(play.table, id);
  if (!fighter || amount <= 0 || isDead(fighter)) return;
  if (track !== "armor" && isForbidden(fighter, track === "hp" ? "clearHp" : "clearStress")) return;
  if (track === "hp" && fighter.kind === "adversary" && isDown(fighter)) makeRoomToStand(play, fighter);
  setMarked(play, id, track, trackOf(fighter, track).marked - amount, cause);
  const healed = track === "hp" && !play.table.fight?.members.includes(id) && heroOf(play.table, id);
  if (healed && isDown(fighter) && !isDown(healed)) takeScar(play, id);
}

/** H5: a Fall takes the hero's Stamina, and some Refresh until a long rest. Every Fall is one use, so they add up. */
function batter(play: Play, hero: Hero): void {
  const name = because("battered");
  const changes: LastingChange[] = [{ kind: "modify", stat: "refresh", amount: String(-TUNING.fallRefresh) }];
  addLasting(play, hero.id, sourceNamed(name, { ability: "fall", use: "fall" }), { changes, until: ["longRest"] });
  play.note("battered", { who: who(hero), count: TUNING.fallRefresh });
  gain(play, hero.id, "stamina", -hero.stamina.value, name);
}

/** The HP that a blow marks. Its wound has told whatever waits for damage. */
export function markHp(play: Play, id: Id, amount: number, source: Id | null): void {
  const fighter = fighterOf(play.table, id);
  const fits = fighter ? Math.min(amount, roomOn(fighter, "hp")) : 0;
  if (!fighter || fits <= 0) return;
  setMarked(play, id, "hp", fighter.hp.marked + fits);
  if (fighter.kind === "hero" && fits === roomOn(fighter, "hp")) batter(play, fighter);
  fireHeroPays(play, id, "hp", amount);
  fireHpMarked(play, id, fighter.hp.marked, source);
}

/** Marks a track with no damage. H4: Stress with no slot free marks 1 HP instead. Returns what the track had no room for. */
export function mark(play: Play, id: Id, track: TrackName, amount: number, use?: Use): number {
  const fighter = fighterOf(play.table, id);
  if (!fighter || amount <= 0) return 0;
  const fits = Math.min(amount, roomOn(fighter, track));
  if (fits > 0 && track === "hp") {
    fireMarkedOutright(play, fighter, fits, use);
    const noAttack = !!use && !mayBeAttack(play.table, { source: use.user, target: id, use: use.id });
    expireEverywhere(play, ["sourceHurt"], id, { noAttack });
    markHp(play, id, amount, use?.user ?? null);
  } else if (fits > 0) {
    setMarked(play, id, track, trackOf(fighter, track).marked + fits);
    fireHeroPays(play, id, track, fits);
  }
  if (track === "stress" && fits < amount) mark(play, id, "hp", 1, use);
  return amount - fits;
}

/** Sets the tokens that a feature keeps on its owner (F3). */
export function setCounter(play: Play, id: Id, name: string, wanted: number): void {
  const creature = play.table.creatures[id];
  const count = clamp(wanted, 0, 99);
  if (!creature || count === counterOf(creature, name)) return;
  const others = creature.counters.filter((each) => each.name !== name);
  play.patch(id, { counters: count > 0 ? [...others, { name, count }] : others });
  play.changed("counter", creature, counterOf(creature, name), count, play.cause, name);
}
