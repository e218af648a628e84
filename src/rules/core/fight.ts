import type { Ability } from "../model/ability.ts";
import type { Id } from "../model/creatures.ts";
import { blankFlow } from "../model/defaults.ts";
import { idsOf } from "../model/lists.ts";
import type { Trigger } from "../model/triggers.ts";
import { abilitiesOf } from "../queries/abilities.ts";
import { because, who } from "../queries/labels.ts";
import { adversaryOf, allOf, creatureOf, heroOf } from "../queries/lookup.ts";
import { usesTracker } from "../queries/pairing.ts";
import { heroesInPlay } from "../queries/sides.ts";
import { statOf } from "../queries/stats.ts";
import { bringTrackerOut, putTrackerAway } from "./action-tokens.ts";
import { admit } from "./arrivals.ts";
import { bringCompanion } from "./companions.ts";
import { resetControl } from "./control.ts";
import { countUse } from "./costs.ts";
import { tidyUp, tidyUpLeavers } from "./departures.ts";
import { gain } from "./gauges.ts";
import { expire } from "./lasting.ts";
import { beginDuePhases } from "./phases.ts";
import type { Play } from "./play.ts";
import { fire } from "./firing.ts";

const APPEARED = "appeared";

/** An adversary appears once in a Scene, however many fights it has there (F2). */
function appear(play: Play, id: Id): void {
  const adversary = adversaryOf(play.table, id);
  if (!adversary || adversary.uses.includes(APPEARED)) return;
  const isFelt = ({ trigger, ability }: { trigger: Trigger; ability: Ability }): boolean =>
    trigger.kind === "appears" && ability.targets.who !== "self";
  // What it does to others would give it away, so that waits until it is shown (G5).
  if (adversary.concealed && abilitiesOf(adversary).triggered.some(isFelt)) return;
  const queued = play.queued.length;
  fire(play, adversary, "appears", []);
  if (play.queued.length > queued) countUse(play, adversary, APPEARED);
}

/** H2, W5, N4, O3: what happens once to each who enters the fight. */
export function greetMembers(play: Play): void {
  const greeted = new Set(play.table.fight?.entered);
  for (const hero of allOf(play.table, play.table.fight?.members ?? [], heroOf))
    if (!greeted.has(hero.id)) bringCompanion(play, hero);
  const { fight } = play.table;
  if (!fight) return;
  const newcomers = allOf(play.table, fight.members, creatureOf).filter(({ id }) => !greeted.has(id));
  for (const id of fight.members) if (greeted.has(id)) appear(play, id);
  if (newcomers.length === 0) return;
  play.patchFight({ entered: [...fight.entered, ...idsOf(newcomers)] });
  const heroes = Math.max(1, heroesInPlay(play.table).length);
  for (const creature of newcomers) {
    if (greeted.size > 0) play.note("joins", { who: who(creature) });
    if (creature.kind === "hero")
      gain(play, creature.id, "stamina", statOf(creature, "refresh") - creature.stamina.value, because("entersFight"));
    if (creature.kind === "adversary" && creature.hpPerHero > 0) {
      const max = creature.hpPerHero * heroes;
      play.patch(creature.id, { hp: { marked: Math.min(creature.hp.marked, max), max } });
    }
    admit(play, creature.id);
    beginDuePhases(play, creature.id);
    appear(play, creature.id);
  }
}

/** O1: in a fight the tracker is out exactly when the turn order uses it. */
export function followOrder(play: Play): void {
  if (play.table.fight) (usesTracker(play.table) ? bringTrackerOut : putTrackerAway)(play);
}

/** Puts the tracker away (A7), and everyone leaves the fight. */
export function closeFight(play: Play): void {
  const { fight } = play.table;
  if (!fight) return;
  play.note("fightEnds");
  putTrackerAway(play);
  play.offCard(() => {
    for (const creature of allOf(play.table, [...new Set([...fight.members, ...fight.entered])], creatureOf))
      tidyUp(play, creature, "fight", because("fightEnds"));
    if (play.table.scene?.environment) expire(play, play.table.scene.environment, "fightEnds");
  });
  play.table.fight = null;
  resetControl(play);
  play.patchFlow(blankFlow());
  tidyUpLeavers(play);
}
