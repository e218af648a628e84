import { droppedUuid } from "./dropped.ts";

/** The adversary that was dropped, or null if it was anything else. */
export async function droppedAdversary(event: DragEvent): Promise<{ name: string; uuid: string } | null> {
  const uuid = droppedUuid(event);
  const dropped = uuid ? await fromUuid(uuid) : null;
  return dropped instanceof Actor && dropped.type === "adversary" ? { name: dropped.name, uuid } : null;
}

/** The names that a summon would find, in the world and in the compendia that this user may read. */
export function adversaryNames(): string[] {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const all: { type?: unknown; name?: string | null }[] = [
    ...game.actors.filter(({ visible }) => visible),
    ...packs.flatMap(({ index }) => index.contents),
  ];
  return [...new Set(all.flatMap(({ type, name }) => (type === "adversary" && name ? [name] : [])))].sort();
}
