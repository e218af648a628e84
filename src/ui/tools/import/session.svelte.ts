import {
  type Block,
  type Draft,
  draftsOf,
  type Encoding,
  type Found,
  type ImportError,
  linkSummons,
  type PageRange,
} from "../../../importer/index.ts";
import type { Option } from "../../widgets/words.ts";
import { t } from "../../host/index.ts";
import { type Entry, entryOf } from "./entries.ts";
import { type HeldFile, readFile, readPdfFile } from "./files.ts";
import { withOurNumbers } from "./rescale.ts";

export const NEW_FOLDER = "new";
/** Actors in one request. Each batch moves the progress bar. */
const BATCH = 20;
/** Blocks checked before the page gets a turn to draw. */
const STRIDE = 100;

/** `name` is for a new folder. */
export interface Place {
  id: string;
  name: string;
}

/** All that the importer needs of Foundry. */
export interface Library {
  places(): Option<string>[];
  /** Of every actor that a summon could find. */
  names(): string[];
  /** Gives the UUID of the actor there that has a block's name. */
  twins(place: Place): (block: Block) => string | undefined;
  create(blocks: Block[], place: Place): Promise<void>;
  /** The names of the features that replacing would delete. */
  dropped(uuid: string, block: Block): Promise<string[]>;
  replace(uuid: string, block: Block): Promise<void>;
}

export type TwinAnswer = "replace" | "skip" | "both";

const yieldToPage = () => new Promise((resolve) => setTimeout(resolve));
const setOf = (entries: { id: number }[]): ReadonlySet<number> => new Set(entries.map(({ id }) => id));
const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
const keyOf = ({ kind, name }: Block) => `${kind} ${name.toLowerCase()}`;

/** One GM's import, from the paste to the created actors. */
export class Session {
  pasted = $state("");
  adding = $state(true);
  entries = $state.raw<Entry[]>([]);
  failures = $state.raw<ImportError[]>([]);
  held = $state.raw<HeldFile[]>([]);
  shownId = $state(0);
  rescales = $state(false);
  place = $state<Place>({ id: NEW_FOLDER, name: t("import.folderName") });
  progress = $state<{ task: "reading" | "readingPages" | "creating"; done: number; total: number } | null>(null);
  /** Names that are already there, while the GM is asked about them. */
  twins = $state.raw<{ name: string; dropped: string[] }[]>([]);
  outcome = $state<{ created: number; replaced: number; skipped: number; error: string; where: string } | null>(null);

  readonly shown = $derived(this.entries.find(({ id }) => id === this.shownId) ?? this.entries[0]);
  readonly ready = $derived(
    this.entries.flatMap(({ id, chosen, checked: { block } }) => (chosen && block ? [{ id, block }] : [])),
  );
  readonly link = $derived.by(() =>
    linkSummons([...this.library.names(), ...this.ready.map(({ block }) => block.name)]),
  );

  /** The ids of those whose name is further up the list too. */
  readonly repeats = $derived.by(() => {
    const blocks = this.entries.flatMap(({ id, checked: { block } }) => (block ? [{ id, key: keyOf(block) }] : []));
    const first = Object.fromEntries(blocks.toReversed().map(({ id, key }) => [key, id]));
    return setOf(blocks.filter(({ id, key }) => first[key] !== id));
  });

  readonly library: Library;
  #lastId = 0;
  #reading: AbortController | undefined;

  constructor(library: Library) {
    this.library = library;
  }

  /** The block as it will be imported. */
  scaled(block: Block): Block {
    return this.rescales ? withOurNumbers(block) : block;
  }

  async readPasted(): Promise<void> {
    const { pasted } = this;
    const found = await this.#read([{ name: t("import.pasted"), read: async () => draftsOf(pasted) }]);
    // Text of which any part gave no block stays in the box, to be mended.
    if (found > 0 && this.failures.length === 0 && this.pasted === pasted) this.pasted = "";
  }

  async readFiles(files: File[]): Promise<void> {
    await this.#read(files.map((file) => ({ name: file.name, read: () => readFile(file) })));
  }

  async readAs(held: HeldFile, encoding: Encoding): Promise<void> {
    await this.#read([{ name: held.file.name, read: () => readFile(held.file, encoding) }]);
    this.release(held);
  }

