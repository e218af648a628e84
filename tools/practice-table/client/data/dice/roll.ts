import type { Source } from "../../../shared/protocol.ts";
import type { Document } from "../documents/document.ts";
import { generation } from "../generation.ts";
import { CONFIG } from "../state.ts";
import { strictInstances } from "../strict.ts";
import { escapeHTML, getProperty } from "../utils.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

const TERM = /\s*(?:(\d*)d(\d+)((?:kh\d*|kl\d*|cs>=\d+)*)|(\d+(?:\.\d+)?)|([-+*/]))(?:\[([^\]]*)\])?\s*/giy;

/** Dice and numbers joined by + - * and /. */
function parse(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TERM)];
  if (matches.map(([text]) => text).join("") !== formula)
    throw new Error(`The practice table cannot read the formula "${formula}".`);
  return matches.map(([, count, faces, modifiers, number, operator, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number: Number(number), options });
    return new Die({
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: modifiers?.match(/kh\d*|kl\d*|cs>=\d+/g) ?? [],
      options,
    });
  });
}

function totalOf(terms: RollTerm[]): number {
  const products: number[] = [];
  let [sign, joiner] = [1, "+"];
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") joiner = term.operator;
      continue;
    }
    const value = sign * Number(term.total);
    const earlier = joiner === "+" ? 1 : (products.pop() ?? NaN);
    products.push(joiner === "/" ? earlier / value : earlier * value);
    [sign, joiner] = [1, "+"];
  }
  return products.reduce((sum, product) => sum + product, 0);
}

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined = undefined;

  constructor(
    formula: string = "",
    readonly data: object = {},
    readonly options: Source = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = parse(formula.replace(/@([\w.]+)/g, (_, path: string) => String(getProperty(data, path) ?? 0)));
  }

  static create(formula: string, data?: object, options?: Source): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Source = {}): Roll {
    const evaluated = terms.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < terms.length)
      throw new Error("A roll's terms must all be evaluated, or none of them.");
    const roll = Object.assign(new this("", {}, options), { terms });
    return evaluated > 0 ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  /** The class is found by its name, so it must be registered and its name must survive the build. */
  static fromData(data: Source): Roll {
    const type = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!type) throw new Error(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    const terms = (data.terms as Source[]).map((term) => RollTerm.fromData(term));
    return Object.assign(new type("", {}, data.options as Source), {
      terms,
      _evaluated: Boolean(data.evaluated),
      _total: data.total,
    });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Source);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(options: Source = {}): Promise<this> {
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = totalOf(this.terms);
    return this;
  }

  roll(options?: Source): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(): this {
    if (this.dice.length > 0) throw new Error("A roll with dice cannot be evaluated synchronously.");
    for (const term of this.terms) void term.evaluate();
    return Object.assign(this, { _evaluated: true, _total: totalOf(this.terms) });
  }

  async render({ isPrivate = false }: { isPrivate?: boolean } = {}): Promise<string> {
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`;
  }

  async toMessage(data: Source = {}, options: Source = {}): Promise<Document | undefined> {
    if (!this._evaluated) await this.evaluate();
    const mode = { [generation < 14 ? "rollMode" : "messageMode"]: "roll" };
    return CONFIG.ChatMessage.documentClass.create(
      { content: String(this.total), ...data, rolls: [this] },
      { ...mode, ...options },
    );
  }

  toJSON(): Source {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}

strictInstances(Roll);
