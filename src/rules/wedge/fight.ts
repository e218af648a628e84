import { heroesInPlay } from "../creatures/cast.ts";
import { removeCondition } from "../creatures/conditions.ts";
import { gain } from "../creatures/gauges.ts";
import { because, who, type Play } from "../engine/play.ts";
import { allow, BUSY, impossible, NO_FIGHT, type Verdict } from "../engine/verdict.ts";
import { admit, openScene } from "../scene/scene.ts";
import { refillSpotlight } from "../scene/spotlight.ts";
import { blankFlow } from "../table/blank.ts";
import type { CommandOf } from "../table/commands.ts";
import { allOf, creatureOf, heroOf, idsOf, isBusy } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { bringTrackerOut, putTrackerAway, usesTracker } from "../tracker/tokens.ts";
import { scenePlan } from "../vocabulary/plans.ts";
import { beginRound } from "./stages.ts";

/** H2, W5, N4, O3: what happens once to each who enters the fight. */
export function greetMembers(play: Play): void {
  const { fight } = play.table;
  if (!fight) return;
  const greeted = new Set(fight.entered);
  const newcomers = allOf(play.table, fight.members, creatureOf).filter(({ id }) => !greeted.has(id));
  if (newcomers.length === 0) return;
  play.patchFight({ entered: [...fight.entered, ...idsOf(newcomers)] });
  const heroes = Math.max(1, heroesInPlay(play.table).length);
  for (const creature of newcomers) {
    if (greeted.size > 0) play.note("joins", { who: who(creature) });
    if (creature.kind === "hero") gain(play, creature.id, "stamina", -creature.stamina.value, because("entersFight"));
    if (creature.kind === "adversary" && creature.hpPerHero > 0) {
      const max = creature.hpPerHero * heroes;
      play.patch(creature.id, { hp: { marked: Math.min(creature.hp.marked, max), max } });
    }
    admit(play, creature.id);
  }
}

/** O1, K21: in a fight the tracker is out exactly when the turn order uses it. */
export function followOrder(play: Play): void {
  if (play.table.fight) (usesTracker(play.table) ? bringTrackerOut : putTrackerAway)(play);
}

/** O3 */
export function startFight(table: Table, { members: ids, map, refill }: CommandOf<"startFight">): Verdict {
  if (table.fight) return impossible("fightRunning", "O1");
  if (isBusy(table)) return BUSY;
  const heroes = idsOf(allOf(table, ids, heroOf));
  if (heroes.length === 0) return impossible("noHeroes", "O3");
  return allow((play) => {
    // S8: a Scene whose clock has run out accepts no stake, so a fight after it is a new Scene.
    if (!table.scene || table.scene.over) openScene(play, scenePlan(), heroes, map ?? null);
    play.patchFlow(blankFlow());
    play.table.fight = {
      round: 1,
      stage: "activate",
      members: idsOf(allOf(table, ids, creatureOf)),
      entered: [],
      acted: [],
      refreshed: [],
      paired: [],
      wedge: [],
      turn: null,
      turnCount: 0,
      tensionSpent: false,
    };
    greetMembers(play);
    if (refill) refillSpotlight(play);
    play.openCard(null, { key: "heading.fight" });
    play.note("fightBegins");
    followOrder(play);
  });
}

/** A7. Stamina and being Winded mean nothing outside a fight, so they end with it. */
export function closeFight(play: Play): void {
  if (!play.table.fight) return;
  play.note("fightEnds");
  putTrackerAway(play);
  play.offCard(() => {
    for (const hero of heroesInPlay(play.table)) {
      gain(play, hero.id, "stamina", -hero.stamina.value, because("fightEnds"));
      removeCondition(play, hero.id, "winded");
      if (hero.freeMove > 0) play.patch(hero.id, { freeMove: 0 });
    }
  });
  play.table.fight = null;
  play.patchFlow(blankFlow());
}

export function endFight(table: Table): Verdict {
  if (!table.fight) return NO_FIGHT;
  return allow((play) => {
    play.openCard(null, { key: "heading.fightOver" });
    closeFight(play);
  });
}

/** O2: the GM says that the round is over. */
export function nextRound(table: Table): Verdict {
  const { fight } = table;
  if (!fight) return NO_FIGHT;
  if (isBusy(table)) return BUSY;
  if (fight.turn || fight.wedge.length > 0) return impossible("turnFirst", "W4");
  return allow(beginRound);
}
