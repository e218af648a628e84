import type { Source } from "../../../shared/protocol.ts";
import { deepClone, isPlain } from "../../../shared/source.ts";
import type { DataModel } from "./data-model.ts";

export interface FieldOptions extends Source {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?: (value: unknown, options: Source) => boolean | void;
}

export interface Cleaning {
  /** The whole of the data, for a field whose initial value is a function of it. */
  source: Source;
  /** Hears of each key that the schema does not declare, as it is dropped. */
  dropped?: (path: string) => void;
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export const pathTo = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

/** The members whose names Foundry shares are the ones that a system may call; `cleanAt` and `problems` are ours. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  name: string | undefined;
  parent: DataField | undefined;

  constructor(readonly options: FieldOptions = {}) {
    const defaults = (this.constructor as typeof DataField)._defaults;
    for (const [key, value] of Object.entries(defaults)) Reflect.set(this, key, key in options ? options[key] : value);
  }

  static get _defaults(): Source {
    return { required: false, nullable: false, initial: undefined, gmOnly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Source = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  clean(value: unknown): unknown {
    return this.cleanAt("", value, { source: isPlain(value) ? value : {} });
  }

  /** Returns the failure, if there is one. */
  validate(value: unknown): DataModelValidationError | undefined {
    const problems = this.problems(this.fieldPath, value);
    return problems.length > 0 ? new DataModelValidationError(problems.join("; ")) : undefined;
  }

  /** The value as a model shows it. */
  initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** Casts a value and fills in what it lacks. Objects are cleaned in place. */
  cleanAt(path: string, given: unknown, cleaning: Cleaning): unknown {
    const missing = given === undefined || (given === null && !this.nullable);
    const value = missing ? this.getInitialValue(cleaning.source) : given;
    if (value === undefined || value === null) return value;
    return this._cleanValue(this._cast(value), path, cleaning);
  }

  /** Everything that is wrong with a cleaned value, each with its path. */
  problems(path: string, value: unknown): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    try {
      this._validateType(value);
      const inner = this._innerProblems(path, value);
      if (inner.length > 0 || this.options.validate?.(value, {}) !== false) return inner;
      return [`${path}: ${String(this.options.validationError ?? "is not a valid value")}`];
    } catch (error) {
      return [`${path}: ${error instanceof Error ? error.message : String(error)}`];
    }
  }

  /** Runs the migrations of any models inside a value, which may be partial. */
  migrate(_value: unknown): void {}

  /** What a required field holds when it has no initial value. */
  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanValue(value: unknown, _path: string, _cleaning: Cleaning): unknown {
    return value;
  }

  protected _validateType(_value: unknown): void {}

  protected _innerProblems(_path: string, _value: unknown): string[] {
    return [];
  }
}
