import { present, type Child } from "../dom.ts";
import { ApplicationV2 } from "./application.ts";

/** Replaces an element's children, and gives focus back to the control that had it. */
export function redraw(content: HTMLElement, children: Child[]): void {
  const focused = content.ownerDocument.activeElement;
  const markup = content.contains(focused) ? focused?.outerHTML : undefined;
  const scroll = content.querySelector(".scrollable")?.scrollTop ?? 0;
  content.replaceChildren(...present(children));
  if (scroll) content.querySelector(".scrollable")?.scrollTo(0, scroll);
  if (!markup) return;
  const controls = [...content.querySelectorAll<HTMLElement>("button, input, select")];
  controls.find((control) => control.outerHTML === markup)?.focus();
}

/** The base of the practice table's own windows, which build their elements directly. */
export abstract class Panel extends ApplicationV2 {
  abstract draw(): Child[] | Promise<Child[]>;

  override async _renderHTML(): Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}
