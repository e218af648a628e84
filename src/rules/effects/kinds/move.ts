import { crossGround } from "../../core/ground.ts";
import type { Creature, Fighter, Place } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import { leastBy } from "../../model/lists.ts";
import { flag, oneOf } from "../../model/schema-parts.ts";
import type { Table } from "../../model/table.ts";
import { RANGES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { areEnemies } from "../../queries/allegiance.ts";
import { distanceOf, SPACES } from "../../queries/distance.ts";
import { who } from "../../queries/labels.ts";
import { isForbidden } from "../../queries/lasting.ts";
import { allOf, fighterOf } from "../../queries/lookup.ts";
import { placesWithin } from "../../queries/paths.ts";
import { standingAdversaries, standingHeroes } from "../../queries/sides.ts";
import { noted, statement } from "../../text/clauses.ts";
import { word } from "../../text/voice.ts";
import { defineEffect, forFoes, isHeld } from "../define/definition.ts";

const fields = {
  way: oneOf(["away", "through"], "away"),
  range: oneOf(RANGES, "close"),
  /** Neither walls nor being held stop it. */
  teleports: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    move: typeof fields;
  }
}

/** The longest way round a wall that is searched, and the longest move. */
const FARTHEST = 18;

/** A teleport still ends somewhere that could be walked to, and so never inside the rock around a map's rooms. */
function destinationOf(
  table: Table,
  mover: Creature,
  from: Place,
  effect: EffectOf<"move">,
  targets: Fighter[],
): Place {
  const gap = (a: Place | null, b: Place): number => distanceOf(table, a, b) ?? FARTHEST;
  const spaces = Math.min(SPACES[effect.range], FARTHEST);
  const places = placesWithin(table, mover, effect.teleports ? FARTHEST : spaces).filter(
    (place) => gap(from, place) <= spaces,
  );
  const last = leastBy(targets, ({ place }) => -gap(place, from))?.place;
  if (effect.way === "through") {
    if (!last) return from;
    const beyond = 1 + 1 / Math.max(1, gap(last, from));
    const [x, y] = [from.x + (last.x - from.x) * beyond, from.y + (last.y - from.y) * beyond];
    return leastBy(places, (place) => Math.hypot(place.x - x, place.y - y)) ?? from;
  }
  const enemies = [...standingHeroes(table), ...standingAdversaries(table)].filter((each) => areEnemies(mover, each));
  return leastBy(places, (place) => -Math.min(...enemies.map((enemy) => gap(enemy.place, place)))) ?? from;
}

/** An adversary's own move: as far from its enemies as it can get, or through its targets and out beyond them (F21). */
export const moveEffect = defineEffect<"move">({
  fields,
  editor: { group: "adversary", offered: forFoes, noRecipient: true },
  works: (placement) => forFoes(placement) && !isHeld(placement),
  run({ play, use, user }, effect) {
    const { table } = play;
    const words = { who: who(user) };
    if (!effect.teleports && isForbidden(user, "move")) return play.note("heldFast", words);
    if (!user.place) return play.note("movedToRange", { ...words, range: { key: `word.range.${effect.range}.name` } });
    const targets = allOf(
      table,
      use.aims.map(({ id }) => id),
      fighterOf,
    );
    const place = destinationOf(table, user, user.place, effect, targets);
    play.patch(user.id, { place });
    play.note("moves", { ...words, count: distanceOf(table, user.place, place) ?? 0 });
    crossGround(play, user.id, user.place, [place], { leaps: effect.teleports });
  },
  clause: ({ way, range, teleports }, telling) =>
    noted(
      telling,
      statement(telling, `move.${way}`, { range: word(telling.voice, "range", range) }),
      teleports && "teleports",
    ),
  worth: () => WORTH.other,
});
