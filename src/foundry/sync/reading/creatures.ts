import { t } from "../../versions/text.ts";
import { flagsOf, type ItemSource, sourceOf, type Stored, systemOf } from "../../versions/sources.ts";
import { actorModels, itemModels, readAbility } from "../../models/index.ts";
import {
  type Creature,
  type Item as RulesItem,
  type LastingEffect,
  SCENERY_ROLES,
  stemOf,
} from "../../../rules/index.ts";
import { isFriendly } from "./disposition.ts";
import { readEffects } from "./effects.ts";
import { idOfActor } from "./ids.ts";

/** These read stored values, so what a command writes is what the next one reads, whatever a module prepares on top. */

/** An Item's stored data as the rules see it. Null for a type that a module added. */
export function itemFrom({ _id, name, img, type, system }: ItemSource): RulesItem | null {
  if (!Object.hasOwn(itemModels, type)) return null;
  const { format, description, source, ability, ...fields } = system;
  const identity = { id: _id ?? "", name, img: img ?? "", kind: type, ...("quantity" in fields && { description }) };
  return { ...foundry.utils.deepClone(fields), ...identity, ability: readAbility(ability).ability } as RulesItem;
}

/** Its name and picture are the prepared ones, which a module may have translated. */
export const readItem = (item: Item): RulesItem | null =>
  itemFrom({ ...sourceOf(item), name: item.name, img: item.img });

function readItems(actor: Actor): RulesItem[] {
  const inOrder = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return inOrder.flatMap((item) => readItem(item) ?? []);
}

/** An actor as the rules see it, standing nowhere. Null for a type that a module added. */
export function readCreature(actor: Actor): Creature | null {
  if (!Object.hasOwn(actorModels, actor.type)) return null;
  const { format, notes, summary, motives, tactics, setting, revealed, ...stored } = systemOf(actor);
  const fields = foundry.utils.deepClone(stored);
  const token = actor.isToken ? actor.token : null;
  const original = (token?.actorId && game.actors.get(token.actorId)) || actor;
  const none: LastingEffect[] = [];
  const creature = {
    ...fields,
    ...(actor.type === "adversary" && { stock: flagsOf(original).summoned ?? original.name }),
    kind: actor.type,
    id: idOfActor(actor),
    name: (token && sourceOf(token).name) || actor.name,
    img: actor.img ?? "",
    concealed: token?.hidden ?? false,
    friendly: isFriendly(token ?? actor.prototypeToken),
    place: null,
    effects: none,
    auras: none,
    items: readItems(actor),
  } as Creature;
  return { ...creature, effects: readEffects(actor, creature) };
}

/** G5: in play, anything but a hero goes by its token's name and picture, which may be a disguise for its Actor's. */
export function faceOf(creature: Creature, token: Stored & { documentName: "Token" }): Pick<Creature, "name" | "img"> {
  const { name, texture } = sourceOf(token);
  if (creature.kind === "hero") return { name: creature.name, img: creature.img };
  return { name: name || t("system.nameless"), img: texture.src ?? "" };
}

/** Whether the name that an Actor goes by in play is more than a copy's number away from its own. */
export const isDisguised = (actor: Actor, name: string): boolean => stemOf(actor.name) !== stemOf(name);

export const isSceneryActor = (actor: Actor | null | undefined): boolean =>
  actor?.type === "adversary" && SCENERY_ROLES.some((role) => role === systemOf(actor).role);
