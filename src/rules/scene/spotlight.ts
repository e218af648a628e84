import { heroesInPlay, standingHeroes } from "../creatures/cast.ts";
import { isDown } from "../creatures/stats.ts";
import { because, who, type Play } from "../engine/play.ts";
import { allow, forbid, GONE, impossible, NO_SCENE, unless, type Verdict } from "../engine/verdict.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Hero, Id } from "../table/creatures.ts";
import type { Label, Refusal } from "../table/events.ts";
import { clamp, heroOf, withOne, without } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { clockLeftOf } from "./clock.ts";

/** S1 */
export const SPOTLIGHT_TOKENS = 3;

export const usesSpotlight = ({ settings, scene }: Table): boolean => settings.spotlight && scene !== null;

/** S3 */
export const isPassedOver = (table: Table, hero: Hero): boolean => usesSpotlight(table) && hero.spotlight <= 0;

/** The standing heroes who have settled the fewest stakes in this Scene. None while all are level. */
export function leastSpotlit(table: Table): Id[] {
  const heroes = usesSpotlight(table) ? standingHeroes(table) : [];
  const fewest = Math.min(...heroes.map(({ stakes }) => stakes));
  const least = heroes.filter(({ stakes }) => stakes === fewest);
  return least.length < heroes.length ? least.map(({ id }) => id) : [];
}

/** S4: whether a roll is a stake of its own, and not part of a turn's. */
export const rollIsStake = (table: Table): boolean => !table.fight || table.settings.stakeEachRoll;

export function setSpotlight(play: Play, id: Id, wanted: number, cause?: Label): void {
  const hero = heroOf(play.table, id);
  const spotlight = clamp(wanted, 0, SPOTLIGHT_TOKENS);
  if (!hero || hero.spotlight === spotlight) return;
  play.edit(hero).spotlight = spotlight;
  play.changed("spotlight", hero, hero.spotlight, spotlight, cause);
}

export function refillSpotlight(play: Play): void {
  if (!usesSpotlight(play.table)) return;
  for (const { id } of heroesInPlay(play.table)) setSpotlight(play, id, SPOTLIGHT_TOKENS, because("refill"));
}

/** S3 */
export function refillIfAllOut(play: Play): void {
  if (!usesSpotlight(play.table)) return;
  const standing = standingHeroes(play.table);
  if (standing.length === 0 || standing.some(({ spotlight }) => spotlight > 0)) return;
  play.note("spotlightRefills");
  play.offCard(() => refillSpotlight(play));
}

/** S2, S3, S8. Rolls that wait for a ruling have claimed their ticks of the clock. */
export function stakeRefusal(table: Table, hero: Hero): Refusal | null {
  if (!usesSpotlight(table)) return null;
  const claimed = table.flow.waits.filter(({ kind }) => kind === "ruling").length;
  if ((clockLeftOf(table) ?? Infinity) - claimed <= 0) return forbid("clockOut", "S8");
  const isPresent = table.fight?.members.includes(hero.id) || table.scene?.heroes.includes(hero.id);
  if (!isPresent) return forbid("notInScene", "S1", { who: who(hero) });
  return hero.spotlight > 0 ? null : forbid("noSpotlight", "S3", { who: who(hero) });
}

/** S2, S6 */
export function settleStake(play: Play, id: Id): void {
  const { scene } = play.table;
  const hero = heroOf(play.table, id);
  if (!scene || !hero || !usesSpotlight(play.table)) return;
  const before = clockLeftOf(play.table);
  setSpotlight(play, id, hero.spotlight - 1, because("stake"));
  play.patch(id, { stakes: hero.stakes + 1 });
  play.patchScene({ spent: scene.spent + 1, asking: without(scene.asking, id) });
  if (before !== null) play.changed("clock", null, before, clockLeftOf(play.table) ?? 0, because("stake"));
  if (play.table.fight?.turn?.hero === id) play.patchTurn({ staked: true });
  refillIfAllOut(play);
}

/** S2 */
export function ruleStake(table: Table, { hero: id, success }: CommandOf<"ruleStake">): Verdict {
  const hero = heroOf(table, id);
  if (!hero) return GONE;
  if (!table.scene) return NO_SCENE;
  return unless(isDown(hero) ? forbid("down", "H5", { who: who(hero) }) : stakeRefusal(table, hero), (play) => {
    play.openCard(hero, { key: "heading.stake" }, hero.img);
    play.note(success ? "ruledSuccess" : "ruledFailure", { who: who(hero) });
    settleStake(play, id);
  });
}

export function askSpotlight(table: Table, { hero: id, asking }: CommandOf<"askSpotlight">): Verdict {
  const hero = heroOf(table, id);
  const { scene } = table;
  if (!hero) return GONE;
  if (!scene) return NO_SCENE;
  return allow((play) => {
    play.patchScene({ asking: asking ? withOne(scene.asking, id) : without(scene.asking, id) });
    if (asking) play.note("asksSpotlight", { who: who(hero) });
  });
}

/** S1: a new evening's play. */
export function refillByCommand(table: Table): Verdict {
  if (!table.settings.spotlight) return impossible("spotlightOff", "G3");
  return table.scene ? allow(refillSpotlight) : NO_SCENE;
}
