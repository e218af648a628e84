import { update, updateIn } from "../../../foundry/versions/writes.ts";
import { abilityFrom, type Feature } from "../../../rules/index.ts";
import { askedToEdit } from "../shared/asked-to-edit.svelte.ts";
import { t, type ActorHandle } from "../../host/index.ts";
import { nextSort, SORT_STEP } from "./receive.ts";
import type { AdversaryFields } from "./view.ts";

export interface AdversaryActions {
  save(change: { img?: string; system?: AdversaryFields }): Promise<void>;
  rename(name: string): Promise<void>;
  /** With no feature, the stat block's numbers. */
  reveal(revealed: boolean, feature?: Feature): Promise<void>;
  addFeature(): Promise<void>;
  swapFeatures(one: Feature, other: Feature): Promise<void>;
  openFeature(feature: Feature): void;
  editFeature(feature: Feature): void;
  removeFeature(feature: Feature): unknown;
  setX(feature: Feature, x: string): unknown;
  dragFeature(feature: Feature, event: DragEvent): void;
}

/** Players can open a sheet only with Limited permission. A permission that the GM set higher is left alone. */
async function admitPlayers(sheet: ActorHandle, admitted: boolean): Promise<void> {
  const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const actor = await fromUuid(sheet.uuid);
  if (!game.user.isGM || sheet.inCompendium || !(actor instanceof Actor)) return;
  const [from, to] = admitted ? [NONE, LIMITED] : [LIMITED, NONE];
  if ((actor.ownership.default ?? NONE) === from) await sheet.update({ ownership: { default: to } });
}

/** A copy goes by its token's name. An original's new tokens follow it, unless they were given a name of their own. */
async function rename(sheet: ActorHandle, name: string): Promise<void> {
  const actor = await fromUuid(sheet.uuid);
  if (!(actor instanceof Actor)) return;
  if (actor.isToken && actor.token) await update(actor.token, { name });
  await sheet.update(
    !actor.isToken && actor.prototypeToken.name === actor.name ? { name, prototypeToken: { name } } : { name },
  );
}

/** All are numbered afresh, since those that were never sorted share one number. */
async function swapFeatures({ uuid, creature }: ActorHandle, one: Feature, other: Feature): Promise<void> {
  const actor = await fromUuid(uuid);
  const order = creature.items.map(({ id }) => (id === one.id ? other.id : id === other.id ? one.id : id));
  const changes = order.map((_id, at) => ({ _id, sort: (at + 1) * SORT_STEP }));
  if (actor instanceof Actor) await updateIn(actor, "Item", changes);
}

export const actionsOf = (sheet: ActorHandle): AdversaryActions => ({
  save: sheet.update,
  rename: (name) => rename(sheet, name),
  async reveal(revealed, feature) {
    const others = sheet.creature.items.some(
      (item) => item.id !== feature?.id && item.kind === "feature" && item.revealed,
    );
    await (feature ? sheet.items[feature.id] : sheet)?.update({ system: { revealed } });
    await admitPlayers(sheet, revealed || others || (feature !== undefined && sheet.revealed));
  },
  async addFeature() {
    const actor = await fromUuid(sheet.uuid);
    if (!(actor instanceof Actor)) return;
    const data = { name: t("adversary.newFeature"), sort: nextSort(actor), system: { ability: abilityFrom() } };
    await sheet.createItem("feature", data);
  },
  swapFeatures: (one, other) => swapFeatures(sheet, one, other),
  openFeature: ({ id }) => sheet.items[id]?.open(),
  editFeature({ id }) {
    askedToEdit.uuid = sheet.items[id]?.uuid ?? null;
    sheet.items[id]?.open();
  },
  removeFeature: ({ id }) => sheet.items[id]?.remove(),
  setX: ({ id, ability }, x) => sheet.items[id]?.update({ system: { ability: { ...ability, x } } }),
  dragFeature: ({ id }, event) => sheet.items[id]?.drag(event),
});
