import type { Level } from "../../data/documents/document.ts";
import { core, localize } from "../host.ts";
import { notifications } from "../ux/notifications.ts";
import { FilePicker } from "../ux/file-picker.ts";
import { ApplicationV2 } from "./application.ts";
import type { AppOptions, Context, FormOptions, GivenOptions, RenderOptions } from "./options.ts";

type FormValues = { object: Record<string, unknown> };

export class DocumentSheetV2<Shown extends core.Document = core.Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#submit },
  };

  declare readonly options: ApplicationV2["options"] & {
    document: Shown;
    viewPermission: Level;
    editPermission: Level;
  };

  override _initializeApplicationOptions(given: GivenOptions & { document?: core.Document }): AppOptions {
    const options = super._initializeApplicationOptions(given);
    if (!given.document) throw new Error(`${this.constructor.name} needs a document among its options.`);
    options.uniqueId = `${this.constructor.name}-${given.document.uuid?.replaceAll(".", "-") ?? options.uniqueId}`;
    return options;
  }

  get document(): Shown {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${core.game.i18n.has(key) ? localize(key) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(core.game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && core.game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(core.game.user, this.options.editPermission);
  }

  override _canRender(options: RenderOptions): boolean | void {
    if (this.isVisible) return undefined;
    if (options.force) notifications.warn(`You may not view this ${this.document.documentName}.`);
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(_options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: core.game.user,
      rootId,
    };
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Context, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** A sheet that cannot be edited has every control disabled, its buttons included. */
  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, prose-mirror") ?? [];
    if (this.form) for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  override _onClose(_options: Context): void {
    delete this.document.apps[this.id];
  }

  override _onChangeForm(config: FormOptions, event: Event): void {
    if (this.isEditable) super._onChangeForm(config, event);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormValues): Context {
    return core.foundry.utils.expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormValues): Context {
    return this._processFormData(event, form, data);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Context): Promise<void> {
    await this.document.update(changes);
  }

  static async #submit(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormValues): Promise<void> {
    if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
  }

  static async #editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (target.nodeName !== "IMG" || !path) throw new Error("editImage belongs on an <img> with data-edit.");
    const current = String(core.foundry.utils.getProperty(this.document._source, path) ?? "");
    // The choice reaches the document only through the form, so a sheet that never submits loses it.
    const callback = (chosen: string): void => {
      target.setAttribute("src", chosen);
      if (this.options.form.submitOnChange) void this.submit();
    };
    await new FilePicker({ type: "image", current, callback }).browse();
  }
}
