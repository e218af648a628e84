import { ApplicationV2 } from "../api/application.ts";
import type { AppOptions, Context, GivenOptions, RenderOptions } from "../api/options.ts";
import { redraw } from "../api/panel.ts";
import type { Child } from "../dom.ts";
import { sidebar, TAB_LABELS } from "./sidebar.ts";

/** One tab of the sidebar. Its popout is a second instance of the same class, in a window. */
export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: GivenOptions = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout: AbstractSidebarTab | undefined;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  get popout(): AbstractSidebarTab | undefined {
    return this.#popout;
  }

  get active(): boolean {
    return sidebar().tabGroups.primary === this.tabName;
  }

  override _initializeApplicationOptions(given: GivenOptions): AppOptions {
    const options = super._initializeApplicationOptions(given);
    options.id = options.window.frame ? `${this.tabName}-popout` : this.tabName;
    options.classes.push(`${this.tabName}-sidebar`);
    return options;
  }

  override async _prepareContext(_options: RenderOptions): Promise<Context> {
    return {};
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const element = await super._renderFrame(options);
    if (this.isPopout) return element;
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.active);
    return element;
  }

  override render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    if (this.#popout?.rendered) void this.#popout.render(options, more);
    return super.render(options, more);
  }

  activate(): void {
    if (this.isPopout) return this.bringToFront();
    sidebar().changeTab(this.tabName, "primary");
    sidebar().expand();
  }

  renderPopout(): Promise<AbstractSidebarTab> {
    this.#popout ??= new (this.constructor as typeof AbstractSidebarTab)({
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true, title: TAB_LABELS[this.tabName] },
      position: { width: 302 },
    });
    return this.#popout.render({ force: true });
  }

  _onActivate(): void {}
  _onDeactivate(): void {}
}

/** A tab of the host's own, which builds its elements directly. */
export abstract class DrawnTab extends AbstractSidebarTab {
  abstract draw(): Child[] | Promise<Child[]>;

  override async _renderHTML(): Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}
