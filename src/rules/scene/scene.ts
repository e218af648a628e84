import { addCountdown } from "../countdowns/countdowns.ts";
import { gain } from "../creatures/gauges.ts";
import { release } from "../creatures/holds.ts";
import { because, type Play } from "../engine/play.ts";
import { blankFlow } from "../table/blank.ts";
import type { Creature, Id } from "../table/creatures.ts";
import { creatureOf, environmentOf } from "../table/lookup.ts";
import type { Ending } from "../table/table.ts";
import { addTension, usesTension } from "../tension/pools.ts";
import { addFear, usesFear } from "../tracker/fear.ts";
import { putTrackerAway } from "../tracker/tokens.ts";
import type { ScenePlan } from "../vocabulary/plans.ts";
import { closeFight } from "../wedge/fight.ts";
import { clockSizeOf } from "./clock.ts";
import { setSpotlight, SPOTLIGHT_TOKENS } from "./spotlight.ts";

function forgetScene(play: Play, { id, uses, boons, tension }: Creature): void {
  if (uses.length + boons.length > 0) play.patch(id, { uses: [], boons: [] });
  addTension(play, id, -tension, because("sceneEnds"));
}

/** H2, N4, S1: what a creature brings into the Scene, once. */
export function admit(play: Play, id: Id): void {
  const { table } = play;
  const creature = creatureOf(table, id);
  if (!table.scene || !creature) return;
  if (creature.kind === "hero" && !table.scene.heroes.includes(id))
    play.patchScene({ heroes: [...table.scene.heroes, id] });
  if (table.scene.entered.includes(id)) return;
  play.patchScene({ entered: [...table.scene.entered, id] });
  forgetScene(play, creature);
  const cause = because("entersScene");
  if (creature.kind === "adversary" && usesTension(table)) addTension(play, id, creature.bringsTension, cause);
  if (creature.kind !== "hero") return;
  gain(play, id, "momentum", -creature.momentum.value, cause);
  if (table.settings.spotlight) setSpotlight(play, id, SPOTLIGHT_TOKENS, cause);
  if (creature.stakes > 0) play.patch(id, { stakes: 0 });
}

/** N4: adversaries that can be seen on the Scene's map have entered it. */
export function admitVisible(play: Play): void {
  const { scene, creatures } = play.table;
  if (!scene?.map) return;
  const entered = new Set(scene.entered);
  for (const { id, kind, concealed, place } of Object.values(creatures)) {
    if (kind === "adversary" && !concealed && place?.map === scene.map && !entered.has(id)) admit(play, id);
  }
}

/** S9 */
function recordEnding(play: Play, how: Ending["how"]): void {
  const { scene, maps } = play.table;
  const board = scene?.map ? maps[scene.map] : undefined;
  if (!scene?.map || !board) return;
  const ending = { name: scene.name, how, spent: scene.spent, size: scene.clock?.size ?? null };
  play.table.maps = { ...maps, [scene.map]: { ...board, ending } };
}

/** S8 */
export function runOutOfTime(play: Play): void {
  play.openCard(null, { key: "heading.clock" });
  play.note("consequence", { consequence: play.table.scene?.clock?.consequence ?? "" }, { loud: true });
  closeFight(play);
  play.patchFlow({ move: null, owed: false });
  play.patchScene({ over: true });
  recordEnding(play, "clock");
}

/** N2, C4 */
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
      forgetScene(play, creature);
      release(play, creature.id, "sceneEnds");
    }
  });
  play.patchWorld({ countdowns: world.countdowns.filter(({ lasting }) => lasting) });
  play.table.scene = null;
}

/** N2, A8 */
export function openAct(play: Play, heroes: number): void {
  const { act, actTension } = play.table.world;
  play.patchWorld({ act: act + 1 });
  if (usesTension(play.table)) addTension(play, "act", 1 - actTension, because("actBegins"));
  if (act === 0 && usesFear(play.table)) addFear(play, heroes, because("campaignBegins"));
}

export function openScene(play: Play, plan: ScenePlan, heroes: Id[], map: Id | null): void {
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
  };
  play.note("sceneBegins");
  if (size !== null) play.note("clockSet", { size, consequence: plan.consequence }, { loud: true });
  if (plan.aspects.length > 0) play.note("aspects", { aspects: plan.aspects.join(" · ") });
  for (const countdown of plan.countdowns) addCountdown(play, countdown, null);
  play.offCard(() => {
    if (table.world.act === 0) openAct(play, heroes.length);
    if (usesTension(table)) addTension(play, "scene", heroes.length, because("sceneBegins"));
    for (const id of plan.environment ? [...heroes, plan.environment] : heroes) admit(play, id);
    admitVisible(play);
  });
}
