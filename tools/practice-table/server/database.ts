import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest, Operation, Source, World } from "../shared/protocol.ts";
import { WORLD_DOCUMENTS, assignIds, byId, deepClone, isPlain, listAt } from "../shared/source.ts";
import { applyOperation } from "../shared/store.ts";
import { DEFAULT_USERS, type Seat } from "../shared/users.ts";
import { WORLD_PACKS, type Pack } from "./packs.ts";
import { checkOperation } from "./permissions.ts";

const SAVE_DELAY_MS = 200;

export interface WorldOptions {
  /** The folder that the world is saved in. Without it, the world lives in memory. */
  worldDir?: string;
  /** The world to start with, unless `worldDir` already holds one. */
  world?: World;
  /** The seats, unless the world has users of its own. */
  users?: readonly Seat[];
}

function readWorld(file: string): World {
  try {
    const world: unknown = JSON.parse(readFileSync(file, "utf8"));
    if (!isPlain(world) || !Object.values(world).every(Array.isArray)) throw new Error("it is not a world");
    return world as World;
  } catch (cause) {
    throw new Error(`Cannot read ${file} (${String(cause)}). Mend it, or move it away to start a new world.`, {
      cause,
    });
  }
}

/** The world and the packs. Like Foundry's server, it never loads the system's data models. */
export class Database {
  readonly world: World;
  readonly packs: Pack[];
  readonly #manifest: Manifest;
  readonly #file: string | undefined;
  #saving: NodeJS.Timeout | undefined;

  constructor(manifest: Manifest, systemPacks: Pack[], { worldDir, world = {}, users = DEFAULT_USERS }: WorldOptions) {
    this.#manifest = manifest;
    if (worldDir) mkdirSync(worldDir, { recursive: true });
    this.#file = worldDir && join(worldDir, "world.json");
    this.world = this.#file && existsSync(this.#file) ? readWorld(this.#file) : deepClone(world);
    if (!this.world.User?.length) this.world.User = deepClone([...users]);
    for (const name of WORLD_DOCUMENTS) for (const source of listAt(this.world, name)) assignIds(name, source);
    const own = WORLD_PACKS.map((metadata) => ({ metadata, documents: listAt(this.world, metadata.id), folders: [] }));
    this.packs = [...systemPacks, ...own];
  }

  user(id: unknown): Source | undefined {
    return byId(listAt(this.world, "User"), id);
  }

  /** Throws if the operation would be refused. */
  check(userId: string, operation: Operation): void {
    checkOperation(this.#storeOf(operation), this.#manifest, this.user(userId) ?? {}, operation);
  }

  apply(userId: string, operation: Operation): void {
    if (operation.action === "create") for (const entry of operation.entries) assignIds(operation.documentName, entry);
    this.check(userId, operation);
    applyOperation(this.#storeOf(operation), operation);
    if (this.#file) this.#saving ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** Writes beside the saved world and then renames, so that a crash leaves the earlier save whole. */
  save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    if (!this.#file) return;
    writeFileSync(`${this.#file}.new`, JSON.stringify(this.world));
    renameSync(`${this.#file}.new`, this.#file);
  }

  #storeOf({ pack: id }: Operation): World {
    if (!id) return this.world;
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The compendium "${id}" does not exist.`);
    if (pack.metadata.packageType === "system") throw new Error(`The compendium "${id}" is locked.`);
    return { [pack.metadata.type]: pack.documents };
  }
}
