import { h, withHTML } from "../dom.ts";
import { localize } from "../host.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import type { GivenOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends GivenOptions {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  rejectClose?: boolean;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  ok?: Partial<DialogButton>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: ApplicationV2["options"] & DialogOptions;

  constructor(options: DialogOptions = {}) {
    super(options);
    if (!this.options.buttons?.length) throw new Error("A dialog needs at least one button.");
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    // An element is taken for its markup alone, so its listeners are lost.
    const html = typeof content === "string" ? content : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = h("footer", { class: "form-footer" });
    for (const config of buttons) {
      const { type = "submit", action, disabled } = config;
      const attributes = { type, class: config.class, "data-action": action, disabled };
      const button = h("button", { ...attributes, autofocus: config === preferred }, localize(config.label));
      button.addEventListener("click", (event) => void this.#choose(event, config, button));
      footer.append(button);
    }
    const body = withHTML(h("div", { class: "dialog-content standard-form" }), html);
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" }, body, footer);
    form.addEventListener("submit", (event) => event.preventDefault());
    return form;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    if (!(this.element instanceof HTMLDialogElement)) return;
    if (this.options.modal) this.element.showModal();
    else this.element.show();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  async #choose(event: Event, config: DialogButton, button: HTMLButtonElement): Promise<void> {
    event.preventDefault();
    const result = (await config.callback?.(event, button, this)) ?? config.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  /** Resolves to the chosen button's result, or to null if the dialog is dismissed. */
  static wait({ rejectClose, close, render, ...options }: DialogOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, position: { width: 400, ...options.position }, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ ...options, position: { width: 400, ...options.position }, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback: DialogButton["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}
