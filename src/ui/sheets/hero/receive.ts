import { idOfActor, notify, t } from "../../host/index.ts";
import { addCopy } from "./copies.ts";

/** Gives a hero a dropped item. They have one calling and one origin, and a calling brings choices to make. */
export async function receive(actor: Actor, dropped: Item.Implementation): Promise<Item.Implementation | null> {
  if (!actor.isOwner) return null;
  const rival = ["calling", "origin"].includes(dropped.type) && actor.items.find(({ type }) => type === dropped.type);
  if (rival) {
    notify("warn", t("growth.hasOne", { hero: actor.name, name: rival.name }));
    return null;
  }
  if (dropped.type !== "calling") return addCopy(actor, dropped);
  await (await import("./growth/window.ts")).offerCalling(idOfActor(actor), dropped.uuid);
  return null;
}
