import type { GivenOptions } from "../api/options.ts";
import { Panel } from "../api/panel.ts";
import { actionButton, h, type Child } from "../dom.ts";
import { core, localize } from "../host.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { openDocument, TextEditor } from "../ux/text-editor.ts";
import { DrawnTab } from "./tab.ts";
import { Tree } from "./tree.ts";

/** The window that lists one pack. */
export class Compendium extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["directory", "compendium-directory", "sidebar-popout"],
    window: { resizable: true },
    position: { top: 112, left: 12, width: 280, height: 520 },
    actions: { activateEntry: Compendium.#open },
  };

  readonly collection: core.CompendiumCollection;
  readonly #tree: Tree;

  constructor(pack: core.CompendiumCollection) {
    super({ id: `compendium-${pack.collection.replace(".", "_")}`, window: { title: pack.title } });
    this.collection = pack;
    this.#tree = new Tree(pack.documentName);
  }

  draw(): Child[] {
    const pack = this.collection;
    const text = (value: unknown): string | null => (typeof value === "string" ? value : null);
    const row = ({ _id, name, img, folder, sort }: core.Source) => ({
      id: String(_id),
      uuid: pack.getUuid(String(_id)),
      name: String(name),
      img: text(img),
      folder: text(folder),
      sort: Number(sort ?? 0),
    });
    const folders = pack.folders.map((folder) => row(folder._source));
    const [search, list] = this.#tree.draw(pack.index.map(row), folders, false);
    return [h("header", { class: "directory-header flexcol" }, search), list];
  }

  override async _onFirstRender(): Promise<void> {
    const pack = this.collection;
    const world = core.game.collections.get(pack.documentName);
    const importEntry = (row: HTMLElement): unknown => world?.importFromCompendium(pack, row.dataset.entryId ?? "");
    const entries = [menuEntry("Import", importEntry, core.game.user.isGM && Boolean(world))];
    this._createContextMenu(() => entries, "[data-entry-id]", { hookName: `get${pack.documentName}ContextOptions` });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  /** A drop copies a document from elsewhere into an unlocked pack. */
  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const pack = this.collection;
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type !== pack.documentName || pack.locked || !core.game.user.isGM) return;
    const dropped = await core.fromUuid(String(uuid));
    if (dropped && dropped.pack !== pack.collection) await pack.importDocument(dropped);
  }

  static async #open(this: Compendium, _event: MouseEvent, row: HTMLElement): Promise<void> {
    await openDocument(await this.collection.getDocument(row.dataset.entryId ?? ""));
  }
}

const windows = new Map<core.CompendiumCollection, Compendium>();

export function packWindow(pack: core.CompendiumCollection): Compendium {
  const app = windows.get(pack) ?? new Compendium(pack);
  windows.set(pack, app);
  return app;
}

export class CompendiumDirectory extends DrawnTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["directory"],
    actions: { activateEntry: CompendiumDirectory.#open },
  };

  draw(): Child[] {
    const rows = core.game.packs
      .filter((pack) => pack.visible)
      .map((pack) =>
        h(
          "li",
          { class: "directory-item compendium", "data-pack": pack.collection },
          actionButton(localize(pack.title), "activateEntry", { class: "entry-name" }),
          h("span", { class: "hint" }, `${pack.index.size} ${pack.index.size === 1 ? "entry" : "entries"}`),
        ),
      );
    return [
      h("header", { class: "directory-header flexcol" }, h("div", { class: "header-actions action-buttons flexrow" })),
      h("ol", { class: "directory-list plain scrollable" }, ...rows),
    ];
  }

  static async #open(_event: MouseEvent, target: HTMLElement): Promise<void> {
    const pack = core.game.packs.get(target.closest<HTMLElement>("[data-pack]")?.dataset.pack ?? "");
    if (pack) await packWindow(pack).render({ force: true });
  }
}
