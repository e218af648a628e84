import { abilityText, type Foe, type Item } from "../../../rules/index.ts";
import { blockOf, markdownOf, plain, readAbility } from "../../../importer/index.ts";
import { actorHandle, type ActorHandle, notify, t } from "../../host/index.ts";
import { dequal } from "dequal";

/** The original words, unless the feature has since been edited and they no longer describe it. */
function textOf(item: Item, foe: Foe, sheet: ActorHandle): string {
  const { source = "", description = "" } = sheet.items[item.id] ?? {};
  const { ability } = item;
  if (!ability) return source || plain(description);
  const kind = ability.kind === "action" || ability.kind === "passive" ? ability.kind : "reaction";
  const unedited = (read: typeof ability) =>
    dequal(read.effects.map(unnamed), ability.effects.map(unnamed)) && dequal(read.cost, ability.cost);
  const features = Object.values(sheet.items).map((each) => ({ text: each.source }));
  if (
    source &&
    unedited(
      readAbility(
        { name: item.name, kind, terms: "", text: source },
        foe.kind === "adversary" ? { ...foe, stress: foe.stress.max, features } : foe,
      ),
    )
  )
    return source;
  const attack = foe.kind === "adversary" ? foe.attack : undefined;
  return `${abilityText(ability, { translate: t, holder: "foe", attack })} ${ability.manual}`.trim();
}

/** Importing may have respelled the name of what it summons. */
const unnamed = (effect: { kind: string }): object =>
  effect.kind === "summon" ? { ...effect, name: "", uuid: "" } : effect;

export async function copyActor(uuid: string): Promise<void> {
  const actor: unknown = await fromUuid(uuid);
  if (!(actor instanceof Actor)) return;
  const sheet = actorHandle(actor);
  const { creature: foe, summary: description, motives } = sheet;
  if (foe.kind === "hero") return;
  const label = t("import.adversariesNote", { list: "" });
  const noted = plain(sheet.notes)
    .split("\n")
    .find((line) => line.startsWith(label));
  const adversaries = noted?.slice(label.length) ?? "";
  const block = blockOf(foe, { description, motives, adversaries, textOf: (item) => textOf(item, foe, sheet) });
  await game.clipboard.copyPlainText(markdownOf(block));
  notify("info", t("import.copied", { name: foe.name }));
}
