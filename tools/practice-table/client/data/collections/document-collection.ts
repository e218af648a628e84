import type { Source } from "../../../shared/protocol.ts";
import { byId, deepClone } from "../../../shared/source.ts";
import type { App, Document } from "../documents/document.ts";
import { getDocumentClass } from "../uuid.ts";
import { Collection } from "./collection.ts";

interface Holder {
  parent?: Document;
  pack?: string | null;
}

/** Documents that mirror a stored list. Each document's `_source` is the very object that the list holds. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly apps: App[] = [];
  readonly invalidDocumentIds = new Set<string>();
  /** Why each invalid document was kept aside. */
  readonly failures = new Map<string, unknown>();
  readonly #holder: Holder;

  constructor(
    readonly documentName: string,
    public _source: Source[],
    holder: Holder = {},
  ) {
    super();
    this.#holder = holder;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get documentsByType(): Record<string, T[]> {
    return Object.fromEntries(this.documentClass.TYPES.map((type) => [type, this.filter((one) => one.type === type)]));
  }

  override get(id: string | null | undefined, options: { strict?: boolean; invalid?: boolean } = {}): T | undefined {
    return options.invalid && id && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, options);
  }

  getInvalid(id: string, { strict = true }: { strict?: boolean } = {}): T | undefined {
    const source = this.invalidDocumentIds.has(id) ? byId(this._source, id) : undefined;
    if (!source && strict) throw new Error(`"${id}" is not an invalid ${this.documentName}.`);
    return (
      source && (new this.documentClass(deepClone(source), { ...this.#holder, origin: "stored", strict: false }) as T)
    );
  }

  toObject(source: boolean = true): Source[] {
    return this.map((document) => document.toObject(source));
  }

  render(force: boolean = false, options: Source = {}): void {
    for (const app of this.apps) void app.render(force, { ...options });
  }

  /** Brings one document into line with the stored list: makes it, reads it again or drops it. It is not prepared. */
  refresh(id: string, source: Source | undefined = byId(this._source, id)): T | undefined {
    const held = this.get(id);
    this.invalidDocumentIds.delete(id);
    this.failures.delete(id);
    if (!source) return void this.delete(id);
    if (held) return held.readStored(source);
    try {
      const document = new this.documentClass(source, { ...this.#holder, origin: "stored" }) as T;
      this.set(id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(id);
      this.failures.set(id, error);
      console.warn(`${this.documentName} "${id}" is kept aside.`, error);
    }
  }

  /** The same for the whole list. A document whose stored object is unchanged is passed to `keep`. */
  refreshAll(keep: (document: T) => void = () => {}): this {
    const stored = new Map(this._source.map((source) => [String(source._id), source]));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!stored.has(id)) this.refresh(id);
    for (const [id, source] of stored) {
      const held = this.get(id);
      if (held?._source === source) keep(held);
      else if (!this.invalidDocumentIds.has(id)) this.refresh(id, source);
    }
    return this;
  }
}
