import { readCreature } from "../../../foundry/sync/reading/creatures.ts";
import { systemOf } from "../../../foundry/versions/sources.ts";
import { SYSTEM } from "../../../foundry/versions/system-id.ts";
import { create } from "../../../foundry/versions/writes.ts";
import { type Hero, raiseHero } from "../../../rules/index.ts";
import { notify, t } from "../../host/index.ts";
import type { Shelf } from "../../sheets/hero/growth/catalog.ts";
import { saveGrowth } from "../../sheets/hero/growth/save.ts";
import { handOut, players } from "./party.ts";

/** A hero of our compendium, at level 1. */
export interface ReadyMade {
  hero: Hero;
  summary: string;
  original: Actor;
}

export async function readReadyMade(): Promise<ReadyMade[]> {
  const found: unknown[] = (await game.packs.get(`${SYSTEM}.heroes`)?.getDocuments()) ?? [];
  const ready = found.flatMap((original) => {
    if (!(original instanceof Actor)) return [];
    const hero = readCreature(original);
    return hero?.kind === "hero" ? [{ hero, summary: systemOf(original).summary ?? "", original }] : [];
  });
  return ready.sort((a, b) => a.original.sort - b.original.sort);
}

/** Brings one into the world, with what their calling suggests for each level and that tier's gear. */
export async function addReadyMade({ original }: ReadyMade, level: number, { catalog, entries }: Shelf): Promise<void> {
  const actor = await create("Actor", { ...game.actors.fromCompendium(original), folder: null });
  if (!(actor instanceof Actor)) return;
  const hero = readCreature(actor);
  if (hero?.kind === "hero") await saveGrowth(actor, hero, raiseHero(hero, level, catalog), entries);
  notify("info", t("growth.ready.added", { name: actor.name, level }));
}

/** By default a player may not create an Actor, so the GM does it for them. */
export async function giveOutBlanks(level: number): Promise<void> {
  for (const player of players().filter(({ hero }) => hero === null)) {
    const name = t("growth.ready.blankName", { player: player.name });
    const actor = await create("Actor", { name, type: "hero", system: { awarded: level } });
    if (actor instanceof Actor) await handOut(player.id, actor.id);
  }
}