  async readPdf(held: HeldFile, range: PageRange): Promise<void> {
    const { signal } = (this.#reading = new AbortController());
    const show = (progress: { done: number; total: number }) => (this.progress = { task: "readingPages", ...progress });
    const found = await this.#read([{ name: held.file.name, read: () => readPdfFile(held.file, range, show, signal) }]);
    // It stays if these pages had no block, so that others can be tried.
    if (found > 0) this.release(held);
  }

  cancelReading(): void {
    this.#reading?.abort();
  }

  release(held: HeldFile): void {
    this.held = this.held.filter((each) => each !== held);
  }

  /** Gives the number of blocks found. */
  async #read(sources: { name: string; read(): Promise<Found | HeldFile> }[]): Promise<number> {
    if (this.progress || sources.length === 0) return 0;
    const entries: Entry[] = [];
    const failures: ImportError[] = [];
    try {
      for (const [done, { name: file, read }] of sources.entries()) {
        this.progress = { task: "reading", done, total: sources.length };
        const found = await read();
        if ("needs" in found) {
          if (!this.held.some((each) => each.file === found.file)) this.held = [...this.held, found];
          continue;
        }
        for (const fault of found.faults) failures.push({ file, ...fault });
        for (const draft of found.drafts) {
          if (entries.push(entryOf(++this.#lastId, file, draft)) % STRIDE === 0) await yieldToPage();
        }
      }
    } finally {
      this.progress = null;
    }
    this.entries = [...this.entries, ...entries];
    this.choose(false, setOf(entries.filter(({ id }) => this.repeats.has(id))));
    this.failures = failures;
    this.outcome = null;
    this.shownId = (entries.find(({ checked }) => !checked.block) ?? entries[0])?.id ?? this.shownId;
    this.adding &&= entries.length === 0;
    return entries.length;
  }

  /** With no ids, every block. */
  choose(chosen: boolean, ids?: ReadonlySet<number>): void {
    this.entries = this.entries.map((entry) => (!ids || ids.has(entry.id) ? { ...entry, chosen } : entry));
    this.twins = [];
  }

  correct({ id, file, chosen, checked }: Entry, draft: Draft): void {
    const corrected = { ...entryOf(id, file, draft), corrected: true };
    // Mending a broken block ticks it. Otherwise the tick stays as the GM left it.
    if (checked.block && corrected.checked.block) corrected.chosen = chosen;
    this.entries = this.entries.map((entry) => (entry.id === id ? corrected : entry));
    this.twins = [];
  }

  clear(): void {
    Object.assign(this, { entries: [], failures: [], twins: [], outcome: null, adding: true });
  }

  /** With no answer, it stops to ask if any name is already there. */
  async create(answer?: TwinAnswer): Promise<void> {
    if (this.progress) return;
    const place = { ...this.place };
    const twinOf = this.library.twins(place);
    const all = this.ready.map(({ id, block }) => ({
      id,
      block: this.link(this.scaled(block)).block,
      twin: twinOf(block),
    }));
    const taken = all.flatMap(({ twin, ...entry }) => (twin ? [{ ...entry, twin }] : []));
    this.twins = [];
    if (!answer && taken.length > 0) {
      const dropped = (twin: string, block: Block) => this.library.dropped(twin, block).catch(() => []);
      this.twins = await Promise.all(
        taken.map(async ({ twin, block }) => ({ name: block.name, dropped: await dropped(twin, block) })),
      );
      return;
    }

    const listed = this.library.places().find(({ value }) => value === place.id)?.label ?? "";
    const where = place.id === NEW_FOLDER ? t("import.place.folder", { name: place.name }) : listed;
    const outcome = { created: 0, replaced: 0, skipped: 0, error: "", where };
    const fresh = all.filter(({ twin }) => !twin || answer === "both");
    this.progress = { task: "creating", done: 0, total: all.length };
    // Each leaves the list once it is saved, so after a failure the list holds exactly what is left to do.
    const finish = (done: { id: number }[], tally: "created" | "replaced" | "skipped") => {
      outcome[tally] += done.length;
      const ids = setOf(done);
      this.entries = this.entries.filter(({ id }) => !ids.has(id));
      if (this.progress) this.progress.done += done.length;
    };
    try {
      for (let at = 0; at < fresh.length; at += BATCH) {
        const batch = fresh.slice(at, at + BATCH);
        await this.library.create(
          batch.map(({ block }) => block),
          place,
        );
        finish(batch, "created");
      }
      if (answer === "skip") finish(taken, "skipped");
      for (const each of answer === "replace" ? taken : []) {
        // One that cannot be replaced now does not hold up the others.
        await this.library.replace(each.twin, each.block).then(
          () => finish([each], "replaced"),
          (error: unknown) => (outcome.error ||= reasonOf(error)),
        );
      }
    } catch (error) {
      outcome.error = reasonOf(error);
    }
    Object.assign(this, { progress: null, outcome, adding: this.entries.length === 0 });
  }
}
