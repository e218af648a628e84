import { closest, h } from "../dom.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  folder: string | null;
  sort?: number;
}

export type TreeFolder = Omit<Entry, "uuid" | "img">;

function inOrder<Row extends TreeFolder>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name));
}

/** A searchable list of entries in folders, for a directory or a pack. It remembers which folders are open. */
export class Tree {
  readonly #open = new Set<string>();
  readonly #documentName: string;
  #query = "";

  constructor(documentName: string) {
    this.#documentName = documentName;
  }

  /** Returns the search field and the list. */
  draw(entries: Entry[], folders: TreeFolder[], showEmptyFolders: boolean): [HTMLElement, HTMLElement] {
    const list = h("ol", { class: "directory-list plain scrollable" });
    const known = new Set(folders.map((folder) => folder.id));
    const rows = (parent: string | null): HTMLElement[] => {
      const inside = (row: TreeFolder): boolean => (known.has(row.folder ?? "") ? row.folder : null) === parent;
      const subfolders = inOrder(folders.filter(inside)).flatMap((folder) => {
        const children = rows(folder.id);
        return children.length || (showEmptyFolders && !this.#query) ? [this.#folderRow(folder, children)] : [];
      });
      const found = entries.filter((entry) => inside(entry) && entry.name.toLowerCase().includes(this.#query));
      return [...subfolders, ...inOrder(found).map((entry) => this.#entryRow(entry))];
    };
    const fill = (): void => {
      const top = rows(null);
      list.replaceChildren(...(top.length ? top : [h("li", { class: "hint empty" }, "Nothing here.")]));
    };
    const search = h("input", { type: "search", "aria-label": "Search", placeholder: "Search", value: this.#query });
    search.addEventListener("input", () => {
      this.#query = search.value.trim().toLowerCase();
      fill();
    });
    fill();
    return [search, list];
  }

  #folderRow({ id, name }: TreeFolder, children: HTMLElement[]): HTMLElement {
    const open = this.#open.has(id) || Boolean(this.#query);
    const header = h("button", { type: "button", class: "folder-header", "aria-expanded": String(open) }, name);
    const row = h("li", { class: `directory-item folder ${open ? "expanded" : ""}`, "data-folder-id": id });
    header.addEventListener("click", () => {
      const expanded = row.classList.toggle("expanded");
      header.ariaExpanded = String(expanded);
      if (expanded) this.#open.add(id);
      else this.#open.delete(id);
    });
    row.append(header, h("ol", { class: "subdirectory plain" }, ...children));
    return row;
  }

  #entryRow({ id, uuid, name, img }: Entry): HTMLElement {
    const row = h(
      "li",
      {
        class: "directory-item entry document",
        draggable: "true",
        "data-entry-id": id,
        "data-action": "activateEntry",
      },
      img && h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
      h("a", { class: "entry-name", role: "button", tabindex: 0 }, name),
    );
    row.addEventListener("dragstart", (event) => {
      event.dataTransfer?.setData("text/plain", JSON.stringify({ type: this.#documentName, uuid }));
    });
    row.addEventListener("keydown", (event) => event.key === "Enter" && closest(event, "a")?.click());
    return row;
  }
}
