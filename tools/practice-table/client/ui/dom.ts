export type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined;

/** Builds an element. Children given as strings stay text, so names that users typed are never parsed as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

/** A button that an application's `actions` will handle. */
export function actionButton(label: string, action: string, attributes: Record<string, Attribute> = {}): HTMLElement {
  return h("button", { type: "button", "data-action": action, ...attributes }, label);
}

/** A button with a handler of its own. */
export function button(label: string, onClick: () => unknown, attributes: Record<string, Attribute> = {}): HTMLElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => void onClick());
  return element;
}

export function select(name: string, choices: Record<string, string>, chosen: string): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { name }, ...options);
}

export function formGroup(label: string, field: HTMLElement, hint?: string): HTMLElement {
  return h(
    "div",
    { class: "form-group" },
    h("label", {}, h("span", {}, label), field),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function withHTML<Target extends HTMLElement>(element: Target, html: string): Target {
  element.innerHTML = html;
  return element;
}

/** Not `instanceof`, which fails for the elements of a detached window. */
export function isElement(target: unknown): target is HTMLElement {
  return typeof target === "object" && target !== null && "closest" in target;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return isElement(event.target) ? event.target.closest<HTMLElement>(selector) : null;
}

export function find(selector: string, root: ParentNode = document): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
