import type { Source } from "../../../shared/protocol.ts";
import { applyChanges, deepClone } from "../../../shared/source.ts";
import { withoutOperators } from "../operators.ts";
import { expandObject } from "../utils.ts";
import { changesBetween, replacementsIn } from "./diff.ts";
import { DataModelValidationError, type Cleaning } from "./field.ts";
import { SchemaField, type Schema } from "./nested-fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** Whether invalid data throws. It does by default. */
  strict?: boolean;
  /**
   * The table's own. Data that a system passes is copied. "stored" data is cleaned in place, and "cleaned" data,
   * which its parent has checked, is used as it is.
   */
  origin?: "stored" | "cleaned";
}

export interface UpdateOptions extends Source {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Foundry drops an undeclared key without a word, which is how data is lost. */
function reportDropped(model: string): (path: string) => void {
  return (path) => console.error(`${model}: "${path}" is not in the schema, and was dropped.`);
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Source;
  declare readonly parent: DataModel | null;

  constructor(data: Source | DataModel = {}, context: ModelContext = {}) {
    const source = this._initializeSource(data instanceof DataModel ? data.toObject() : data, context);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    if (context.origin !== "cleaned") this.validate({ strict: context.strict ?? true });
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  /** Runs on whole documents and on partial updates alike. */
  static migrateData(source: Source): Source {
    this.schema.migrate(source);
    return source;
  }

  static cleanData(source: Source = {}, { dropped }: Partial<Cleaning> = {}): Source {
    this.schema.cleanAt("", source, { source, dropped });
    return source;
  }

  static validateJoint(_source: Source): void {}

  static fromSource(source: Source, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return this.modelClass.schema;
  }

  get invalid(): boolean {
    return this.problemsWith(this._source).length > 0;
  }

  protected get modelClass(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  validate({ changes, strict = true }: { changes?: Source; strict?: boolean } = {}): boolean {
    const problems = this.problemsWith(changes ? applyChanges(this.toObject(), expandObject(changes)) : this._source);
    if (strict) this.refuse(problems);
    return problems.length === 0;
  }

  reset(): void {
    this._initialize();
  }

  /** Changes this copy alone, and returns what changed. Invalid changes throw, and none of them is kept. */
  updateSource(changes: Source = {}, options: UpdateOptions = {}): Source {
    const diff = this.diffOf(withoutOperators(expandObject(changes)), options);
    if (options.dryRun) return diff;
    this.commit(diff);
    this.reset();
    return diff;
  }

  toObject(source: boolean = true): Source {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Source);
  }

  toJSON(): Source {
    return this.toObject();
  }

  clone(changes: Source = {}, context: ModelContext = {}): unknown {
    const data = applyChanges(this.toObject(), withoutOperators(expandObject(changes)));
    return new this.modelClass(data, { parent: this.parent, ...context });
  }

  /** What expanded changes would do to the source, once cleaned. It reads only the fields that they name. */
  diffOf(given: Source, { diff = true, recursive = true }: UpdateOptions = {}): Source {
    const replacing = ([key, value]: [string, unknown]): [string, unknown] => [key.replace(/^(?![-=]=)/, "=="), value];
    const changes = recursive ? given : Object.fromEntries(Object.entries(given).map(replacing));
    const names = Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
    const before = Object.fromEntries(names.map((name) => [name, this._source[name]]));
    const after = applyChanges(deepClone(before), changes);
    const source = { ...this._source, ...after };
    const dropped = reportDropped(this.modelClass.name);
    for (const name of names) {
      const field = this.schema.get(name);
      if (!field) dropped(name);
      source[name] = after[name] = field?.cleanAt(name, after[name], { source, dropped });
    }
    this.refuse(this.problemsWith(source, names));
    const differences = changesBetween(before, after);
    if (diff && Object.keys(differences).length === 0) return differences;
    return changesBetween(before, after, diff ? replacementsIn(changes) : changes);
  }

  protected commit(diff: Source): void {
    applyChanges(this._source, diff);
  }

  protected problemsWith(source: Source, names: string[] = this.schema.keys()): string[] {
    const problems = names.flatMap((name) => this.schema.get(name)?.problems(name, source[name]) ?? []);
    try {
      if (problems.length === 0) this.modelClass.validateJoint(source);
    } catch (error) {
      problems.push(error instanceof Error ? error.message : String(error));
    }
    return problems;
  }

  protected refuse(problems: string[]): void {
    if (problems.length === 0) return;
    throw new DataModelValidationError(`${this.modelClass.name} is not valid: ${problems.join("; ")}`);
  }

  protected _initializeSource(data: Source, { origin }: ModelContext): Source {
    if (origin === "cleaned") return data;
    const source = origin === "stored" ? data : expandObject(data);
    this.modelClass.migrateData(source);
    return this.modelClass.cleanData(source, { dropped: origin ? undefined : reportDropped(this.modelClass.name) });
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    }
  }
}

/** The `system` of a document. Its document calls each of these. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Source, _options: Source, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Source, _options: Source, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Source, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Source, _options: Source, _userId: string): void {}
  _onUpdate(_changed: Source, _options: Source, _userId: string): void {}
  _onDelete(_options: Source, _userId: string): void {}
}
