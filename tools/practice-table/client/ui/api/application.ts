import { Queue } from "../activity.ts";
import { closest } from "../dom.ts";
import { core, generation, localize } from "../host.ts";
import { notifications } from "../ux/notifications.ts";
import { ContextMenu, type MenuEntry, type MenuOptions } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { buildFrame, detach, drawControls, fitOnScreen, type Frame } from "./frame.ts";
import { BASE_OPTIONS, mergeOptions } from "./options.ts";
import type { AppOptions, Context, FormOptions, GivenOptions, HeaderControl, Position } from "./options.ts";
import type { RenderOptions } from "./options.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topZ = 100;

/** The life cycle of a window or a frameless panel. Subclasses supply `_renderHTML` and `_replaceHTML`. */
export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: GivenOptions = BASE_OPTIONS;
  static RENDER_STATES = STATES;

  readonly options: Readonly<AppOptions>;
  readonly position: Position;
  tabGroups: Record<string, string> = {};
  readonly #queue = new Queue();
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame = {};
  #popup: Window | null = null;

  constructor(options: GivenOptions = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { scale: 1, ...this.options.position };
  }

  /** This class and its ancestors, nearest first. */
  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* ApplicationV2.inheritanceChain.call(Object.getPrototypeOf(this));
  }

  _initializeApplicationOptions(given: GivenOptions): AppOptions {
    const options: AppOptions = Object.create(Object.prototype);
    for (const ancestor of classesOf(this).reverse()) {
      if (Object.hasOwn(ancestor, "DEFAULT_OPTIONS")) mergeOptions(options, ancestor.DEFAULT_OPTIONS);
    }
    mergeOptions(options, given);
    options.uniqueId = String(++lastId);
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return localize(this.options.window.title);
  }
  /** Null while the application is closed, as in Foundry, whose typings also say otherwise. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? (this.#element?.closest("form") ?? null) : null;
  }
  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }
  get window(): Frame {
    return this.#frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#queue.add(() => this.#render(given));
  }

  async #render(options: RenderOptions): Promise<this> {
    const first = !this.#element;
    options.isFirstRender = first;
    if (this._canRender(options) === false || (first && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      const element = (this.#element ??= await this._renderFrame(options));
      if (first) this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? element, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      if (first) this.#element = null;
      throw new Error(`Failed to render "${this.id}": ${String(error)}`, { cause: error });
    }
    if (first) {
      instances.set(this.id, this);
      await this._insertElement(this.element, options);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render{}", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    if (options.force && this.minimized) await this.maximize();
    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
    return this;
  }

  #callHooks(pattern: string, ...args: unknown[]): void {
    for (const { name } of classesOf(this)) if (name) core.Hooks.callAll(pattern.replace("{}", name), this, ...args);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (!options.isFirstRender) return;
    if (this.hasFrame) options.window = { title: this.title, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  /** The title changes only when a render asks for that. */
  _updateFrame({ window }: RenderOptions): void {
    if (!this.#frame.title) return;
    if (window?.title !== undefined) this.#frame.title.textContent = window.title;
    if (!window?.controls) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls{}", controls);
    drawControls(this, controls);
  }

  _getHeaderControls(): HeaderControl[] {
    const controls = [...this.options.window.controls];
    if (generation < 14 || this.options.tag === "dialog") return controls;
    return [...controls, { label: "Detach", action: "detach", onClick: () => this.#detach() }];
  }

  #detach(): void {
    if (this.#popup) return;
    this.#popup = detach(this);
    this.#popup.addEventListener("pagehide", () => void this.close());
  }

  _insertElement(element: HTMLElement, _options?: RenderOptions): void | Promise<void> {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const action = target?.dataset.action;
    const toggling = action === "toggleControls";
    this.#frame.controlsDropdown?.classList.toggle("expanded", toggling ? undefined : false);
    if (!target || !action || toggling) return;
    if (action === "close") {
      event.stopPropagation();
      if (event.button === 0) void this.close();
      return;
    }
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (!form) return;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error instanceof Error ? error : String(error));
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    await handler.call(this, new Event("submit"), form, new FormDataExtended(form));
  }

  close(options: Context = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close{}");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  _tearDown(_options: Context): void {
    this._removeElement(this.element);
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#popup?.close();
    this.#popup = this.#element = null;
    this.#frame = {};
  }

  setPosition(wanted: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    const asked = { ...this.position, ...wanted };
    this._prePosition(asked);
    const position = Object.assign(this.position, this._updatePosition(asked));
    Object.assign(this.element.style, { left: `${position.left}px`, top: `${position.top}px` });
    this._onPosition(position);
    this.dispatchEvent(new Event("position"));
    return position;
  }

  _updatePosition(position: Position): Position {
    return fitOnScreen(this.element, position);
  }

  bringToFront(): void {
    if (!this.#element || !this.options.window.positioned || this.position.zIndex === topZ) return;
    this.position.zIndex = ++topZ;
    this.#element.style.zIndex = String(topZ);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
    if (this.#element) this.setPosition();
  }

  _createContextMenu(
    getEntries: () => MenuEntry[],
    selector: string,
    { container, hookName, ...options }: MenuOptions & { container?: HTMLElement; hookName?: string } = {},
  ): ContextMenu {
    const entries = getEntries.call(this);
    if (hookName) core.Hooks.callAll(hookName, this, entries);
    return new ContextMenu(container ?? this.element, selector, entries, { jQuery: false, ...options });
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }
  async _prepareContext(_options: RenderOptions): Promise<Context> {
    return {};
  }
  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}
  _prePosition(_position: Position): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}

function classesOf(app: ApplicationV2): (typeof ApplicationV2)[] {
  return [...(app.constructor as typeof ApplicationV2).inheritanceChain()];
}
