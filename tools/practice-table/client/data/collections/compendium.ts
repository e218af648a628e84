import type { PackListing, PackMetadata, Source } from "../../../shared/protocol.ts";
import { byId, listAt } from "../../../shared/source.ts";
import { connection } from "../connection.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/library.ts";
import { game } from "../state.ts";
import { getProperty, setProperty } from "../utils.ts";
import { Collection } from "./collection.ts";
import { DocumentCollection } from "./document-collection.ts";

const INDEXED = ["_id", "name", "type", "img", "folder", "sort"];

/** A path such as `items.name` reaches into each embedded document, and brings nothing else of it. */
function copyPaths(from: Source, to: Source, paths: string[]): Source {
  const lists = new Map<string, string[]>();
  for (const path of paths) {
    const [key = "", ...rest] = path.split(".");
    const value = getProperty(from, path);
    if (Array.isArray(from[key]) && rest.length > 0) lists.set(key, [...(lists.get(key) ?? []), rest.join(".")]);
    else if (value !== undefined) setProperty(to, path, structuredClone(value));
  }
  for (const [key, inner] of lists) to[key] = listAt(from, key).map((child) => copyPaths(child, {}, inner));
  return to;
}

/** It holds only the documents that have been asked for, so code that forgets to fetch one finds nothing. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Source>();
  readonly folders: DocumentCollection<Folder>;
  loaded = false;
  #loading: Promise<void> | undefined;

  constructor({ metadata, index, folders }: PackListing) {
    super(metadata.type, [], { pack: metadata.id });
    this.metadata = metadata;
    this.folders = new DocumentCollection<Folder>("Folder", folders, { pack: metadata.id }).refreshAll();
    for (const entry of index) this.indexEntry(entry);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get locked(): boolean {
    return this.metadata.packageType === "system";
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  testUserPermission(user: { isGM: boolean }, level: string): boolean {
    const levels = ["NONE", "LIMITED", "OBSERVER", "OWNER"];
    return user.isGM || levels.indexOf(this.metadata.ownership?.PLAYER ?? "OBSERVER") >= levels.indexOf(level);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  indexEntry(source: Source, paths: string[] = []): void {
    const id = String(source._id);
    const entry = this.index.get(id) ?? { uuid: this.getUuid(id) };
    copyPaths(source, entry, [...INDEXED, ...paths]);
    this.index.set(id, entry);
  }

  load(): Promise<void> {
    return (this.#loading ??= connection.request((resolve) =>
      connection.socket.emit("readPack", this.collection, (sources) => {
        this._source = sources;
        this.loaded = true;
        resolve();
      }),
    ));
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    if (fields.length === 0) return this.index;
    await this.load();
    for (const source of this._source) this.indexEntry(source, fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    await this.load();
    if (!this.has(id) && byId(this._source, id)) this.refresh(id)?.prepareSafely();
    return this.get(id);
  }

  /** A query matches values, as `{ type: "hero" }`, or lists of them, as `{ _id__in: ids }`. */
  async getDocuments(query: Source = {}): Promise<Document[]> {
    await this.load();
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in") && Array.isArray(wanted)
          ? wanted.includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    const documents = await Promise.all(this._source.filter(matches).map(({ _id }) => this.getDocument(String(_id))));
    return documents.filter((document) => document !== undefined);
  }

  importDocument(document: Document): Promise<Document | undefined> {
    return this.documentClass.create(document.toCompendium(this), { pack: this.collection });
  }
}
