import { button, h, withHTML } from "../dom.ts";

interface EditorConfig {
  name?: string;
  value?: string;
  enriched?: string;
  toggled?: boolean;
  disabled?: boolean;
  height?: number;
  documentUUID?: string;
}

/** A rich-text field with the events and classes of Foundry's editor, over a plain editable element. */
export class HTMLProseMirrorElement extends HTMLElement {
  static tagName = "prose-mirror";
  #value: string | undefined;
  #enriched: string | undefined;
  #editor: HTMLElement | null = null;

  static create({ name, value = "", enriched, toggled, disabled, height, documentUUID }: EditorConfig): HTMLElement {
    const element = new HTMLProseMirrorElement();
    element.#value = value;
    element.#enriched = enriched;
    if (name) element.setAttribute("name", name);
    if (documentUUID) element.dataset.documentUuid = documentUUID;
    if (height) element.style.height = `${height}px`;
    element.toggleAttribute("toggled", Boolean(toggled));
    element.toggleAttribute("disabled", Boolean(disabled));
    return element;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this._getValue();
  }

  set value(value: string) {
    this.#value = value;
    this.#enriched = undefined;
    this.#draw(Boolean(this.#editor));
  }

  get open(): boolean {
    return Boolean(this.#editor);
  }

  _getValue(): string {
    return this.#editor?.innerHTML ?? this.#value ?? "";
  }

  isDirty(): boolean {
    return this._getValue() !== this.#value;
  }

  connectedCallback(): void {
    this.#value ??= this.getAttribute("value") ?? "";
    if (!this.#editor) this.#draw(!this.hasAttribute("toggled") && !this.hasAttribute("disabled"));
  }

  /** Leaving the page saves what was typed. */
  disconnectedCallback(): void {
    if (this.isDirty()) this.#save();
  }

  #draw(editing: boolean): void {
    const html = (editing ? this.#value : (this.#enriched ?? this.#value)) ?? "";
    const content = withHTML(h("div", { class: "editor-content" }), html);
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.#editor = editing ? content : null;
    if (!editing) {
      const disabled = this.hasAttribute("disabled");
      return this.replaceChildren(
        content,
        button("Edit", () => this.#edit(), { class: "toggle", disabled }),
      );
    }
    content.classList.add("ProseMirror");
    Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: "Text", ariaMultiLine: "true" });
    const menu = h(
      "div",
      { class: "editor-menu" },
      button("Save", () => this.#save(), { "data-action": "save" }),
    );
    this.replaceChildren(menu, h("div", { class: "editor-container" }, content));
  }

  #edit(): void {
    if (this.hasAttribute("disabled")) return;
    this.#draw(true);
    this.#editor?.focus();
    this.dispatchEvent(new Event("open"));
  }

  #save(): void {
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    const changed = this.isDirty();
    this.#value = this._getValue();
    if (changed) {
      this.#enriched = undefined;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
    if (!this.hasAttribute("toggled")) return;
    this.#draw(false);
    this.dispatchEvent(new Event("close"));
  }
}
