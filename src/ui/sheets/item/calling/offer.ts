import { update } from "../../../../foundry/versions/writes.ts";

const inWorld = (uuid: string) => game.items.find((item) => item.uuid === uuid);

/** A new Item is the GM's alone, and a player chooses only among the callings and origins that they can see. */
export function isKeptFromPlayers(uuid: string): boolean {
  const item = inWorld(uuid);
  const players = game.users.filter(({ isGM }) => !isGM);
  return (
    !!item && game.user.isGM && players.length > 0 && !players.some((user) => item.testUserPermission(user, "LIMITED"))
  );
}

export async function offerToPlayers(uuid: string): Promise<void> {
  const item = inWorld(uuid);
  if (item) await update(item, { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
}
