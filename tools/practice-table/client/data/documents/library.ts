/** The small documents: folders, journals, macros and adventures. */
import { OWNERSHIP, type Source } from "../../../shared/protocol.ts";
import { deepClone, listAt } from "../../../shared/source.ts";
import type { DocumentCollection } from "../collections/document-collection.ts";
import { Hooks } from "../hooks.ts";
import { SchemaField, type Schema } from "../model/nested-fields.ts";
import { ColorField, StringField } from "../model/simple-fields.ts";
import { CONFIG, game } from "../state.ts";
import { getDocumentClass } from "../uuid.ts";
import { Document } from "./document.ts";
import {
  EmbeddedCollectionField,
  ForeignDocumentField,
  common,
  flag,
  id,
  image,
  integer,
  listed,
  name,
  object,
  objects,
  text,
  typed,
} from "./schema.ts";
import type { User } from "./user.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...rest } = listed();
    return { ...rest, type: name(), description: text(), sorting: text("a"), color: new ColorField() };
  }

  /** Inside a compendium, these are entries of its index. */
  get contents(): (Document | Source)[] {
    if (this.pack) return game.packs.get(this.pack)?.index.filter(({ folder }) => folder === this.id) ?? [];
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }

  getSubfolders(recursive: boolean = false): Folder[] {
    const children = (game.packs.get(this.pack)?.folders ?? game.folders).filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare text: { content: string; format: number };

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("JournalEntryPage", "text"),
      name: name(),
      title: new SchemaField({ show: flag(true), level: integer(1, { min: 1, max: 6 }) }),
      text: new SchemaField({ content: text(), markdown: new StringField(), format: integer(1) }),
      image: object(),
      video: object(),
      src: new StringField({ nullable: true, blank: false, initial: null }),
      category: id(),
      sort: integer(0),
      ownership: object({ default: OWNERSHIP.INHERIT }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage"), categories: objects() };
  }
}

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends Document {
  static override documentName = "Macro";

  declare readonly author: User | null;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      type: new StringField({ required: true, initial: "chat", choices: ["script", "chat"] }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope: Source = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You may not run the macro "${this.name}".`);
    const messages = CONFIG.ChatMessage.documentClass;
    const speaker = messages.getSpeaker();
    if (this.type === "chat") return messages.create({ content: this.command, speaker });
    const names = {
      speaker,
      actor: messages.getSpeakerActor(speaker),
      token: null,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

const ADVENTURE_CONTENTS = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  combats: "Combat",
  macros: "Macro",
};

export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...rest } = listed();
    const contents = [...Object.keys(ADVENTURE_CONTENTS), "tables", "cards", "playlists"].map((key) => [
      key,
      objects(),
    ]);
    return { ...rest, img: image(), caption: text(), description: text(), ...Object.fromEntries(contents) };
  }

  override prepareBaseData(): void {
    for (const [key, documentName] of Object.entries(ADVENTURE_CONTENTS)) {
      const documents = listAt(this._source, key).map(
        (source) => new (getDocumentClass(documentName))(deepClone(source), { origin: "stored" }),
      );
      Reflect.set(this, key, new Set(documents));
    }
  }

  /** Ids are kept, and a world document that has the same id is overwritten. */
  async import(options: Source = {}): Promise<Record<"created" | "updated", Record<string, Document[]>>> {
    const [toCreate, toUpdate]: [Record<string, Source[]>, Record<string, Source[]>] = [{}, {}];
    for (const [key, documentName] of Object.entries(ADVENTURE_CONTENTS)) {
      for (const document of Reflect.get(this, key) as Set<Document>) {
        const lists = game.collections.get(documentName)?.has(String(document.id)) ? toUpdate : toCreate;
        (lists[documentName] ??= []).push(document.toObject());
      }
    }
    const [created, updated]: [Record<string, Document[]>, Record<string, Document[]>] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    for (const [documentName, data] of Object.entries(toCreate)) {
      created[documentName] = await getDocumentClass(documentName).createDocuments(data, { keepId: true });
    }
    for (const [documentName, data] of Object.entries(toUpdate)) {
      updated[documentName] = await getDocumentClass(documentName).updateDocuments(data, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
