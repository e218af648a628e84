import { button, clamp, closest, h } from "../dom.ts";
import { generation, localize } from "../host.ts";

type Shown = boolean | ((target: HTMLElement) => boolean);

export interface MenuEntry {
  icon?: string;
  /** Generation 13 reads these three. */
  name?: string;
  condition?: Shown;
  callback?: (target: HTMLElement) => unknown;
  /** Generation 14 reads these three. */
  label?: string;
  visible?: Shown;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

export interface MenuOptions {
  eventName?: "contextmenu" | "click";
  jQuery?: boolean;
  fixed?: boolean;
  onOpen?: (target: HTMLElement) => unknown;
  onClose?: (target: HTMLElement) => unknown;
}

/** An entry of the host's own, in the shape that this generation uses. */
export function menuEntry(label: string, act: (target: HTMLElement) => unknown, shown: Shown = true): MenuEntry {
  if (generation < 14) return { name: label, condition: shown, callback: act };
  return { label, visible: shown, onClick: (_event, target) => act(target) };
}

function read(entry: MenuEntry): { label: string; shown: Shown; act: NonNullable<MenuEntry["onClick"]> } {
  const { name, condition = true, callback, label, visible = true, onClick } = entry;
  if (generation >= 14 && label && onClick) return { label, shown: visible, act: onClick };
  if (generation < 14 && name && callback) return { label: name, shown: condition, act: (_, row) => callback(row) };
  const needed = generation < 14 ? "name and callback" : "label and onClick";
  throw new Error(`In generation ${generation}, the menu entry "${label ?? name}" needs ${needed}.`);
}

let closeOpenMenu: (() => void) | null = null;

/** Closes the open menu, and says whether there was one. */
export function closeContextMenu(): boolean {
  const close = closeOpenMenu;
  closeOpenMenu = null;
  close?.();
  return Boolean(close);
}

export class ContextMenu {
  menuItems: MenuEntry[];
  readonly #options: MenuOptions;

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  constructor(container: HTMLElement, selector: string, menuItems: MenuEntry[], options: MenuOptions = {}) {
    if (generation < 14 && options.jQuery !== false) throw new Error("A ContextMenu needs { jQuery: false }.");
    this.menuItems = menuItems;
    this.#options = options;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.#open(target, event);
    });
  }

  close(): void {
    closeContextMenu();
  }

  #open(target: HTMLElement, { clientX, clientY }: MouseEvent): void {
    closeContextMenu();
    this.#options.onOpen?.(target);
    const entries = this.menuItems
      .map(read)
      .filter(({ shown }) => (typeof shown === "function" ? shown(target) : shown));
    if (!entries.length) return;
    const items = entries.map(({ label, act }) => {
      const item = button(localize(label), closeContextMenu, { class: "context-item", role: "menuitem" });
      item.addEventListener("click", (event) => void act(event, target));
      return item;
    });
    const page = target.ownerDocument;
    const menu = page.body.appendChild(h("div", { id: "context-menu", role: "menu" }, ...items));
    menu.style.left = `${clamp(clientX, 0, page.documentElement.clientWidth - menu.offsetWidth)}px`;
    menu.style.top = `${clamp(clientY, 0, page.documentElement.clientHeight - menu.offsetHeight)}px`;
    items[0]?.focus();
    const onOutside = (event: Event): void => void (closest(event, "#context-menu") ?? closeContextMenu());
    page.addEventListener("pointerdown", onOutside, true);
    closeOpenMenu = () => {
      page.removeEventListener("pointerdown", onOutside, true);
      menu.remove();
      this.#options.onClose?.(target);
    };
  }
}
