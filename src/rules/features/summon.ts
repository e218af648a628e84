import { who, type Play } from "../engine/play.ts";
import { impossible, type Verdict } from "../engine/verdict.ts";
import { admit } from "../scene/scene.ts";
import { summoningPlace } from "../space/paths.ts";
import { blankMarks } from "../table/blank.ts";
import type { Adversary, Creature, Id } from "../table/creatures.ts";
import { heroesInPlay } from "../creatures/cast.ts";
import type { Table } from "../table/table.ts";
import { TUNING } from "../tuning.ts";
import type { Ability } from "../vocabulary/ability.ts";
import type { EffectOf } from "../vocabulary/effects.ts";
import { greetMembers } from "../wedge/fight.ts";

const sourceOf = ({ bestiary }: Table, { uuid, name }: EffectOf<"summon">): Adversary | undefined =>
  Object.hasOwn(bestiary, uuid || name) ? bestiary[uuid || name] : undefined;

/** F4: with no source it cannot be used, so it costs nothing. */
export function summonRefusal(table: Table, { effects }: Ability): Verdict | null {
  const lost = effects.find((effect) => effect.kind === "summon" && !sourceOf(table, effect));
  if (lost?.kind !== "summon") return null;
  return lost.name || lost.uuid
    ? impossible("noSource", "F4", { name: lost.name || lost.uuid })
    : impossible("noSourceNamed", "F4");
}

/** F4. An environment has no token, so what it summons appears at that range from a hero. */
export function summon(play: Play, user: Creature, effect: EffectOf<"summon">, wanted: number): Id[] {
  const source = sourceOf(play.table, effect);
  if (!source) return [];
  const around = user.place ?? heroesInPlay(play.table).find(({ place }) => place)?.place ?? null;
  const made: Id[] = [];
  while (made.length < Math.min(wanted, TUNING.summonMax)) {
    const id = play.chance.creatureId(around?.map ?? null);
    const place = around && summoningPlace(play.table, around, source.place ?? { width: 1, height: 1 }, effect.range);
    const fresh = { hp: { ...source.hp, marked: 0 }, stress: { ...source.stress, marked: 0 }, prepared: false };
    play.edit({ ...source, ...blankMarks(), ...fresh, id, place, conditions: [], concealed: false });
    made.push(id);
  }
  play.note("summons", { who: who(user), count: made.length, name: source.name });
  play.offCard(() => {
    play.patchFight({ members: [...(play.table.fight?.members ?? []), ...made] });
    greetMembers(play);
    for (const id of made) admit(play, id);
  });
  return made;
}
