import { flagsOf } from "../../versions/sources.ts";
import { type Ability, type Adversary, allEffectsOf, type Creature, isSummoning } from "../../../rules/index.ts";
import { signal } from "../signal.ts";
import { readCreature } from "./creatures.ts";

/** F4: what can be summoned. A compendium has to be asked, so this is loaded ahead of the command that needs it. */

interface Wanted {
  uuid: string;
  name: string;
}

export const bestiaryLoaded = signal();

const wantedByAbility = new WeakMap<Ability, Wanted[]>();
const found = new Map<string, Adversary | null>();
const loading = new Map<string, Promise<void>>();

const keyOf = ({ uuid, name }: Wanted): string => uuid || name;
const isAdversary = (actor: unknown): actor is Actor => actor instanceof Actor && actor.type === "adversary";

function wantedBy(ability: Ability): Wanted[] {
  let wanted = wantedByAbility.get(ability);
  if (!wanted) wantedByAbility.set(ability, (wanted = allEffectsOf(ability).filter(isSummoning)));
  return wanted;
}

/** Its items' abilities, in use or not, and those that its lasting effects grant. */
const abilitiesOn = ({ items, effects }: Creature): Ability[] => [
  ...items.flatMap(({ ability }) => ability ?? []),
  ...effects.flatMap(({ changes }) => changes.flatMap((change) => (change.kind === "grant" ? change.ability : []))),
];

const wantedAmong = (creatures: Creature[]): Wanted[] => creatures.flatMap(abilitiesOn).flatMap(wantedBy);

/** The world's copy of a compendium actor, if it has one. */
export const importedFrom = (uuid: string): Actor | undefined =>
  game.actors.find((actor) => actor._stats.compendiumSource === uuid && !flagsOf(actor).summoned);

async function byUuid(uuid: string): Promise<Actor | undefined> {
  if (!uuid) return undefined;
  // A user may have typed it, and Foundry throws on some that are malformed.
  const actor: unknown = importedFrom(uuid) ?? (await fromUuid(uuid).catch(() => null));
  return isAdversary(actor) ? actor : undefined;
}

async function byName(name: string): Promise<Actor | undefined> {
  const matches = (entry: { name?: string | null; type?: unknown }): boolean =>
    entry.type === "adversary" && entry.name?.toLowerCase() === name.trim().toLowerCase();
  const own = game.actors.find((actor) => matches(actor) && !flagsOf(actor).summoned);
  if (own) return own;
  for (const pack of game.packs.filter(({ documentName }) => documentName === "Actor")) {
    const entry = pack.index.find(matches);
    const actor = entry && (await byUuid(entry.uuid));
    if (actor) return actor;
  }
  return undefined;
}

const find = async ({ uuid, name }: Wanted): Promise<Adversary | null> =>
  arrivalOf((await byUuid(uuid)) ?? (await byName(name)));

/** A stat block as a new token of it would be. Its place gives only its size. */
export function arrivalOf(actor: Actor | undefined): Adversary | null {
  const creature = actor && readCreature(actor);
  if (creature?.kind !== "adversary") return null;
  const { name, width, height } = actor?.prototypeToken ?? {};
  // It arrives under its token's name, as it would if it were dragged onto the map.
  return {
    ...creature,
    name: name || creature.name,
    place: { map: "", x: 0, y: 0, width: width ?? 1, height: height ?? 1, elevation: 0, level: null },
  };
}

function load(wanted: Wanted): Promise<void> {
  const key = keyOf(wanted);
  const known = loading.get(key);
  if (known) return known;
  const started: Promise<void> = find(wanted).then((adversary) => {
    if (loading.get(key) !== started) return;
    found.set(key, adversary);
    bestiaryLoaded.send();
  });
  loading.set(key, started);
  return started;
}

/** What was found stays on show until it has been looked up again. */
export const doubtBestiary = (): void => loading.clear();

export async function loadBestiary(creatures: Creature[]): Promise<void> {
  await Promise.all(wantedAmong(creatures).map(load));
}

/** What is known now. The rest starts loading. */
export function readBestiary(creatures: Creature[]): Record<string, Adversary> {
  const entries = wantedAmong(creatures).flatMap((wanted) => {
    void load(wanted);
    const adversary = found.get(keyOf(wanted));
    return adversary ? [[keyOf(wanted), adversary] as const] : [];
  });
  return Object.fromEntries(entries);
}
