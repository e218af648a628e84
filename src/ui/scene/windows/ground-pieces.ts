import { readCreature } from "../../../foundry/sync/reading/creatures.ts";
import { importedFrom } from "../../../foundry/sync/reading/bestiary.ts";
import { isCopy } from "../../../foundry/sync/reading/originals.ts";
import { systemOf } from "../../../foundry/versions/sources.ts";
import { SYSTEM } from "../../../foundry/versions/system-id.ts";
import { isScenery } from "../../../rules/index.ts";

/** Scenery that the GM can put on a map. */
export interface Piece {
  uuid: string;
  name: string;
  img: string;
  role: string;
  summary: string;
  /** Its numbers follow its tier, so it is placed at the party's. */
  scales: boolean;
}

const ORDER = ["zone", "trap", "object"];

/** Ours, then the world's own. One of ours that the world has imported is listed once. */
export async function piecesOfGround(): Promise<Piece[]> {
  const packed: unknown[] = (await game.packs.get(`${SYSTEM}.ground`)?.getDocuments()) ?? [];
  const ours = packed.filter((actor) => actor instanceof Actor);
  const own = game.actors.filter((actor) => !isCopy(actor) && !ours.some(({ uuid }) => importedFrom(uuid) === actor));
  return [...ours, ...own]
    .flatMap((actor): Piece | [] => {
      const creature = actor.type === "adversary" ? readCreature(actor) : null;
      if (creature?.kind !== "adversary" || !isScenery(creature)) return [];
      const { name, img, role } = creature;
      return { uuid: actor.uuid, name, img, role, summary: String(systemOf(actor).summary), scales: !!actor.pack };
    })
    .sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role) || a.name.localeCompare(b.name));
}
