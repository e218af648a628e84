import { h, withHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../ux/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Context, GivenOptions, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  templates?: string[];
  id?: string;
  classes?: string[];
  scrollable?: string[];
}

type Rendered = Record<string, HTMLElement>;

export interface HandlebarsApplication {
  readonly parts: Rendered;
  _configureRenderParts(options: RenderOptions): Record<string, Part>;
  _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context>;
  _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void;
}

type Mixed<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> & {
  PARTS: Record<string, Part>;
  new (options?: GivenOptions): InstanceType<Base> & HandlebarsApplication;
};

/** Renders an application from the templates in its `PARTS`. Each render replaces a part's element outright. */
export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): Mixed<Base> {
  const Parent: typeof ApplicationV2 = base;

  class HandlebarsApplication extends Parent {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Rendered = {};

    get parts(): Rendered {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Rendered> {
      const rendered: Rendered = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`"${partId}" is not a part of ${this.constructor.name}.`);
        await loadTemplates(part.templates ?? []);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        const [element, extra] = withHTML(h("div"), html).children;
        if (!(element instanceof HTMLElement) || extra) {
          throw new Error(`Template part "${partId}" must render a single HTML element.`);
        }
        element.dataset.applicationPart = partId;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[partId] = element;
      }
      return rendered;
    }

    override _replaceHTML(rendered: Rendered, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, element] of Object.entries(rendered)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (prior) replacePart(prior, element, this.#descriptors[partId]?.scrollable ?? []);
        else content.append(element);
        this.#parts[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _tearDown(options: Context): void {
      super._tearDown(options);
      this.#parts = {};
    }
  }

  return HandlebarsApplication as Mixed<Base> & typeof HandlebarsApplication;
}

/** Declared scroll positions and the focus of a named field survive. Unsaved typing does not. */
function replacePart(prior: HTMLElement, next: HTMLElement, scrollable: string[]): void {
  const within = (part: HTMLElement, selector: string): Element | null =>
    selector ? part.querySelector(selector) : part;
  const scrolls = scrollable.map((selector) => ({ selector, top: within(prior, selector)?.scrollTop ?? 0 }));
  const focused = prior.querySelector(":focus");
  const key = ["id", "name"].find((attribute) => focused?.getAttribute(attribute));
  prior.replaceWith(next);
  for (const { selector, top } of scrolls) within(next, selector)?.scrollTo(0, top);
  if (key) next.querySelector<HTMLElement>(`[${key}="${CSS.escape(focused?.getAttribute(key) ?? "")}"]`)?.focus();
}
