import { readSettings } from "../../../foundry/sync/settings.ts";
import type { GameEvent } from "../../../rules/index.ts";
import { SHAPES } from "../../controls/shapes.ts";
import { tip } from "../../controls/tip.ts";
import { seat, t } from "../../host/index.ts";
import { blocksOf } from "./blocks.ts";
import { signed } from "../../widgets/words.ts";
import { type ChangeLine, changeLines } from "./changes.ts";

type Template = (context: object) => string;

const NAMES = ["card", "card-controls"] as const;
let templates: Template[] | null = null;
let loading: Promise<Template[]> | null = null;

export function loadCardTemplates(): Promise<Template[]> {
  const paths = NAMES.map((name) => `systems/wedgelight/templates/${name}.hbs`);
  const load = (path: string): Promise<Template> => foundry.applications.handlebars.getTemplate(path);
  loading ??= Promise.all(paths.map(load)).then((loaded) => (templates = loaded));
  return loading;
}

function explain(target: HTMLElement): void {
  for (const element of target.querySelectorAll<HTMLElement>("[data-word], [data-hint]")) {
    const { word, hint } = element.dataset;
    if (word) tip({ title: t(`word.${word}.name`), text: t(`word.${word}.hint`) })(element);
    else if (hint) tip(t(hint))(element);
  }
}

/** At once if the templates have come, so that the chat log knows a card's height when it scrolls. */
export function fill(target: HTMLElement, name: (typeof NAMES)[number], context: object): void {
  if (!templates) return void loadCardTemplates().then(() => fill(target, name, context));
  target.innerHTML = templates[NAMES.indexOf(name)]?.(context) ?? "";
  explain(target);
}

/** An enemy's total would tell of what it marked out of sight, so players get only the difference until it is revealed (G5). */
function stepsOf({ values, foe }: ChangeLine): { before: string; now: string } {
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  return foe && !seat.isGM && !seat.owns(foe) && !seat.actor(foe)?.revealed
    ? { before: "", now: signed(last - first) }
    : { before: values.slice(0, -1).join(" → "), now: String(last) };
}

/** Tells these events inside `target`. `named` says that whoever heads them is already named beside it. */
export function drawEvents(target: HTMLElement, events: readonly GameEvent[], named: boolean): void {
  const subject = events.find((event) => event.type === "heading")?.who ?? null;
  // The chat log is drawn before the seat has read the table.
  const table = { ...seat.table, settings: readSettings() };
  const changes = changeLines(table, events, named ? subject : null).map((line) => ({
    ...line,
    path: SHAPES[line.shape],
    ...stepsOf(line),
  }));
  fill(target, "card", { blocks: blocksOf(events), changes });
}
