import { effectsOf } from "../../../foundry/documents/api-effects.ts";
import {
  CALL_KINDS,
  type CommandOf,
  CONDITIONS,
  countdownPlan,
  type CountdownPlan,
  DAMAGE_TYPES,
  type DamageType,
  type EffectInput,
  EXPIRIES,
  formulaProblem,
  type Id,
  isStartInRange,
  NAME_LIMIT,
  READY_SCENES,
  type ReadyScene,
  STATS,
  type Style,
  STYLES,
  TRAITS,
} from "../../../rules/index.ts";

/** Reads the links that a journal or a description can hold, such as `@Call[finesse 13]{Pick the lock}`. */

export type CallLink = Partial<Omit<CommandOf<"callRoll">, "type">>;
export type DamageLink = { amount: string; types: DamageType[]; style: Style; direct: boolean };
export type EffectLink = { name: string; effects: EffectInput[] };
export type RewardLink = { name: string; coins: number; wares: string[]; level: boolean };

export type Link =
  | { kind: "call"; given: CallLink }
  | { kind: "damage"; given: DamageLink }
  | { kind: "countdown"; given: CountdownPlan }
  | { kind: "effect"; given: EffectLink }
  | { kind: "reward"; given: RewardLink }
  | { kind: "begin"; map: Id }
  | { kind: "begin"; ready: ReadyScene };

/** A link's words, in any order and case. Each is taken once, and any that is left over spoils the link. */
class Words {
  left: string[];

  constructor(text: string) {
    // "2d6 + 1" is one word.
    const joined = text.replaceAll("−", "-").replace(/\s*([+=-])\s*/g, "$1");
    this.left = joined.split(/[\s,|]+/).filter(Boolean);
  }

  matching(pattern: RegExp): string[] {
    const found = this.left.filter((word) => pattern.test(word));
    this.left = this.left.filter((word) => !pattern.test(word));
    return found;
  }

  all<Word extends string>(known: readonly Word[]): Word[] {
    return known.filter((word) => this.matching(new RegExp(`^${word}$`, "i")).length > 0);
  }

  /** Two that exclude each other are left over. */
  one<Word extends string>(known: readonly Word[]): Word | undefined {
    const [first, ...others] = this.all(known);
    this.left.push(...others);
    return first;
  }

  has(word: string): boolean {
    return this.one([word]) !== undefined;
  }

  /** The one word that is a number or dice. */
  amount(): string | undefined {
    const [first, ...others] = this.matching(/^(\d|d\d)[\dd+-]*$/i);
    this.left.push(...others, ...(first && formulaProblem(first.toLowerCase()) ? [first] : []));
    return first?.toLowerCase();
  }
}

function call(words: Words, stake: string): Link | null {
  const [traits, amount] = [words.all(TRAITS), words.amount()];
  words.has("or");
  if (traits.length === 0 || (amount && !/^[1-9]\d?$/.test(amount))) return null;
  const difficulty = amount ? Number(amount) : undefined;
  const [kind, secret] = [words.one(CALL_KINDS), words.has("secret")];
  return { kind: "call", given: { traits, difficulty, kind, secret, stake: stake || undefined } };
}

function damage(words: Words): Link | null {
  const [amount, types] = [words.amount(), words.all(DAMAGE_TYPES)];
  if (!amount) return null;
  const [style = "ranged", direct] = [words.one(STYLES), words.has("direct")];
  return { kind: "damage", given: { amount, types: types.length > 0 ? types : ["physical"], style, direct } };
}

function countdown(words: Words, name: string): Link | null {
  const start = words.amount();
  if (!start || formulaProblem(start) || !isStartInRange(start)) return null;
  const kind = words.one(["standard", "progress", "setbacks", "consequence", "manual"]);
  const [hidden, lasting, loop] = [words.has("hidden"), words.has("lasting"), words.has("loop")];
  return {
    kind: "countdown",
    given: countdownPlan({ name, start, kind, hidden, lasting, loop: loop ? "same" : "none" }),
  };
}

function effect(words: Words, name: string): Link | null {
  const bonuses = STATS.flatMap((stat) =>
    words.matching(new RegExp(`^${stat}[+-]\\d+$`, "i")).map((word) => [stat, Number(word.slice(stat.length))]),
  );
  const rounds = words.matching(/^rounds=\d+$/i).map((word) => Number(word.slice("rounds=".length)));
  const effects = effectsOf({
    bonus: Object.fromEntries(bonuses),
    edge: words.one(["advantage", "disadvantage"]),
    condition: words.one(CONDITIONS) ?? (words.has("condition") ? name : undefined),
    until: words.one(EXPIRIES.map((ending) => `until=${ending}`))?.slice("until=".length),
    rounds: rounds.length > 1 ? rounds : rounds[0],
  });
  return Array.isArray(effects) && effects.length > 0 ? { kind: "effect", given: { name, effects } } : null;
}

function begin(words: Words): Link | null {
  const ready = words.one(READY_SCENES);
  if (ready) return { kind: "begin", ready };
  const [uuid, second] = words.matching(/^Scene\.\w{16}$/);
  return uuid && !second ? { kind: "begin", map: uuid.slice("Scene.".length) } : null;
}

function reward(words: Words, name: string): Link | null {
  const wares = words.matching(/^(Compendium\.[\w-]+\.[\w-]+\.)?Item\.\w{16}$/);
  const [amount = "0", ...others] = words.matching(/^\d{1,6}$/);
  const [coins, level] = [Number(amount), words.has("level")];
  words.has("coins");
  const isEmpty = coins + wares.length === 0 && !level;
  return isEmpty || others.length > 0 ? null : { kind: "reward", given: { name, coins, wares, level } };
}

const READERS: Record<string, (words: Words, label: string) => Link | null> = {
  call,
  damage,
  countdown,
  effect,
  begin,
  reward,
};

/** Null for a link that is malformed, which then stays plain text. */
export function readLink(type: string, text: string, label = ""): Link | null {
  if (label.trim().length > NAME_LIMIT) return null;
  const words = new Words(text);
  const link = READERS[type.toLowerCase()]?.(words, label.trim());
  return link && words.left.length === 0 ? link : null;
}
