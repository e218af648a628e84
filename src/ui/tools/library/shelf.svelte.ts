import { dequal } from "dequal/lite";
import { isInPlay } from "../../../foundry/sync/rehearsal.ts";
import { onChanged } from "../../../foundry/versions/hooks.ts";
import { indexOf, type Pack } from "../../../foundry/versions/packs.ts";
import { flagsOf } from "../../../foundry/versions/sources.ts";
import { notify, seat, t } from "../../host/index.ts";
import { type Entry, entryFrom, INDEX_FIELDS, isFoe } from "./entries.ts";

type Folder = { name: string; folder?: Folder | null } | null | undefined;
const pathTo = (folder: Folder): string[] => (folder ? [...pathTo(folder.folder), folder.name] : []);

const readablePacks = (): Pack[] =>
  game.packs.filter(({ documentName, visible }) => visible && (documentName === "Actor" || documentName === "Item"));

/** G5: a stat block is the GM's secret, whatever its compendium allows, unless it is a player's own. */
const mayRead = (entry: Entry, isOwn: boolean): boolean => seat.isGM || !isFoe(entry) || (isOwn && !game.user.isGM);

async function entriesIn(pack: Pack): Promise<Entry[]> {
  try {
    const rows = await indexOf(pack, INDEX_FIELDS[pack.documentName === "Actor" ? "Actor" : "Item"]);
    return rows.flatMap((row) => {
      const folders = pathTo(pack.folders.get(row.folder ?? ""));
      const entry = entryFrom(row, { uuid: row.uuid, pack: pack.title, folders });
      return entry && mayRead(entry, false) ? entry : [];
    });
  } catch (error) {
    console.warn(error);
    notify("warn", t("library.packFailed", { pack: pack.title }));
    return [];
  }
}

function entryOf(document: Actor | Item): Entry | null {
  const pack = readablePacks().find(({ collection }) => collection === document.pack);
  const isListed = document.pack ? pack : document.testUserPermission(game.user, "OBSERVER");
  if (!isListed || flagsOf(document).summoned || !isInPlay(document.uuid)) return null;
  const place = { uuid: document.uuid, pack: pack?.title ?? "", folders: pathTo(document.folder) };
  const entry = entryFrom(document.toObject(), place);
  return entry && mayRead(entry, !pack && document.isOwner) ? entry : null;
}

/** Every entry that this user may read. It follows the documents while the library is open. */
class Shelf {
  /** Null until the indexes have arrived. */
  entries: Entry[] | null = $state.raw(null);
  /** The UUID of the last document to change, and a count of changes. */
  changed = $state.raw({ uuid: "", count: 0 });
  #known = new Map<string, Entry>();
  #isOpen = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    for (const name of ["Actor", "Item"])
      onChanged<Actor | Item>(name, (document, _, action) => this.#notice(document, action === "delete"));
  }

  /** Returns the way to stop following. */
  open(): () => void {
    this.#isOpen = true;
    void this.#load();
    return () => {
      this.#isOpen = false;
      this.entries = null;
    };
  }

  /** An unchanged copy counts, though it is not listed. */
  has = (uuid: string): boolean => this.entries !== null && this.#known.has(uuid);

  async #load(): Promise<void> {
    const packed = (await Promise.all(readablePacks().map(entriesIn))).flat();
    const own = [...game.actors.contents, ...game.items.contents].flatMap((document) => entryOf(document) ?? []);
    this.#known = new Map([...own, ...packed].map((entry) => [entry.uuid, entry]));
    this.#show();
  }

  #notice(document: Actor | Item, isDeleted: boolean): void {
    const top = document instanceof Item ? (document.actor ?? document) : document;
    if (!this.#isOpen || (top instanceof Actor && top.isToken)) return;
    this.changed = { uuid: top.uuid, count: this.changed.count + 1 };
    const entry = isDeleted && top === document ? null : entryOf(top);
    if (dequal(entry, this.#known.get(top.uuid) ?? null)) return;
    if (entry) this.#known.set(top.uuid, entry);
    else this.#known.delete(top.uuid);
    // An import makes hundreds at once.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show());
  }

  #show(): void {
    if (this.#isOpen) this.entries = [...this.#known.values()].filter((entry) => !this.#isTwin(entry));
  }

  /** Placing a compendium's stat block copies it into the world. Until that copy is changed, it would be listed twice. */
  #isTwin(entry: Entry): boolean {
    const actor = !entry.pack && isFoe(entry) ? game.actors.get(entry.uuid.split(".")[1] ?? "") : undefined;
    const original = this.#known.get(actor?._stats.compendiumSource ?? "");
    return !!original && dequal({ ...entry, uuid: original.uuid, pack: original.pack }, original);
  }
}

export const shelf = new Shelf();
