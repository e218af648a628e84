import { addCopy } from "../../core/copies.ts";
import { greetMembers } from "../../core/fight.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Table } from "../../model/table.ts";
import { environmentOf } from "../../queries/lookup.ts";
import { editScene } from "../scene/scenes.ts";
import { allow, GONE, type Verdict } from "../verdict.ts";

/** G8. The environment of a Scene that is only prepared is kept with its map, which is not on the table. */
export function place(table: Table, { map, copies, hidden, environment }: CommandOf<"place">): Verdict {
  const { bestiary, creatures, fight, scene } = table;
  const sources = copies.flatMap(({ actor }) => (Object.hasOwn(bestiary, actor) ? (bestiary[actor] ?? []) : []));
  if (!table.maps[map] || sources.length < copies.length || (environment && !environmentOf(table, environment)))
    return GONE;
  return allow((play) => {
    const made = sources.map((source, at) => {
      const { width = 1, height = 1 } = source.place ?? {};
      const place = { x: 0, y: 0, elevation: 0, level: null, ...copies[at]?.at, map, width, height };
      const tier = copies[at]?.tier;
      return Object.assign(
        addCopy(play, source, place, "melee"),
        { place, concealed: hidden === true },
        tier && { tier },
      ).id;
    });
    if (environment && scene?.map === map) editScene(table, { type: "editScene", environment }).run?.(play);
    if (!fight?.members.some((id) => creatures[id]?.place?.map === map)) return;
    play.patchFight({ members: [...(play.table.fight?.members ?? []), ...made] });
    greetMembers(play);
  });
}
