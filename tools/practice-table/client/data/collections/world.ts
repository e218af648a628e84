import { ROLES, type Source } from "../../../shared/protocol.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Combat } from "../documents/combat.ts";
import type { Document } from "../documents/document.ts";
import type { Item } from "../documents/item.ts";
import type { Folder, JournalEntry, Macro } from "../documents/library.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { game, page } from "../state.ts";
import { mergeObject, setProperty } from "../utils.ts";
import { Collection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./document-collection.ts";

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  get folders(): Collection<Folder> {
    const folders = game.folders.filter((folder) => folder.type === this.documentName);
    return new Collection(folders.map((folder) => [String(folder.id), folder]));
  }

  fromCompendium(entry: Document | Source, { keepId = false, clearFolder = false }: Source = {}): Source {
    const document = entry instanceof this.documentClass ? entry : undefined;
    const data = document?.toObject() ?? structuredClone(entry as Source);
    if (document?.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    delete data.sort;
    delete data.ownership;
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Source = {},
    options: Source = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`"${id}" is not in the compendium ${pack.collection}.`);
    const data = mergeObject(this.fromCompendium(document, { clearFolder: true, ...options }), changes);
    return (await this.documentClass.create(data, options)) as T | undefined;
  }
}

export class Actors extends WorldCollection<Actor> {}
export class Items extends WorldCollection<Item> {}
export class Journal extends WorldCollection<JournalEntry> {}
export class Macros extends WorldCollection<Macro> {}
export class Folders extends WorldCollection<Folder> {}
export class ChatMessages extends WorldCollection<ChatMessage> {}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.role >= ROLES.ASSISTANT);
  }

  /** The same user on every seat: of those who pass, the one with the highest role. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || String(a.id).localeCompare(String(b.id)))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(page.canvas?.scene?.id);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  #viewed: Combat | null = null;

  /** Those of the current scene, and those of no scene. */
  get combats(): Combat[] {
    return this.filter((combat) => !combat._source.scene || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  /** It stays with one combat for as long as that is listed, even if a new one is created active. */
  get viewed(): Combat | null {
    if (!this.#viewed || !this.combats.includes(this.#viewed)) this.#viewed = this.active ?? this.combats[0] ?? null;
    return this.#viewed;
  }

  set viewed(combat: Combat | null) {
    this.#viewed = combat;
  }
}
