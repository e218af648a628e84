import { type Calling, isTalent } from "../../../../rules/index.ts";
import { notify, t } from "../../../host/index.ts";
import { entriesAt } from "../../hero/growth/catalog.ts";

const GEAR = ["weapon", "shield", "armor", "consumable", "goods"];

export const fitsCalling = (kind: string): boolean => ["ability", "perk", ...GEAR].includes(kind);

/** The list that an item would join, with it added. Null, with a word to the user, if it cannot. */
export async function withListed(calling: Calling, uuid: string, level: number): Promise<Partial<Calling> | null> {
  const [entry] = await entriesAt(uuid ? [uuid] : []);
  // One that a creature holds goes when the creature does.
  if (!entry || entry.original.actor || !fitsCalling(entry.item.kind)) {
    notify("warn", t("growth.sheet.refused"));
    return null;
  }
  if (!isTalent(entry.item)) return { gear: [...calling.gear, { uuid, tier: entry.tier ?? 1 }] };
  if (calling.abilities.some((listed) => listed.uuid === uuid)) {
    notify("warn", t("growth.sheet.listed", { name: entry.item.name }));
    return null;
  }
  return { abilities: [...calling.abilities, { uuid, level: entry.item.level || level, role: "choice" }] };
}
