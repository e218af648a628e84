import { systemOf } from "../../../foundry/versions/sources.ts";
import { create } from "../../../foundry/versions/writes.ts";
import { rescaled } from "../../../scale/index.ts";
import { actorHandle, openSheet } from "../../host/handles.ts";
import { t } from "../../host/index.ts";

/** Tags and links to documents hold numbers that are not the game's. */
const MARKUP = /(<[^>]*>|@UUID\[[^\]]*\]|&#?\w+;)/;

/** The tier that an earlier rescaling put after its name. */
const RESCALED_NAME = / \([^()]*\d\)$/;

/** Makes a world copy of a stat block with our numbers for a tier, and opens it. */
export async function rescaledCopy(uuid: string, tier: number): Promise<void> {
  const actor: unknown = await fromUuid(uuid);
  if (!(actor instanceof Actor)) return;
  const { creature, summary, motives, tactics, setting, notes } = actorHandle(actor);
  if (creature.kind === "hero") return;
  const { foe, text } = rescaled(creature, tier, t("adversary.rescaledNote", { tier: creature.tier }));
  const html = (markup: string): string =>
    markup
      .split(MARKUP)
      .map((part, at) => (at % 2 === 0 ? text(part) : part))
      .join("");

  const items = foe.items.flatMap(({ id, ability, modifiers }) => {
    const item = actor.items.get(id);
    if (!item) return [];
    const { name, type, img, sort, system } = item.toObject();
    const { description, source } = systemOf(item);
    const converted = { ...(ability && { ability }), modifiers, description: html(description), source: text(source) };
    return { name, type, img, sort, system: { ...system, ...converted, revealed: false } };
  });
  const stored = systemOf(actor);
  const numbers = Object.fromEntries(Object.entries(foe).filter(([field]) => field in stored));
  const { img, type, prototypeToken } = actor.toObject();
  const copy = await create("Actor", {
    ...{ img, type, items },
    name: t("adversary.rescaledName", { name: actor.name.replace(RESCALED_NAME, ""), tier }),
    prototypeToken,
    system: { ...numbers, summary, motives, setting, tactics: text(tactics), notes: html(notes) },
  });
  if (copy instanceof Actor) openSheet(copy);
}
