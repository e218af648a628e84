import type { Id } from "../model/creatures.ts";
import { blankFlow } from "../model/defaults.ts";
import type { ScenePlan } from "../model/plans.ts";
import type { Ending } from "../model/table.ts";
import { clockSizeOf } from "../queries/clock.ts";
import { usesFear } from "../queries/currency.ts";
import { because } from "../queries/labels.ts";
import { environmentOf } from "../queries/lookup.ts";
import { partyOf } from "../queries/sides.ts";
import { usesTension } from "../queries/tension.ts";
import { putTrackerAway } from "./action-tokens.ts";
import { admit, admitVisible, joinParty } from "./arrivals.ts";
import { addPlannedCountdowns } from "./countdowns.ts";
import { tidyUp } from "./departures.ts";
import { addFear } from "./fear.ts";
import { closeFight } from "./fight.ts";
import type { Play } from "./play.ts";
import { addTension } from "./tension.ts";
import { closeRest } from "./rest.ts";

/** Lets the map remember how its Scene ended (S9). */
function recordEnding(play: Play, how: Ending["how"]): void {
  const { scene, maps } = play.table;
  const board = scene?.map ? maps[scene.map] : undefined;
  if (!scene?.map || !board) return;
  const ending = { name: scene.name, how, spent: scene.spent, size: scene.clock?.size ?? null };
  play.table.maps = { ...maps, [scene.map]: { ...board, ending } };
}

/** Ends the stakes, and any fight, when the Scene Clock reaches 0 (S8). */
export function runOutOfTime(play: Play): void {
  play.openCard(null, { key: "heading.clock" });
  play.note("consequence", { consequence: play.table.scene?.clock?.consequence ?? "" }, { loud: true });
  closeFight(play);
  play.patchFlow({ move: null, owed: false, calls: play.table.flow.calls.filter(({ kind }) => kind === "reaction") });
  play.patchScene({ over: true, complications: [] });
  recordEnding(play, "clock");
}

/** Empties the Scene's Tension, and drops the countdowns that do not outlast it (N2, C4). */
export function closeScene(play: Play): void {
  const { scene, world } = play.table;
  if (!scene) return;
  closeFight(play);
  putTrackerAway(play);
  play.patchFlow(blankFlow());
  if (!scene.over) recordEnding(play, "gm");
  play.offCard(() => {
    addTension(play, "scene", -(play.table.scene?.tension ?? 0), because("sceneEnds"));
    for (const creature of Object.values(play.table.creatures)) {
      tidyUp(play, creature, "scene", because("sceneEnds"));
      // Only now, so that leaving and coming back gives no use back.
      if (creature.uses.length > 0) play.patch(creature.id, { uses: [] });
    }
  });
  play.patchWorld({ countdowns: world.countdowns.filter(({ lasting }) => lasting) });
  joinParty(play, scene.heroes);
  play.table.scene = null;
}

/** Resets the Act's Tension; the first Act also brings the opening Fear (N2, A8). */
export function openAct(play: Play): void {
  const { act, actTension } = play.table.world;
  play.patchWorld({ act: act + 1 });
  if (usesTension(play.table)) addTension(play, "act", 1 - actTension, because("actBegins"));
  if (act === 0 && usesFear(play.table)) addFear(play, partyOf(play.table).length, because("campaignBegins"));
}

export function openScene(play: Play, plan: ScenePlan, heroes: Id[], map: Id | null): void {
  closeRest(play);
  const last = play.table.scene;
  if (last) play.offCard(() => play.note("sceneEnds", { name: last.name, map: last.map ?? "" }));
  closeScene(play);
  const { table } = play;
  const size = table.settings.spotlight ? clockSizeOf(plan, heroes.length) : null;
  table.scene = {
    name: plan.name,
    map,
    heroes,
    environment: environmentOf(table, plan.environment)?.id ?? null,
    aspects: plan.aspects,
    tension: 0,
    clock: size === null ? null : { size, consequence: plan.consequence },
    spent: 0,
    over: false,
    entered: [],
    activated: [],
    asking: [],
    discardable: false,
    difficulty: plan.difficulty,
    prepared: plan.complications,
    complications: [],
    hostile: [],
    spotlit: [],
    story: [],
  };
  play.note("sceneBegins", { name: plan.name, map: map ?? "" });
  if (size !== null) play.note("clockSet", { size, consequence: plan.consequence }, { loud: true });
  if (plan.aspects.length > 0) play.note("aspects", { aspects: plan.aspects.join(" · ") });
  addPlannedCountdowns(play, plan.countdowns, map);
  play.offCard(() => {
    joinParty(play, heroes);
    if (table.world.act === 0) openAct(play);
    if (usesTension(table)) addTension(play, "scene", heroes.length, because("sceneBegins"));
    for (const id of plan.environment ? [...heroes, plan.environment] : heroes) admit(play, id);
    admitVisible(play);
  });
}
