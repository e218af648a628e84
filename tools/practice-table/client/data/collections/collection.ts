import { strictInstances } from "../strict.ts";

/** A map that iterates over its values, with an array's conveniences. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<[string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): IterableIterator<T> {
    return this.#entries.values();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#entries.entries();
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  get(key: string | null | undefined, { strict = false }: { strict?: boolean } = {}): T | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`"${key}" does not exist in the ${this.constructor.name}.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => value instanceof Object && "name" in value && value.name === name);
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(convert: (value: T, index: number) => U): U[] {
    return this.contents.map(convert);
  }

  reduce<U>(fold: (total: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(fold, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}

strictInstances(Collection);
