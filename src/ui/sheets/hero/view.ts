import type { Data } from "../../../foundry/versions/sources.ts";
import type { CommandOf, Hero, Table } from "../../../rules/index.ts";
import { type ActorHandle, seat } from "../../host/index.ts";
import { addCopy } from "./copies.ts";
import { saveFace } from "./growth/save.ts";

type Gauge = CommandOf<"set">["gauge"];

/** What every part of the sheet is given. */
export interface HeroView {
  sheet: ActorHandle;
  hero: Hero;
  table: Table;
  /** The user can act for this hero: it is theirs, and not in a compendium. */
  plays: boolean;
  inFight: boolean;
  /** Sets a gauge by hand (G1). Undefined for a user who may only look. */
  setter(gauge: Gauge): ((value: number) => unknown) | undefined;
  save(system: Data): Promise<void>;
  /** The token's name and picture follow the hero's, unless someone has given it its own. */
  rename(name: string): Promise<void>;
  repaint(img: string): Promise<void>;
  addCopy(original: Item.Implementation): Promise<void>;
}

export const isBlank = ({ items }: Hero): boolean => items.every(({ kind }) => kind === "origin");

export function viewOf(sheet: ActorHandle): HeroView | null {
  const hero = (sheet.inCompendium ? undefined : seat.creature(sheet.id)) ?? sheet.creature;
  if (hero.kind !== "hero") return null;
  const shared = sheet.inCompendium ? seat.table : seat.tableWith(hero.id);
  const table =
    hero.id in shared.creatures ? shared : { ...shared, creatures: { ...shared.creatures, [hero.id]: hero } };
  async function withActor(work: (actor: Actor) => Promise<unknown>): Promise<void> {
    const actor = await fromUuid(sheet.uuid);
    if (actor instanceof Actor) await work(actor);
  }
  return {
    sheet,
    hero,
    table,
    plays: sheet.owner && !sheet.inCompendium,
    inFight: table.fight?.members.includes(hero.id) ?? false,
    setter: (gauge) =>
      sheet.editable ? (value) => seat.send({ type: "set", creature: hero.id, gauge, value }) : undefined,
    save: (system) => sheet.update({ system }),
    rename: (name) => withActor((actor) => saveFace(actor, { name, img: actor.img ?? "" })),
    repaint: (img) => withActor((actor) => saveFace(actor, { name: actor.name, img })),
    addCopy: (original) => withActor((actor) => addCopy(actor, original)),
  };
}
