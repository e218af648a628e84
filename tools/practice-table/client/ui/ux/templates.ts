import Handlebars from "handlebars";
import { track } from "../activity.ts";
import { core, localize } from "../host.ts";

type Template = Handlebars.TemplateDelegate;
const loading = new Map<string, Promise<Template>>();

/** Serves one of the host's own templates at the path where systems expect it. */
export function provideTemplate(path: string, source: string): void {
  loading.set(path, Promise.resolve(Handlebars.compile(source)));
}

async function fetchTemplate(path: string): Promise<Template> {
  if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`${path} is not a template's file name.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

/** Loads a template once, and registers it as a partial. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const pending = loading.get(path) ?? track(fetchTemplate(path));
  loading.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

export function registerHelpers(): void {
  // Handlebars passes its own options as each helper's last argument.
  const operands = (args: unknown[]): unknown[] => args.slice(0, -1);
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Handlebars.HelperOptions) =>
      Object.keys(hash).length ? core.game.i18n.format(String(key), hash) : localize(String(key)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
}
