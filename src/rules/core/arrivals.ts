import type { Id } from "../model/creatures.ts";
import { sideOf } from "../queries/allegiance.ts";
import { because } from "../queries/labels.ts";
import { creatureOf } from "../queries/lookup.ts";
import { SPOTLIGHT_TOKENS } from "../queries/spotlight.ts";
import { usesTension } from "../queries/tension.ts";
import { forgetScene } from "./departures.ts";
import { gain } from "./gauges.ts";
import type { Play } from "./play.ts";
import { setSpotlight } from "./spotlight.ts";
import { addTension } from "./tension.ts";
import { fire } from "./firing.ts";

/** Whoever takes part in a Scene is in the party from then on (H7). */
export function joinParty(play: Play, heroes: readonly Id[]): void {
  const { party } = play.table.world;
  const newcomers = heroes.filter((id) => !party.includes(id));
  if (newcomers.length > 0) play.patchWorld({ party: [...party, ...newcomers] });
}

/** H2, N4, S1: what a creature brings into the Scene, once. */
export function admit(play: Play, id: Id): void {
  const { table } = play;
  const creature = creatureOf(table, id);
  if (!table.scene || !creature) return;
  if (creature.kind === "hero" && !table.scene.heroes.includes(id))
    play.patchScene({ heroes: [...table.scene.heroes, id] });
  if (creature.kind === "hero") joinParty(play, table.scene.heroes);
  if (table.scene.entered.includes(id)) return;
  play.patchScene({ entered: [...table.scene.entered, id] });
  forgetScene(play, creature);
  const cause = because("entersScene");
  if (creature.kind === "adversary" && sideOf(creature) === "adversaries" && usesTension(table))
    addTension(play, id, creature.bringsTension, cause);
  if (creature.kind === "environment") fire(play, creature, "appears", []);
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
