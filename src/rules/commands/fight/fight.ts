import { noteRaces } from "../../core/control.ts";
import { closeFight, followOrder, greetMembers } from "../../core/fight.ts";
import { openScene } from "../../core/scene.ts";
import { refillSpotlight } from "../../core/spotlight.ts";
import { beginRound } from "../../core/turns.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Id } from "../../model/creatures.ts";
import { blankFlow } from "../../model/defaults.ts";
import { isScenery } from "../../model/ground.ts";
import { idsOf } from "../../model/lists.ts";
import { scenePlan } from "../../model/plans.ts";
import type { Table } from "../../model/table.ts";
import { allOf, creatureOf, heroOf, isBusy } from "../../queries/lookup.ts";
import { unfinishedRefusal } from "../../queries/unfinished.ts";
import { allow, BUSY, impossible, NO_FIGHT, unless, type Verdict } from "../verdict.ts";
import { closeRest } from "../../core/rest.ts";
import { isDead } from "../../queries/stats.ts";

/** The ground that the heroes stand on is part of their fight, without being chosen (Z5). */
function sceneryAround(table: Table, heroes: Id[]): Id[] {
  const maps = allOf(table, heroes, heroOf).flatMap(({ place }) => place?.map ?? []);
  return idsOf(
    Object.values(table.creatures).filter((each) => isScenery(each) && maps.includes(each.place?.map ?? "")),
  );
}

/** Starts a fight, and a Scene if none is running (O3). */
export function startFight(table: Table, { members, map, refill }: CommandOf<"startFight">): Verdict {
  if (table.fight) return impossible("fightRunning", "O1");
  if (isBusy(table)) return BUSY;
  const ids = idsOf(allOf(table, members, creatureOf).filter((member) => !isDead(member)));
  const heroes = idsOf(allOf(table, ids, heroOf));
  if (heroes.length === 0) return impossible("noHeroes", "O3");
  return allow((play) => {
    closeRest(play);
    // S8: a Scene whose clock has run out accepts no stake, so a fight after it is a new Scene.
    if (!table.scene || table.scene.over) openScene(play, scenePlan(), heroes, map ?? null);
    play.patchFlow(blankFlow());
    play.table.fight = {
      round: 1,
      stage: "activate",
      members: [...new Set([...ids, ...sceneryAround(table, heroes)])],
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
    noteRaces(play);
    if (refill) refillSpotlight(play);
    play.openCard(null, { key: "heading.fight" });
    play.note("fightBegins");
    followOrder(play);
  });
}

export function endFight(table: Table): Verdict {
  if (!table.fight) return NO_FIGHT;
  return unless(unfinishedRefusal(table), (play) => {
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
