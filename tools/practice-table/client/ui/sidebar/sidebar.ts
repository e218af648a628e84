import type { GivenOptions } from "../api/options.ts";
import { Panel } from "../api/panel.ts";
import { actionButton, closest, find, h, type Child } from "../dom.ts";
import { core } from "../host.ts";
import type { AbstractSidebarTab } from "./tab.ts";

export const TAB_LABELS: Record<string, string> = {
  chat: "Chat",
  combat: "Combat",
  scenes: "Scenes",
  actors: "Actors",
  items: "Items",
  journal: "Journal",
  compendium: "Packs",
  settings: "Settings",
};

/** The tabs' applications by name, as `ui` also holds them. */
export const tabs = new Map<string, AbstractSidebarTab>();

export class Sidebar extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
  };

  override tabGroups: Record<string, string> = { primary: "chat" };

  get expanded(): boolean {
    return find("#sidebar-content").classList.contains("expanded");
  }

  draw(): Child[] {
    const names = Object.keys(TAB_LABELS).filter((name) => name !== "scenes" || core.game.user.isGM);
    const buttons = names.map((name) => actionButton(TAB_LABELS[name] ?? name, "tab", { "data-tab": name }));
    const items = [...buttons, actionButton("Hide", "toggleState")].map((control) => h("li", {}, control));
    const places = Object.keys(TAB_LABELS).map((name) => h("template", { id: name }));
    return [
      h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, h("menu", {}, ...items)),
      h("div", { id: "sidebar-content", class: "expanded" }, ...places),
    ];
  }

  /** The tabs live inside, so the frame is drawn once. */
  override _replaceHTML(children: Child[], content: HTMLElement): void {
    if (!content.hasChildNodes()) super._replaceHTML(children, content);
  }

  override async _onFirstRender(): Promise<void> {
    const strip = find("#sidebar-tabs");
    strip.addEventListener("click", (event) => {
      const name = closest(event, "[data-tab]")?.dataset.tab;
      if (name) tabs.get(name)?.activate();
      else if (closest(event, "[data-action=toggleState]")) this.toggleExpanded();
    });
    strip.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      void tabs.get(closest(event, "[data-tab]")?.dataset.tab ?? "")?.renderPopout();
    });
    this.#markActive();
  }

  changeTab(name: string, group: string): void {
    const next = tabs.get(name);
    if (!next || group !== "primary") throw new Error(`The sidebar has no tab "${name}" in group "${group}".`);
    const previous = tabs.get(this.tabGroups.primary ?? "");
    if (previous === next) return;
    this.tabGroups.primary = name;
    this.#markActive();
    previous?._onDeactivate();
    next._onActivate();
    core.Hooks.callAll("changeSidebarTab", next);
  }

  #markActive(): void {
    for (const element of this.element.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab], .sidebar-tab")) {
      const active = element.dataset.tab === this.tabGroups.primary;
      element.classList.toggle("active", active);
      if (element.matches("button")) element.ariaPressed = String(active);
      if (active) element.classList.remove("unread");
    }
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    find("#sidebar-content").classList.toggle("expanded", expanded);
    find("#sidebar-tabs [data-action=toggleState]").textContent = expanded ? "Hide" : "Show";
    core.Hooks.callAll("collapseSidebar", this, !expanded);
  }
}

let instance: Sidebar | undefined;

export function sidebar(): Sidebar {
  return (instance ??= new Sidebar());
}
