import { dequal } from "dequal/lite";
import { tokensOfActor } from "../../../../foundry/sync/reading/originals.ts";
import type { Data } from "../../../../foundry/versions/sources.ts";
import { createIn, removeIn, update, updateIn } from "../../../../foundry/versions/writes.ts";
import { type Hero, HERO_SHAPE, idsOf, isTalent, type Item as RulesItem } from "../../../../rules/index.ts";
import { copyOf } from "../copies.ts";
import type { Entry } from "./catalog.ts";

const isEquipped = (item: RulesItem): boolean => "equipped" in item && item.equipped;

function dataOf(item: RulesItem, { original }: Entry): Data {
  const label = isTalent(item) && { system: { calling: item.calling, level: item.level } };
  return foundry.utils.mergeObject(copyOf(original, isEquipped(item)), { _id: item.id, ...label });
}

/** A token follows the hero's name and picture, on the maps too, unless someone has given it its own. */
export async function saveFace(actor: Actor, { name, img }: Pick<Hero, "name" | "img">): Promise<void> {
  const old = { name: actor.name, img: actor.img };
  if (name === old.name && img === old.img) return;
  const following = (token: { name?: string | null; texture: { src?: string | null } }): Data => ({
    ...(token.name === old.name && { name }),
    ...(token.texture.src === old.img && { texture: { src: img } }),
  });
  const placed = actor.isToken || actor.pack ? [] : tokensOfActor(actor).filter(({ actorLink }) => actorLink);
  await update(actor, { name, img, prototypeToken: following(actor.prototypeToken) });
  await Promise.all(placed.map((token) => update(token, following(token))));
}

/** Writes what the rules changed in a hero. Old gear is put away before the new arrives, so that nothing is short of a hand. */
export async function saveGrowth(actor: Actor, before: Hero, after: Hero, entries: Entry[] = []): Promise<void> {
  const [old, now] = [before, after].map(({ items }) => new Map(items.map((item) => [item.id, item])));
  const changed = Object.entries(after).filter(
    ([key, value]) => key in HERO_SHAPE && !dequal(value, Reflect.get(before, key)),
  );
  const switched = after.items.filter((item) => {
    const held = old?.get(item.id);
    return held && isEquipped(held) !== isEquipped(item);
  });
  const added = after.items.flatMap((item) => {
    const entry = !old?.has(item.id) && entries.find((each) => each.item.id === item.id);
    return entry ? [dataOf(item, entry)] : [];
  });
  if (changed.length > 0) await update(actor, { system: structuredClone(Object.fromEntries(changed)) });
  await removeIn(actor, "Item", idsOf(before.items.filter(({ id }) => !now?.has(id))));
  await updateIn(
    actor,
    "Item",
    switched.map((item) => ({ _id: item.id, system: { equipped: isEquipped(item) } })),
  );
  await createIn(actor, "Item", added, { keepId: true });
  await saveFace(actor, after);
}
