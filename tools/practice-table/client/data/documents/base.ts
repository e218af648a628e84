import type { Source } from "../../../shared/protocol.ts";
import { EMBEDDED, applyDocumentChanges, byId, embeddedKey, isPlain, listAt } from "../../../shared/source.ts";
import { DocumentCollection } from "../collections/document-collection.ts";
import { DataModel, TypeDataModel, type ModelContext, type UpdateOptions } from "../model/data-model.ts";
import { game } from "../state.ts";
import { strictInstances } from "../strict.ts";
import type { App, Document } from "./document.ts";
import { EmbeddedCollectionField, ForeignDocumentField, modelOf } from "./schema.ts";

export interface DocumentContext extends ModelContext {
  pack?: string | null;
}

/**
 * The half of a document that holds data: its source, its children and its preparation.
 * All of this runs inside the constructor, so a subclass declares its members and never initialises them.
 */
export class BaseDocument extends DataModel {
  static documentName = "";

  declare readonly parent: Document | null;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Source;
  declare flags: Source;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, App>;
  declare readonly collections: Record<string, DocumentCollection>;
  declare prepared: boolean;

  constructor(data: Source | DataModel = {}, context: DocumentContext = {}) {
    super(data, context);
    if (context.origin) return;
    if (context.strict !== false) this.refuseInvalidChildren();
    this.prepareSafely();
  }

  static override migrateData(source: Source): Source {
    if (isPlain(source.system)) modelOf(this.documentName, source.type ?? "base")?.migrateData(source.system);
    return super.migrateData(source);
  }

  get documentName(): string {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  /** `system`, if the system has registered a model for this type. */
  get typeModel(): TypeDataModel | undefined {
    return "system" in this && this.system instanceof TypeDataModel ? this.system : undefined;
  }

  /** Whether a change to this document or to one child prepares every child again. */
  get preparesChildren(): boolean {
    return true;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const collection = this.collections[name] ?? this.collections[embeddedKey(this.documentName, name)];
    if (!collection) throw new Error(`A ${this.documentName} of this generation holds no ${name}.`);
    return collection;
  }

  getEmbeddedDocument(
    name: string,
    id: string,
    options: { strict?: boolean; invalid?: boolean } = {},
  ): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  /** The next step down a UUID. */
  childOf(documentName: string, id: string): Document | undefined {
    return Object.values(this.collections)
      .find((one) => one.documentName === documentName)
      ?.get(id);
  }

  override reset(): void {
    super.reset();
    this.prepareSafely();
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) {
      for (const child of collection) if (this.preparesChildren || !child.prepared) child.prepareSafely();
    }
  }

  prepareDerivedData(): void {}

  prepareSafely(): void {
    this.prepared = true;
    try {
      this.prepareData();
    } catch (error) {
      console.error(`${this.documentName} "${this._id}" failed to prepare its data.`, error);
    }
  }

  /** Takes stored data as this document's source. It is not prepared. */
  readStored(source: Source): this {
    this._source = this._initializeSource(source, { origin: "stored" });
    this._initialize();
    return this;
  }

  /** Entries for an embedded collection change the child with their id, or add a child. */
  override diffOf(changes: Source, options: UpdateOptions = {}): Source {
    const own = { ...changes };
    const children: Source = {};
    for (const [key, collection] of Object.entries(this.collections)) {
      const entries = own[key];
      if (!Array.isArray(entries) || options.recursive === false) continue;
      delete own[key];
      const diffs = entries.flatMap((entry: Source) => this.childDiff(collection, entry, options));
      if (diffs.length > 0) children[key] = diffs;
    }
    return { ...super.diffOf(own, options), ...children };
  }

  protected childDiff(collection: DocumentCollection, { _id, ...changes }: Source, options: UpdateOptions): Source[] {
    const child = collection.get(String(_id));
    if (child) {
      const diff = child.diffOf(changes, options);
      return Object.keys(diff).length > 0 ? [{ _id, ...diff }] : [];
    }
    const added = super.diffOf({ [embeddedKey(this.documentName, collection.documentName)]: [{ _id, ...changes }] });
    const [source] = Object.values(added).flat().filter(isPlain);
    return [new collection.documentClass(source, { parent: this }).toObject()];
  }

  protected override commit(diff: Source): void {
    applyDocumentChanges(this.documentName, this._source, diff);
    this.rereadChildren(diff);
  }

  /** Reads again each child that a change to this document names. */
  rereadChildren(diff: Source): void {
    for (const [key, collection] of Object.entries(this.collections)) {
      if (!Array.isArray(diff[key])) continue;
      const stored = listAt(this._source, key);
      for (const { _id } of listAt(diff, key)) collection.refresh(String(_id), byId(stored, _id));
    }
  }

  protected override problemsWith(source: Source, names: string[] = this.schema.keys()): string[] {
    const problems = super.problemsWith(source, names);
    const model = modelOf(this.documentName, source.type);
    if (!model || !names.includes("system") || !isPlain(source.system)) return problems;
    problems.push(...model.schema.problems("system", source.system));
    try {
      if (problems.length === 0) model.validateJoint(source.system);
    } catch (error) {
      problems.push(error instanceof Error ? error.message : String(error));
    }
    return problems;
  }

  protected refuseInvalidChildren(): void {
    for (const collection of Object.values(this.collections)) {
      for (const failure of collection.failures.values()) throw failure;
      for (const child of collection) child.refuseInvalidChildren();
    }
  }

  protected override _configure(this: Document, context: DocumentContext): void {
    const collections: Record<string, DocumentCollection> = {};
    const pack = context.pack ?? this.parent?.pack ?? null;
    for (const key of Object.keys(EMBEDDED[this.documentName] ?? {})) {
      const field = this.schema.get(key);
      if (!(field instanceof EmbeddedCollectionField)) continue;
      collections[key] = new DocumentCollection(field.documentName, [], { parent: this, pack });
    }
    Object.defineProperties(this, {
      pack: { value: pack },
      apps: { value: {} },
      collections: { value: collections },
      prepared: { value: false, writable: true },
    });
  }

  protected override _initialize(context: DocumentContext = {}): void {
    super._initialize(context);
    this.prepared = false;
    for (const [key, field] of this.schema.entries()) {
      if (!(field instanceof ForeignDocumentField)) continue;
      const get = (): Document | null => {
        const collection =
          this.pack && key === "folder" ? game.packs.get(this.pack)?.folders : game.collections.get(field.documentName);
        return collection?.get(String(this._source[key])) ?? null;
      };
      Object.defineProperty(this, key, { get, enumerable: true, configurable: true });
    }
    for (const [key, collection] of Object.entries(this.collections)) {
      collection._source = listAt(this._source, key);
      collection.refreshAll((child) => this.preparesChildren && child._initialize());
    }
  }
}

/** Foundry's own code reads these from any document, whether or not its kind has them. */
strictInstances(BaseDocument, ["name", "img", "type", "system", "folder", "ownership", "sort"]);
