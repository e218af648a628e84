import { readTable } from "../../../foundry/sync/reading/table.ts";
import { allOf, fighterOf, type Hero, heroOf, type Id, isDead, isDown, isUp, sideOf } from "../../../rules/index.ts";
import { automatic } from "../../fight/automatic/state.svelte.ts";
import { idOfToken, notify, seat, t } from "../../host/index.ts";
import { likelyHeroes } from "../../scene/windows/maps.ts";
import { beginOn, fightOn, loadStarter, type Starter } from "./adventure.ts";

/** Takes someone who plays alone from one of the starter adventure's fights to the next (G7). */

export const staging = $state({ busy: false });

async function once(work: (starter: Starter) => Promise<boolean>): Promise<boolean> {
  if (staging.busy) return false;
  staging.busy = true;
  try {
    const starter = await loadStarter();
    return !!starter && (await work(starter));
  } catch (error) {
    console.warn(error);
    notify("warn", t("welcome.failed"));
    return false;
  } finally {
    staging.busy = false;
  }
}

/** Since their last long rest, by the effect that a Fall leaves (H5). */
export const hasFallen = (hero: Hero): boolean =>
  isDown(hero) || hero.effects.some(({ source }) => source.ability === "fall");

/** One side has nobody left standing on this map. */
function isFoughtOut(map: Scene): boolean {
  const ids = map.tokens.map(idOfToken);
  const standing = allOf(readTable({ ids }), ids, fighterOf).filter(isUp);
  return !standing.some(({ kind }) => kind === "hero") || !standing.some((each) => sideOf(each) === "adversaries");
}

/** A fight that is played again never happened, so nobody is left dead by it, or takes a scar in getting up. */
async function standEveryoneUp(map: Scene): Promise<void> {
  const ids = map.tokens.map(idOfToken);
  for (const hero of allOf(readTable({ ids }), ids, heroOf).filter(isDown)) {
    if (isDead(hero)) await seat.send({ type: "revive", hero: hero.id });
    else await seat.send({ type: "condition", creature: hero.id, name: "fallen", active: false });
  }
}

/** Ends the last fight and rests the heroes, as the adventure's notes say: a long rest if anyone Fell. */
async function recoverFor(starter: Starter, map: Scene, afresh: boolean): Promise<boolean> {
  if (readTable().fight && (await seat.send({ type: "endFight" }, { offer: true }))) return false;
  if (readTable().scene && (await seat.send({ type: "endScene" }, { offer: true }))) return false;
  if (afresh) await standEveryoneUp(map);
  const ids = likelyHeroes(map.id);
  const fell = allOf(readTable({ ids }), ids, heroOf).some(hasFallen);
  const heroes = ids.map((hero) => ({ hero }));
  if (await seat.send({ type: "rest", length: afresh || fell ? "long" : "short", heroes })) return false;
  if (afresh || isFoughtOut(map)) await starter.resetTokens(map);
  return true;
}

/** With a `hero` the table plays the others. Returns whether play has begun. */
export const playAlone = (hero: Id | null): Promise<boolean> =>
  once(async (starter) => {
    if (automatic.isAlone && seat.table.fight) return true;
    if (["none", "part"].includes(starter.presence())) await starter.importIt();
    const [map] = starter.fights();
    if (!map || !(await beginOn(map))) return false;
    if (isFoughtOut(map) && !(await recoverFor(starter, map, true))) return false;
    const handed = hero ? likelyHeroes(map.id).filter((id) => id !== hero) : [];
    return !(await automatic.playAlone(handed)) && fightOn(map);
  });

/** `afresh` is for a fight that has been played before. */
export const fightNext = (map: Scene, afresh: boolean): Promise<boolean> =>
  once(async (starter) => (await recoverFor(starter, map, afresh)) && fightOn(map));
