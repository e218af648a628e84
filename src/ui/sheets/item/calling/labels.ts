import { update } from "../../../../foundry/versions/writes.ts";
import { isTalent } from "../../../../rules/index.ts";
import { readItem } from "../../../host/index.ts";

/** Keeps the world's abilities in step with a calling that has been edited. One that another calling has labelled is left alone. */
export async function relabel(uuid: string, formerName: string): Promise<void> {
  const edited: unknown = await fromUuid(uuid);
  const calling = edited instanceof Item && !edited.actor && readItem(edited);
  if (!calling || calling.kind !== "calling") return;
  const writes = game.items.contents.flatMap((original) => {
    const item = original.isOwner && readItem(original);
    if (!item || !isTalent(item) || !["", formerName, calling.name].includes(item.calling)) return [];
    const listed = calling.abilities.find((entry) => entry.uuid === original.uuid);
    const system = { calling: listed ? calling.name : "", level: listed?.level ?? 0 };
    return system.calling === item.calling && system.level === item.level ? [] : [update(original, { system })];
  });
  await Promise.all(writes);
}
