import { readTable } from "../../../foundry/sync/reading/table.ts";
import { type Data, flagsOf, sourceOf } from "../../../foundry/versions/sources.ts";
import { SYSTEM } from "../../../foundry/versions/system-id.ts";
import { createAll, createIn, removeIn } from "../../../foundry/versions/writes.ts";
import { allOf, fighterOf, type Id, idsOf, isUp, keeperOf } from "../../../rules/index.ts";
import { likelyHeroes } from "../../scene/windows/maps.ts";
import { activate, confirm, idOfToken, preparedScene, seat, t } from "../../host/index.ts";
import { deal } from "./party.ts";

/** In the order in which they refer to each other. */
const KINDS = { folders: "Folder", actors: "Actor", items: "Item", journal: "JournalEntry", scenes: "Scene" } as const;
type List = keyof typeof KINDS;
const LISTS = Object.keys(KINDS) as List[];

export interface Starter {
  name: string;
  /** How much of it the world has. It can be played while only actors are missing. */
  presence(): "none" | "part" | "playable" | "whole";
  /** Adds what the world lacks, and changes nothing that is there. */
  importIt(): Promise<void>;
  /** Each returns whether play has begun. */
  playFromStart(): Promise<boolean>;
  playFirstFight(): Promise<boolean>;
  openNotes(): void;
  /** By the ids that they have once imported. */
  heroes: { id: Id; name: string }[];
  /** The world's maps that hold its fights, in order. */
  fights(): Scene[];
  /** Replaces a map's own tokens with the adventure's, and removes what was summoned there. A companion and any others stay. */
  resetTokens(map: Scene): Promise<void>;
}

/** Beginning a Scene ends the one that is running. */
async function mayEndScene(): Promise<boolean> {
  const { scene } = seat.table;
  if (!scene || scene.over) return true;
  const name = scene.name || t("scene.unnamed");
  return confirm(t("welcome.endScene.title"), t("welcome.endScene.question", { name }), t("welcome.endScene.yes"));
}

/** The Scene begins before the map is activated, so that the GM is not asked about it a second time (S9). */
export async function beginOn(map: Scene | undefined): Promise<boolean> {
  const plan = map?.id ? preparedScene(map.id) : null;
  if (!map?.id || !plan) return false;
  const begin = { type: "beginScene", plan, heroes: likelyHeroes(map.id), map: map.id } as const;
  const isRunning = seat.table.scene?.map === map.id;
  if (!isRunning && (!(await mayEndScene()) || (await seat.send(begin, { offer: true })))) return false;
  await activate(map.id);
  return true;
}

export async function fightOn(map: Scene | undefined): Promise<boolean> {
  if (!map?.id || !(await beginOn(map))) return false;
  if (seat.table.fight) return true;
  const ids = [...new Set(map.tokens.map(idOfToken))];
  // From the whole table, since a GM who plays alone is not shown hidden tokens.
  const members = idsOf(allOf(readTable({ ids }), ids, fighterOf).filter((each) => each.kind === "hero" || isUp(each)));
  return !(await seat.send({ type: "startFight", members, map: map.id }));
}

export async function loadStarter(): Promise<Starter | null> {
  const [adventure] = (await game.packs.get(`${SYSTEM}.adventure`)?.getDocuments()) ?? [];
  if (!(adventure instanceof Adventure)) return null;
  const contents = sourceOf(adventure);
  const { scenes, journal } = contents;
  const missing = (list: List) => contents[list].filter(({ _id }) => !game[list].has(_id));
  // From the documents, which Foundry has brought up to its own version, and not from the source.
  const missingData = (list: List): Data[] =>
    [...adventure[list]].filter(({ id }) => !game[list].has(id ?? "")).map((document) => document.toObject());
  const isAbsent = (): boolean => LISTS.every((list) => missing(list).length === contents[list].length);
  const mapAt = (index: number): Scene | undefined => game.scenes.get(scenes[index]?._id ?? "");
  return {
    name: adventure.name,
    presence() {
      void seat.revision;
      if (isAbsent()) return "none";
      if (missing("scenes").length > 0) return "part";
      return missing("actors").length > 0 ? "playable" : "whole";
    },
    async importIt() {
      const heroes = missing("actors").filter(({ type }) => type === "hero");
      // Foundry's import overwrites whatever has the same id, played heroes included.
      if (isAbsent()) await adventure.import({ dialog: false });
      else for (const list of LISTS) await createAll(KINDS[list], missingData(list), { keepId: true });
      await deal(heroes.map(({ _id }) => _id));
    },
    playFromStart: () => beginOn(mapAt(0)),
    playFirstFight: () => fightOn(mapAt(1)),
    heroes: [...adventure.actors].flatMap(({ id, name, type }) => (type === "hero" ? { id: `Actor.${id}`, name } : [])),
    fights: () => scenes.flatMap((_, index) => (index > 0 && mapAt(index)) || []),
    async resetTokens(map) {
      const fresh = [...adventure.scenes].find(({ id }) => id === map.id)?.toObject().tokens ?? [];
      const old = fresh.flatMap(({ _id }) => (_id && map.tokens.has(_id) ? _id : []));
      const table = readTable({ ids: map.tokens.map(idOfToken) });
      const isCompanion = (id: Id): boolean => !!table.creatures[id] && !!keeperOf(table, table.creatures[id]);
      const summoned = map.tokens.filter((token) => !!flagsOf(token).summoned && !isCompanion(idOfToken(token)));
      await removeIn(map, "Token", [...old, ...summoned.flatMap(({ id }) => id ?? [])]);
      await createIn(map, "Token", fresh, { keepId: true });
    },
    openNotes: () => void game.journal.get(journal[0]?._id ?? "")?.sheet?.render(true),
  };
}

/** The rules have a page for each part, and the player's aid has just one. */
export async function openRules(key: "rules" | "aid"): Promise<void> {
  const entries = (await game.packs.get(`${SYSTEM}.rules`)?.getDocuments()) ?? [];
  const bySize = entries.filter((entry) => entry instanceof JournalEntry).sort((a, b) => b.pages.size - a.pages.size);
  await (key === "rules" ? bySize[0] : bySize.at(-1))?.sheet?.render(true);
}
