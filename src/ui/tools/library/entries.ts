import { readAbility } from "../../../foundry/models/ability.ts";
import { SYSTEM } from "../../../foundry/versions/system-id.ts";
import { type Automation, automationOf, ITEM_KINDS, tierOf } from "../../../rules/index.ts";

/** What the library knows of a document without loading it. */

export const KINDS: readonly string[] = ["encounter", "adversary", "environment", "hero", ...ITEM_KINDS];

export interface Entry {
  /** A saved encounter has only its id. */
  uuid: string;
  name: string;
  img: string;
  kind: string;
  /** Its compendium's title. Empty in the world. */
  pack: string;
  /** Empty where it has none, as the next three are. */
  tier: string;
  /** A boss's is `boss`. */
  role: string;
  setting: string;
  calling: string;
  /** All that it can be found by, beside its name. */
  words: string;
  /** Its own or its features', as stored. */
  abilities: unknown[];
  /** What else tells a copy from its original. */
  numbers: unknown[];
  /** Its tokens are linked, so it is one creature and no stat block to copy. */
  isLinked: boolean;
  /** Its tokens are Friendly, so it fights for the heroes. */
  isAlly: boolean;
}

const FRIENDLY = 1;
const TEXTS = ["summary", "motives", "tactics", "description", "source", "answer", "attack.name"];
const NUMBERS = ["difficulty", "thresholds", "hp.max", "stress.max", "attack", "lunge", "modifiers", "price"];
const FACTS = ["tier", "level", "role", "boss", "setting", "calling", "ability"];

/** The paths that a compendium's index is asked for. */
export const INDEX_FIELDS = {
  Item: [...TEXTS, ...NUMBERS, ...FACTS].filter((path) => !path.startsWith("attack")).map((path) => `system.${path}`),
  Actor: [
    ...[...TEXTS, ...NUMBERS, ...FACTS].filter((path) => path !== "attack.name").map((path) => `system.${path}`),
    ...["prototypeToken.actorLink", "prototypeToken.disposition", "items.name", "items.type", "items.system.ability"],
  ],
};

const at = (value: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce<unknown>((held, key) => (typeof held === "object" && held ? Reflect.get(held, key) : undefined), value);

/** An index holds whatever was stored, so any field may be missing or odd. */
const textAt = (value: unknown, path: string): string => {
  const held = at(value, path);
  return typeof held === "string" || typeof held === "number" ? String(held) : "";
};

/** The kinds of its effects, the names of its conditions, Crits and summons, and its text for the GM. */
function wordsIn(ability: unknown): string[] {
  if (typeof ability !== "object" || !ability) return [];
  return Object.entries(ability).flatMap(([key, held]) =>
    typeof held === "string" ? (["kind", "name", "manual"].includes(key) ? held : []) : wordsIn(held),
  );
}

export interface Place {
  uuid: string;
  pack: string;
  /** The names of the folders that it is in. Our equipment is filed by tier, and has no other. */
  folders: string[];
}

/** Null for a type that a module added. `stored` is a row of an index, or a document's source. */
export function entryFrom(stored: object, { uuid, pack, folders }: Place): Entry | null {
  const kind = textAt(stored, "type");
  if (!KINDS.includes(kind)) return null;
  const [name, system, held] = [textAt(stored, "name"), at(stored, "system"), at(stored, "items")];
  const items = (Array.isArray(held) ? held : []).toSorted((a, b) =>
    textAt(a, "name").localeCompare(textAt(b, "name")),
  );
  const abilities = [stored, ...items].flatMap((holder) => at(holder, "system.ability") ?? []);
  const level = Number(textAt(system, "level"));
  const filed = /\btier (\d)\b/i.exec(folders.join(" "))?.[1] ?? "";
  const calling = kind === "calling" ? stored : items.find((item) => textAt(item, "type") === "calling");
  const prose = TEXTS.map((path) => textAt(system, path).replace(/<[^>]*>|@\w+\[[^\]]*\]/g, " "));
  return {
    ...{ uuid, name, kind, pack, abilities },
    img: textAt(stored, "img"),
    tier: textAt(system, "tier") || (level > 0 ? String(tierOf({ level })) : filed),
    role: at(system, "boss") === true ? "boss" : textAt(system, "role"),
    setting: textAt(system, "setting"),
    calling: calling ? textAt(calling, "name") : textAt(system, "calling"),
    words: [...prose, ...items.map((item) => textAt(item, "name")), ...wordsIn(abilities)].join(" "),
    numbers: NUMBERS.map((path) => at(system, path)),
    isLinked: at(stored, "prototypeToken.actorLink") === true,
    isAlly: at(stored, "prototypeToken.disposition") === FRIENDLY,
  };
}

const automations = new WeakMap<Entry, Automation>();

/** Reading abilities is slow, so it waits until somebody filters by this. What has no ability needs no help. */
export function automationIn(entry: Entry): Automation {
  let known = automations.get(entry);
  if (!known) {
    const each = entry.abilities
      .map((stored) => readAbility(stored).ability)
      .map((one) => (one ? automationOf(one) : "manual"));
    known = each.every((one) => one === "full") ? "full" : each.every((one) => one === "manual") ? "manual" : "partial";
    automations.set(entry, known);
  }
  return known;
}

export const isFoe = ({ kind }: Entry): boolean => kind === "adversary" || kind === "environment";
export const isItem = ({ kind }: Entry): boolean => ITEM_KINDS.some((each) => each === kind);

/** Our own zones, traps and objects have numbers that follow their tier, so they are placed at the party's. */
export const suitsAnyTier = ({ uuid }: { uuid: string }): boolean => uuid.startsWith(`Compendium.${SYSTEM}.ground.`);
