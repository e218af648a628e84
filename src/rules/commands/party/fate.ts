import { removeCondition } from "../../core/conditions.ts";
import { countUse } from "../../core/costs.ts";
import { die, endBlaze } from "../../core/death.ts";
import { gain, setMarked } from "../../core/gauges.ts";
import { addLasting } from "../../core/lasting.ts";
import type { Play } from "../../core/play.ts";
import { takeScar } from "../../core/scars.ts";
import { setSpotlight } from "../../core/spotlight.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import { type LastingChange, sourceNamed } from "../../model/lasting.ts";
import { without } from "../../model/lists.ts";
import type { Table } from "../../model/table.ts";
import { removableConditions } from "../../queries/conditions.ts";
import { because, who } from "../../queries/labels.ts";
import { heroOf } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { usesSpotlight } from "../../queries/spotlight.ts";
import { isDead, isDown, poolMaxOf, trackOf } from "../../queries/stats.ts";
import { allow, BUSY, GONE, impossible, unless, type Verdict } from "../verdict.ts";

/** Counted among a hero's `uses`, so that a scar gets them up only once in a Scene's fights. */
const SCAR = "scar";

const BLAZING: LastingChange[] = [
  { kind: "edge", edge: "advantage", rolls: "own" },
  { kind: "immunity", types: [] },
];

const rise = (play: Play, hero: Hero, hp: number): void => setMarked(play, hero.id, "hp", trackOf(hero, "hp").max - hp);

function scarRefusal(hero: Hero): Refusal | null {
  if (hero.uses.includes(SCAR)) return forbid("oneScar", "B8");
  return poolMaxOf(hero, "hope") > 1 ? null : forbid("noSlotForScar", "B8", { who: who(hero) });
}

function gamble(play: Play, hero: Hero): void {
  const [hope, fear] = [play.roll(12), play.roll(12)];
  play.tell({ type: "roll", dice: [{ sides: 12, faces: [hope] }], name: { key: "word.gauge.hope.name" }, total: hope });
  play.tell({ type: "roll", dice: [{ sides: 12, faces: [fear] }], name: { key: "word.gauge.fear.name" }, total: fear });
  if (fear > hope) return die(play, hero);
  play.note("livesOn", { who: who(hero) }, { loud: true });
  rise(play, hero, Math.ceil(trackOf(hero, "hp").max / (hope === fear ? 1 : 2)));
  if (hope === fear) setMarked(play, hero.id, "stress", 0);
}

/** The hero may take a whole turn in this round, though they have had one. It ends in `endBlaze`. */
function blaze(play: Play, hero: Hero): void {
  const { id } = hero;
  const { fight } = play.table;
  play.patch(id, { fate: "blaze" });
  if (!fight?.members.includes(id)) {
    play.note("lastDeed", { who: who(hero) });
    return endBlaze(play, id);
  }
  play.note("blazes", { who: who(hero) }, { loud: true });
  rise(play, hero, 1);
  setMarked(play, id, "stress", 0);
  for (const name of removableConditions(hero)) removeCondition(play, id, name);
  for (const pool of ["stamina", "momentum", "hope"] as const) gain(play, id, pool, poolMaxOf(hero, pool));
  addLasting(play, id, sourceNamed(because("blaze"), { ability: "blaze" }), { changes: BLAZING, until: ["turnEnds"] });
  if (usesSpotlight(play.table)) setSpotlight(play, id, Math.max(1, hero.spotlight));
  play.patchFight({ acted: without(fight.acted, id), refreshed: without(fight.refreshed, id) });
}

/** No wait asks for this, so play goes on while a Fallen hero's player thinks (B8). */
export function chooseFate(table: Table, { hero: id, fate, scar }: CommandOf<"chooseFate">): Verdict {
  const hero = heroOf(table, id);
  if (!hero) return GONE;
  if (hero.fate) return impossible(isDead(hero) ? "dead" : "fateChosen", "B9", { who: who(hero) });
  if (!isDown(hero)) return impossible("notFallen", "B8", { who: who(hero) });
  // The turn on which they Fell ends first, and so does anything that they are being asked.
  const isAsked = table.flow.waits.some((wait) => "hero" in wait && wait.hero === id);
  if (isAsked || table.flow.acting.includes(id)) return BUSY;
  const isFighting = table.fight?.members.includes(id);
  return unless(fate === "scar" && isFighting ? scarRefusal(hero) : null, (play) => {
    play.openCard(hero, because(fate), hero.img);
    if (fate === "gamble") return gamble(play, hero);
    if (fate === "blaze") return blaze(play, hero);
    if (isFighting) countUse(play, hero, SCAR);
    takeScar(play, id, scar?.trim());
    rise(play, hero, 1);
  });
}

/** The GM brings a dead hero back, with 1 HP (B9). */
export function revive(table: Table, { hero: id }: CommandOf<"revive">): Verdict {
  const hero = heroOf(table, id);
  if (!hero) return GONE;
  if (!isDead(hero)) return impossible("notDead", "B9", { who: who(hero) });
  return allow((play) => {
    play.openCard(hero, { key: "heading.revive" }, hero.img);
    play.patch(id, { fate: null });
    play.note("livesOn", { who: who(hero) }, { loud: true });
    rise(play, hero, 1);
  });
}
