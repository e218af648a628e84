/** Finds the world's copies of our content that today's compendia have changed. */
import { tokensOfActor } from "../../../../foundry/sync/reading/originals.ts";
import { holdOn } from "../../../../foundry/sync/reading/findings.ts";
import { sourceOf, type Stored, systemOf } from "../../../../foundry/versions/sources.ts";
import { SYSTEM } from "../../../../foundry/versions/system-id.ts";
import { t } from "../../../host/index.ts";
import { type Entry, type FieldChange, fieldChanges, heroChanges, isOldHero, isUnedited, itemLike } from "./compare.ts";

export interface Part {
  /** The id and name of an item that the document holds, or null for the document itself. */
  item: { id: string; name: string } | null;
  changes: FieldChange[];
}

/** What refreshing one Actor or Item of the world would do. */
export interface Offer {
  document: Actor | Item;
  parts: Part[];
  /** Features that it gains and loses, as whole data. */
  gained: Entry[];
  lost: Entry[];
}

export interface Survey {
  offers: Offer[];
  /** The names of copies that are out of date, and have been edited. */
  edited: string[];
}

interface Library {
  released: Entry[];
  current: Entry[];
}

const PACKS = ["equipment", "abilities", "features", "adversaries", "environments"];

async function loadLibrary(): Promise<Library> {
  const { default: released } = await import("./released.json");
  const packs = await Promise.all(PACKS.map(async (name) => game.packs.get(`${SYSTEM}.${name}`)?.getDocuments() ?? []));
  const current = packs.flat().map(entryOf);
  // Gear had no price then, so an unedited copy has a price of 0.
  const unpriced = (entry: Entry): Entry =>
    itemLike(current, entry)?.system.price ? { ...entry, system: { ...entry.system, price: 0 } } : entry;
  // Nor had a stat block a setting, or a line on how to play it.
  const unfiled = (entry: Entry): Entry =>
    entry.items ? { ...entry, system: { ...entry.system, setting: "", tactics: "" } } : entry;
  return { released: released.map(unpriced).map(unfiled), current };
}

/** An item keeps all of its data, so that it can be made again. */
function entryOf(document: Stored): Entry {
  const source = sourceOf(document);
  const known = { name: String(source.name), type: String(source.type), system: systemOf(document) };
  return document instanceof Actor
    ? { ...known, items: document.items.contents.map(entryOf) }
    : { ...source, ...known };
}

/** The creatures on maps that inherit this Actor's data. */
export const heirsOf = (document: Actor | Item): Actor[] =>
  document instanceof Actor
    ? tokensOfActor(document).flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? [])))
    : [];

const changesNothing = ({ parts, gained, lost }: Offer): boolean => parts.length + gained.length + lost.length === 0;

function offerBetween(document: Actor | Item, released: Entry, current: Entry): Offer {
  const held = document instanceof Actor ? document.items.contents : [];
  const ofItems = held.flatMap((item): Part[] => {
    const [old, now] = [itemLike(released.items, item), itemLike(current.items, item)];
    return old && now ? [{ item: { id: item.id ?? "", name: item.name }, changes: fieldChanges(old, now) }] : [];
  });
  return {
    document,
    parts: [{ item: null, changes: fieldChanges(released, current) }, ...ofItems].filter(
      ({ changes }) => changes.length > 0,
    ),
    gained: (current.items ?? []).filter((item) => !itemLike(released.items, item)),
    lost: held.filter((item) => itemLike(released.items, item) && !itemLike(current.items, item)).map(entryOf),
  };
}

/** Null if it is none of ours, or needs no refreshing. A token's edit counts as its Actor's, whose data it inherits. */
function judge({ released, current }: Library, document: Actor | Item): Offer | "edited" | null {
  // Copies that play has made are numbered.
  const name = document instanceof Actor ? document.name.replace(/ \d+$/, "") : document.name;
  const versions = released.filter((entry) => entry.name === name && entry.type === document.type);
  const now = itemLike(current, { name, type: document.type });
  const copies = [document, ...heirsOf(document)];
  if (!now || copies.some(holdOn)) return null;
  const original = versions.find((version) => copies.every((copy) => isUnedited(entryOf(copy), version)));
  const [first] = versions;
  if (!first) return null;
  const offer = offerBetween(document, original ?? first, now);
  if (changesNothing(offer)) return null;
  if (original) return offer;
  // One that has the new values has been refreshed, or came from today's compendium.
  const own = offerBetween(document, entryOf(document), now).parts;
  const isStale = offer.parts.some(({ item, changes }) =>
    own.some(
      (part) =>
        part.item?.id === item?.id &&
        part.changes.some(({ field }) => changes.some((change) => change.field === field)),
    ),
  );
  return isStale ? "edited" : null;
}

/** A hero is the player's own, so its numbers and each of its items are judged apart. */
function judgeHero(library: Library, hero: Actor, edited: string[]): Offer | null {
  if (holdOn(hero)) return null;
  const changes = heroChanges(entryOf(hero));
  const parts: Part[] = changes.length > 0 ? [{ item: null, changes }] : [];
  if (changes.length === 0 && isOldHero(entryOf(hero)))
    edited.push(t("upgrade.content.numbersOf", { name: hero.name }));
  for (const item of hero.items.contents) {
    const verdict = judge(library, item);
    if (verdict === "edited") edited.push([hero.name, item.name].join(t("upgrade.within")));
    else
      parts.push(...(verdict?.parts ?? []).map((part) => ({ ...part, item: { id: item.id ?? "", name: item.name } })));
  }
  return parts.length > 0 ? { document: hero, parts, gained: [], lost: [] } : null;
}

export async function surveyWorld(): Promise<Survey> {
  const library = await loadLibrary();
  const survey: Survey = { offers: [], edited: [] };
  for (const document of [...game.actors.contents, ...game.items.contents]) {
    const isHero = document instanceof Actor && document.type === "hero";
    const verdict = isHero ? judgeHero(library, document, survey.edited) : judge(library, document);
    if (verdict === "edited") survey.edited.push(document.name);
    else if (verdict) survey.offers.push(verdict);
  }
  return survey;
}
