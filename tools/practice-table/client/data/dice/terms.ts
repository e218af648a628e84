import type { Source } from "../../../shared/protocol.ts";
import { deepClone } from "../../../shared/source.ts";
import { CONFIG } from "../state.ts";
import { strictInstances } from "../strict.ts";
import { queuedFace } from "./luck.ts";

export interface DieResult extends Source {
  result: number;
  active?: boolean;
  count?: number;
}

export abstract class RollTerm {
  readonly options: Source;
  _evaluated = false;

  constructor({ options = {} }: { options?: Source } = {}) {
    this.options = options;
  }

  static fromData(data: Source): RollTerm {
    const types = [...Object.values(CONFIG.Dice.terms), ...Object.values(CONFIG.Dice.termTypes)];
    const type = types.find(({ name }) => name === data.class);
    if (!type) throw new Error(`The term class ${String(data.class)} is not registered.`);
    return Object.assign(Reflect.construct(type, [deepClone(data)]) as RollTerm, {
      _evaluated: Boolean(data.evaluated),
    });
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return String(this.options.flavor ?? "");
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(_options: Source = {}): this | Promise<this> {
    this._evaluated = true;
    return this;
  }

  toJSON(): Source {
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
  }
}

strictInstances(RollTerm);

export class NumericTerm extends RollTerm {
  readonly number: number;

  constructor(data: { number: number; options?: Source }) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  override toJSON(): Source {
    return { ...super.toJSON(), number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  readonly operator: string;

  constructor(data: { operator: string; options?: Source }) {
    super(data);
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }

  override toJSON(): Source {
    return { ...super.toJSON(), operator: this.operator };
  }
}

export class Die extends RollTerm {
  static DENOMINATION = "d";

  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  readonly results: DieResult[];

  constructor(
    data: { number?: number; faces?: number; modifiers?: string[]; results?: DieResult[]; options?: Source } = {},
  ) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  randomFace(): number {
    return queuedFace(this.faces) ?? Math.max(Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces), 1);
  }

  override async evaluate({ minimize, maximize }: Source = {}): Promise<this> {
    if (this._evaluated) throw new Error("This die has already been evaluated.");
    if (this.number > 999) throw new Error("A term may roll at most 999 dice.");
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
    for (const modifier of this.modifiers) this.#modify(modifier);
    this._evaluated = true;
    return this;
  }

  override toJSON(): Source {
    return {
      ...super.toJSON(),
      number: this.number,
      faces: this.faces,
      modifiers: this.modifiers,
      results: this.results,
    };
  }

  #modify(modifier: string): void {
    const [, kind, amount] = /^(kh|kl|cs>=)(\d*)$/.exec(modifier) ?? [];
    if (!kind) throw new Error(`The practice table has no dice modifier "${modifier}".`);
    if (kind === "cs>=") {
      for (const one of this.results)
        Object.assign(one, { success: one.result >= Number(amount), count: Number(one.result >= Number(amount)) });
      return;
    }
    const best = this.results.toSorted((a, b) => (kind === "kh" ? b.result - a.result : a.result - b.result));
    for (const one of best.slice(Number(amount || 1))) Object.assign(one, { active: false, discarded: true });
  }
}
