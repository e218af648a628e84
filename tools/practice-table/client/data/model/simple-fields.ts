import type { Source } from "../../../shared/protocol.ts";
import { ID_PATTERN, isPlain } from "../../../shared/source.ts";
import { Color } from "../utils.ts";
import { DataField, type FieldOptions } from "./field.ts";

function checkChoice(choices: unknown, value: unknown): void {
  const given: unknown = typeof choices === "function" ? choices() : choices;
  if (!given) return;
  const allowed = Array.isArray(given) ? given.map(String) : Object.keys(given);
  if (!allowed.includes(String(value))) throw new Error(`${String(value)} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Source {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static override get _defaults(): Source {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanValue(value: number | null): number | null {
    if (value === null) return null;
    const rounded = this.integer ? Math.round(value) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: number): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this._cleanValue(value) !== value) throw new Error("is out of range");
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.choices) return;
    this.nullable = options.nullable ?? false;
    this.blank = options.blank === true;
  }

  static override get _defaults(): Source {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value !== "") this._validateText(value);
  }

  protected _validateText(text: string): void {
    checkChoice(this.choices, text);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Source {
    return { ...super._defaults, required: true };
  }
}

/** Text of a fixed form, or null. */
class FormattedField extends StringField {
  static override get _defaults(): Source {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends FormattedField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs at least one category.");
  }

  static override get _defaults(): Source {
    return { ...super._defaults, categories: [] };
  }

  protected override _validateText(path: string): void {
    if (this.options.base64 && path.startsWith("data:")) return;
    if (!this.categories.some((name) => EXTENSIONS[name]?.test(path))) throw new Error("has no valid file extension");
  }
}

export class ColorField extends FormattedField {
  override initialize(value: unknown): unknown {
    return value ? Color.from(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }

  protected override _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("must be a hexadecimal colour");
  }
}

export class DocumentIdField extends FormattedField {
  static override get _defaults(): Source {
    return { ...super._defaults, required: true };
  }

  protected override _cast(value: unknown): string | null {
    return super._cast(value instanceof Object && "_id" in value ? value._id : value);
  }

  protected override _validateText(text: string): void {
    if (!ID_PATTERN.test(text)) throw new Error("must be an id of 16 letters and digits");
  }
}

export class DocumentUUIDField extends FormattedField {
  static override get _defaults(): Source {
    return { ...super._defaults, required: true };
  }

  protected override _validateText(uuid: string): void {
    const path = uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "");
    if (!/^([A-Z]\w+\.[a-zA-Z0-9]{16}\.)+$/.test(`${path}.`)) throw new Error("must be a document's UUID");
    const { type } = this.options;
    if (type && path.split(".").at(-2) !== type) throw new Error(`must be the UUID of a ${String(type)}`);
  }
}

/** Stored as JSON text, and shown parsed. */
export class JSONField extends StringField {
  static override get _defaults(): Source {
    return { ...super._defaults, blank: false, trim: false };
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }

  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Source {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    if (isPlain(value)) return value;
    return value instanceof Object && "toObject" in value && typeof value.toObject === "function"
      ? value.toObject()
      : {};
  }

  protected override _validateType(value: unknown): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }
}

export class AnyField extends DataField {
  static override get _defaults(): Source {
    return { ...super._defaults, nullable: true };
  }
}
