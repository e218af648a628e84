import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Context, GivenOptions, RenderOptions } from "../api/options.ts";
import { redraw } from "../api/panel.ts";
import { actionButton, formGroup, h, withHTML, type Child } from "../dom.ts";
import { core } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

abstract class DrawnSheet<Shown extends core.Document> extends DocumentSheetV2<Shown> {
  abstract draw(options: RenderOptions): Child[] | Promise<Child[]>;

  override async _renderHTML(_context: Context, options: RenderOptions): Promise<Child[]> {
    return this.draw(options);
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}

function submitFooter(label: string): HTMLElement {
  return h("footer", { class: "form-footer" }, h("button", { type: "submit" }, label));
}

export class SceneConfig extends DrawnSheet<core.Scene> {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["scene-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  draw(): Child[] {
    const { name, width, height, grid } = this.document;
    const number = (field: string, value: number, min: number): HTMLElement =>
      h("input", { type: "number", name: field, value, min, required: true });
    const basics = h(
      "div",
      { class: "tab active standard-form", "data-tab": "basics" },
      formGroup("Name", h("input", { type: "text", name: "name", value: name, required: true })),
      formGroup("Width", number("width", width, 100)),
      formGroup("Height", number("height", height, 100)),
      formGroup("Grid size", number("grid.size", grid.size, 20)),
    );
    return [basics, submitFooter("Save Changes")];
  }
}

/** Shows a journal one page at a time. It does not edit. */
export class JournalEntrySheet extends DrawnSheet<core.JournalEntry> {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: "NONE",
    window: { resizable: true },
    position: { width: 800, height: 600 },
    actions: { goToHeading: JournalEntrySheet.#turnTo },
  };

  #pageId: unknown;

  override get title(): string {
    return this.document.name ?? "";
  }

  override get isVisible(): boolean {
    return Boolean(this.document.pack) || this.document.testUserPermission(core.game.user, "LIMITED");
  }

  async draw({ pageId }: RenderOptions): Promise<Child[]> {
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.document.pages.contents.toSorted((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    if (!page) return [h("p", { class: "hint empty" }, "This journal has no pages.")];
    const links = pages.map(({ id, name }) =>
      actionButton(name ?? "", "goToHeading", { "data-page-id": id, "aria-current": id === page.id && "page" }),
    );
    const html = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
    const body = withHTML(h("section", { class: "journal-page-content" }), html);
    if (page._source.src) body.prepend(h("img", { src: String(page._source.src), alt: page.name }));
    return [
      h("nav", { class: "toc scrollable", "aria-label": "Pages" }, ...links),
      h("article", { class: "journal-entry-page", tabindex: 0 }, h("h1", {}, page.name), body),
    ];
  }

  override async _onRender(_context: Context, { anchor }: RenderOptions): Promise<void> {
    const slug = (text: string): string =>
      text
        .toLowerCase()
        .replace(/[^\w\s-]/g, "")
        .trim()
        .replace(/[\s-]+/g, "-");
    const headings = [...this.element.querySelectorAll(".journal-page-content :is(h1, h2, h3, h4, h5, h6)")];
    headings.find(({ id, textContent }) => (id || slug(textContent ?? "")) === anchor)?.scrollIntoView();
  }

  static async #turnTo(this: JournalEntrySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await this.render({ pageId: target.dataset.pageId });
  }
}

export class AdventureImporter extends DrawnSheet<core.Adventure> {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["adventure-importer"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { handler: AdventureImporter.#import, closeOnSubmit: true },
  };

  override get isEditable(): boolean {
    return core.game.user.isGM;
  }

  async draw(): Promise<Child[]> {
    const description = await TextEditor.enrichHTML(String(this.document._source.description ?? ""));
    return [withHTML(h("div", { class: "scrollable" }), description), submitFooter("Import Adventure")];
  }

  static async #import(this: AdventureImporter): Promise<void> {
    await this.document.import();
  }
}
