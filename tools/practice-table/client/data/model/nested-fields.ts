import type { Source } from "../../../shared/protocol.ts";
import { isPlain } from "../../../shared/source.ts";
import type { DataModel } from "./data-model.ts";
import { DataField, pathTo, type Cleaning, type FieldOptions } from "./field.ts";
import { ObjectField } from "./simple-fields.ts";

export type Schema = Record<string, DataField>;

function adopt(parent: DataField, field: DataField, name: string): DataField {
  if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another schema, and cannot be used twice.`);
  return Object.assign(field, { parent, name });
}

function mapValues(object: unknown, convert: (value: unknown, key: string) => unknown): unknown {
  if (!isPlain(object)) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value, key)]));
}

export class SchemaField extends ObjectField {
  readonly fields: Schema = {};

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = adopt(this, field, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.get(name);
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override toObject(value: unknown): unknown {
    if (!(value instanceof Object)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(Reflect.get(value, name))]));
  }

  override migrate(value: unknown): void {
    if (isPlain(value)) for (const [name, inner] of Object.entries(value)) this.get(name)?.migrate(inner);
  }

  protected override _cleanValue(value: Source, path: string, cleaning: Cleaning): Source {
    for (const name of Object.keys(value)) {
      if (this.has(name)) continue;
      if (value[name] !== undefined) cleaning.dropped?.(pathTo(path, name));
      delete value[name];
    }
    for (const [name, field] of this.entries()) value[name] = field.cleanAt(pathTo(path, name), value[name], cleaning);
    return value;
  }

  protected override _innerProblems(path: string, value: Source): string[] {
    return this.entries().flatMap(([name, field]) => field.problems(pathTo(path, name), value[name]));
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }

  override migrate(value: unknown): void {
    if (isPlain(value)) for (const entry of Object.values(value)) this.element.migrate(entry);
  }

  protected override _cleanValue(value: Source, path: string, cleaning: Cleaning): Source {
    const { validateKey } = this.options;
    for (const key of Object.keys(value)) {
      if (typeof validateKey === "function" && validateKey(key) === false) {
        cleaning.dropped?.(pathTo(path, key));
        delete value[key];
      } else value[key] = this.element.cleanAt(pathTo(path, key), value[key], cleaning);
    }
    return value;
  }

  protected override _innerProblems(path: string, value: Source): string[] {
    return Object.entries(value).flatMap(([key, entry]) => this.element.problems(pathTo(path, key), entry));
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  static override get _defaults(): Source {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? this._cast(value).map((entry) => this.element.toObject(entry)) : value;
  }

  override migrate(value: unknown): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrate(entry);
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** An update to `list.1.name` arrives as an object, and becomes an array that holds nothing else. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlain(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  protected override _cleanValue(value: unknown[], path: string, cleaning: Cleaning): unknown[] {
    return value.map((entry, at) => this.element.cleanAt(pathTo(path, at), entry, cleaning));
  }

  protected override _validateType(value: unknown): void {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < this.min) throw new Error(`must have at least ${this.min} entries`);
    if (value.length > this.max) throw new Error(`must have at most ${this.max} entries`);
  }

  protected override _innerProblems(path: string, value: unknown[]): string[] {
    return value.flatMap((entry, at) => this.element.problems(pathTo(path, at), entry));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    const entries = super.initialize(value, model);
    return Array.isArray(entries) ? new Set(entries) : entries;
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: FieldOptions = {},
  ) {
    super(model.defineSchema(), options);
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    return isPlain(value) ? new this.model(value, { parent, origin: "cleaned" }) : value;
  }

  override migrate(value: unknown): void {
    if (isPlain(value)) this.model.migrateData(value);
  }
}
