import { escaped } from "../../../foundry/sync/writing/card-extras.ts";
import { create } from "../../../foundry/versions/writes.ts";
import { countOf, isBelonging, type Item as RulesItem } from "../../../rules/index.ts";
import { notify, t } from "../../host/index.ts";

/** Tells of what a player has added to a sheet for nothing. It is a whisper and no command, so that it waits for a GM who is away. */
export async function tellGm(actor: Actor, item: RulesItem): Promise<void> {
  const worth = isBelonging(item) ? item.price * countOf(item) : 0;
  const words = { hero: actor.name, name: item.name, user: game.user.name, count: worth };
  notify("info", t(worth > 0 ? "hero.receivedUnpaid" : "hero.received", words));
  await create("ChatMessage", {
    content: `<p>${escaped(t(worth > 0 ? "hero.addedUnpaid" : "hero.added", words))}</p>`,
    speaker: { alias: actor.name },
    whisper: game.users.filter(({ isGM }) => isGM).flatMap(({ id }) => id ?? []),
  });
}
