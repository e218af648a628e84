import { t } from "../../host/index.ts";
import { create } from "../../../foundry/versions/writes.ts";
import { type ScaleRole, scaleRowOf, usualFieldsOf } from "../../../scale/index.ts";
import { type ActorHandle, actorHandle, type ItemHandle, itemHandle, openSheet } from "../../host/handles.ts";
import { give } from "../../sheets/item/destinations.ts";
import { actorAt } from "./cast.ts";

/** The actor whose sheet opened the library, to take something from it. */
export interface Holder {
  uuid: string;
  name: string;
  isHero: boolean;
}

async function documentAt(uuid: string): Promise<Actor | Item | undefined> {
  const document: unknown = await fromUuid(uuid);
  return document instanceof Actor || document instanceof Item ? document : undefined;
}

/** The one document that is being read. */
export async function handleAt(uuid: string): Promise<ActorHandle | ItemHandle | undefined> {
  const document = await documentAt(uuid);
  return document && (document instanceof Actor ? actorHandle(document, false) : itemHandle(document, false));
}

export async function openAt(uuid: string): Promise<void> {
  const document = await documentAt(uuid);
  if (document) openSheet(document);
}

export async function holderAt(uuid: string): Promise<Holder | null> {
  const actor = await actorAt(uuid);
  return actor ? { uuid, name: actor.token?.name ?? actor.name, isHero: actor.type === "hero" } : null;
}

export async function giveTo(holder: Holder, uuid: string): Promise<void> {
  const [actor, item] = await Promise.all([actorAt(holder.uuid), documentAt(uuid)]);
  if (actor && item instanceof Item) await give(actor, item);
}

export async function newAdversary(tier: number, role: ScaleRole, setting: string): Promise<void> {
  const isBoss = role === "boss";
  const system = {
    ...usualFieldsOf(scaleRowOf(tier, role)),
    tier,
    role: isBoss ? "solo" : role,
    boss: isBoss,
    setting,
  };
  const actor = await create("Actor", { name: t("library.newAdversary"), type: "adversary", system });
  if (actor instanceof Actor) openSheet(actor);
}
