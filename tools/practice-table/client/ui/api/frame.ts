import { core, localize } from "../host.ts";
import { actionButton, clamp, closest, h } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";

export interface Frame {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

/** Fills a window's element with its title bar, menu, content area and resize handle. */
export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const icon = h("i", { class: "window-icon hidden" });
  const title = h("h1", { class: "window-title" });
  const controls = actionButton("More", "toggleControls", { class: "header-control" });
  const close = actionButton("Close", "close", { class: "header-control" });
  const header = h("header", { class: "window-header" }, icon, title, controls, close);
  const controlsDropdown = h("menu", { class: "controls-dropdown" });
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  element.append(header, controlsDropdown, content);

  onDrag(header, app, (from, dx, dy) => ({ left: from.left + dx, top: from.top + dy }));
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  const frame: Frame = { header, title, icon, controls, controlsDropdown, close, content };
  if (resizable) {
    frame.resize = element.appendChild(h("div", { class: "window-resize-handle" }));
    onDrag(frame.resize, app, (from, dx, dy) => ({ width: from.width + dx, height: from.height + dy }));
  }
  return frame;
}

function onDrag(
  handle: HTMLElement,
  app: ApplicationV2,
  toPosition: (from: DOMRect, dx: number, dy: number) => Position,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || closest(down, "button")) return;
    const from = app.element.getBoundingClientRect();
    const move = (event: PointerEvent): void => {
      app.setPosition(toPosition(from, event.clientX - down.clientX, event.clientY - down.clientY));
    };
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", move), {
      once: true,
    });
  });
}

export function drawControls(app: ApplicationV2, controls: HeaderControl[]): void {
  const shown = controls.filter(({ visible }) =>
    typeof visible === "function" ? visible.call(app) : (visible ?? true),
  );
  const items = shown.map(({ label, action, onClick }) => {
    const control = h("button", { type: "button", class: "control" }, localize(label));
    if (onClick) control.addEventListener("click", onClick);
    return h("li", { class: "header-control", "data-action": action }, control);
  });
  app.window.controlsDropdown?.replaceChildren(...items);
  app.window.controls?.classList.toggle("hidden", items.length === 0);
}

/** Sizes the element, then keeps it on screen. A window with no place yet is centred. */
export function fitOnScreen(element: HTMLElement, position: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const fit = (size: Position["width"], limit: number): number | "auto" =>
    typeof size === "number" ? clamp(size, 0, limit) : "auto";
  const width = fit(position.width, clientWidth);
  const height = fit(position.height, clientHeight);
  element.style.width = width === "auto" ? "" : `${width}px`;
  element.style.height = height === "auto" ? "" : `${height}px`;
  const spareX = Math.max(clientWidth - element.offsetWidth, 0);
  const spareY = Math.max(clientHeight - element.offsetHeight, 0);
  const left = clamp(position.left ?? spareX / 2, 0, spareX);
  const top = clamp(position.top ?? spareY / 2, 0, spareY);
  return { ...position, width, height, left, top };
}

/** Generation 14: moves a window into a browser window of its own. Styles added afterwards do not follow it. */
export function detach(app: ApplicationV2): Window {
  const { offsetWidth, offsetHeight } = app.element;
  const popup = window.open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`);
  if (!popup) throw new Error("The browser blocked the new window. Allow pop-ups for the practice table.");
  const styles = [...document.querySelectorAll("link[rel=stylesheet], style")].map((node) => node.cloneNode(true));
  popup.document.head.append(h("base", { href: document.baseURI }), ...styles);
  popup.document.title = app.title;
  popup.document.documentElement.lang = core.game.i18n.lang;
  popup.document.body.className = `${document.body.className} detached`;
  popup.document.body.append(app.element);
  return popup;
}
