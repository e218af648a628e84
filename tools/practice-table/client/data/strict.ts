/** Names that promises, serialisers, templates and test tools read from any object, to learn what it is. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length", "$$typeof", "asymmetricMatch", "__esModule"]);

function guard<T extends object>(name: (receiver: object) => string, optional: readonly string[]): ProxyHandler<T> {
  return {
    get(target, key, receiver: object) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (PROBES.has(key) || optional.includes(key)) return undefined;
      throw new Error(
        `The practice table has no ${name(receiver)}.${key}. If an open system shows that Foundry has it, add it to the table.`,
      );
    },
  };
}

/** Reading a member that the object lacks throws, unless it is named as optional. `in` and writing still work. */
export function strict<T extends object>(name: string, target: T, optional: readonly string[] = []): T {
  return new Proxy(
    target,
    guard(() => name, optional),
  );
}

/** The same for every instance of a class. The guard sits in the prototype chain, so private fields still work. */
export function strictInstances(type: { prototype: object }, optional: readonly string[] = []): void {
  const inherited = Object.create(Object.getPrototypeOf(type.prototype) as object) as object;
  const handler = guard((instance) => instance.constructor.name, optional);
  Object.setPrototypeOf(type.prototype, new Proxy(inherited, handler));
}
