import type { ApplicationV2 } from "./application.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

/** Declared as methods so that a subclass's handler may narrow `this`. */
interface Handlers {
  action(this: ApplicationV2, event: MouseEvent, target: HTMLElement): unknown;
  submit(this: ApplicationV2, event: Event, form: HTMLFormElement, data: { object: Record<string, unknown> }): unknown;
}

export interface HeaderControl {
  label: string;
  action?: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: MouseEvent) => unknown;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface FormOptions {
  handler?: Handlers["submit"];
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Handlers["action"] | { handler: Handlers["action"]; buttons: number[] }>;
  form: FormOptions;
  position: Position;
  [custom: string]: unknown;
}

export interface GivenOptions {
  id?: string;
  classes?: string[];
  tag?: string;
  window?: Partial<WindowOptions>;
  actions?: AppOptions["actions"];
  form?: FormOptions;
  position?: Position;
  [custom: string]: unknown;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; controls?: boolean };
  parts?: string[];
  [custom: string]: unknown;
}

export type Context = Record<string, unknown>;

export const BASE_OPTIONS: GivenOptions = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Plain objects merge and are copied, arrays are joined, and anything else (a document, say) is kept as it is. */
export function mergeOptions(into: Record<string, unknown>, from: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(from)) {
    const earlier = into[key];
    if (Array.isArray(value)) into[key] = Array.isArray(earlier) ? [...earlier, ...value] : [...value];
    else if (isPlain(value)) {
      const merged = isPlain(earlier) ? earlier : {};
      mergeOptions(merged, value);
      into[key] = merged;
    } else into[key] = value;
  }
}
