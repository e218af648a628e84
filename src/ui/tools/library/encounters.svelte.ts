import { dequal } from "dequal/lite";
import * as v from "valibot";
import { getSetting, setSetting } from "../../../foundry/versions/settings.ts";
import { onChanged } from "../../../foundry/versions/hooks.ts";
import { MOST_PLACED, sumOf } from "../../../rules/index.ts";
import { listText, notify, preference, t } from "../../host/index.ts";
import type { Entry } from "./entries.ts";

/** The name is kept to say what is missing, should the stat block be deleted. */
const NAMED = { uuid: v.string(), name: v.string() };

const LineSchema = v.object({
  ...NAMED,
  count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_PLACED)),
  /** It came from filling, and the next filling replaces it. */
  proposed: v.optional(v.boolean(), false),
});
export type Line = v.InferOutput<typeof LineSchema>;

export const EncounterSchema = v.object({
  /** Empty until it is saved. */
  id: v.optional(v.string(), ""),
  name: v.optional(v.string(), ""),
  lines: v.optional(v.array(LineSchema), () => []),
  environment: v.optional(v.nullable(v.object(NAMED)), null),
  hidden: v.optional(v.boolean(), false),
});
export type Encounter = v.InferOutput<typeof EncounterSchema>;

const blankEncounter = (): Encounter => v.parse(EncounterSchema, {});
export const sizeOf = (lines: readonly Line[]): number => sumOf(lines.map(({ count }) => count));
export const isEmpty = ({ lines, environment }: Encounter): boolean => lines.length === 0 && !environment;

/** One stat block, as an encounter of its own. */
export const encounterOfOne = (entry: Entry): Encounter => withEntry(blankEncounter(), entry);

function withEntry(encounter: Encounter, { kind, uuid, name }: Entry): Encounter {
  if (kind === "environment") return { ...encounter, environment: { uuid, name } };
  const count = 1 + (encounter.lines.find((line) => line.uuid === uuid)?.count ?? 0);
  return withCount(encounter, { uuid, name }, count);
}

function withCount(encounter: Encounter, { uuid, name }: Pick<Line, "uuid" | "name">, count: number): Encounter {
  const { lines } = encounter;
  const at = lines.findIndex((line) => line.uuid === uuid);
  const line = count > 0 ? [{ uuid, name, count, proposed: false }] : [];
  return { ...encounter, lines: lines.toSpliced(at < 0 ? lines.length : at, 1, ...line) };
}

/** Its own name, or else who is in it. */
export const titleOf = ({ name, lines, environment }: Encounter): string =>
  name || listText([...lines, ...(environment ? [environment] : [])].slice(0, 3).map((each) => each.name));

export const entryOfEncounter = (encounter: Encounter): Entry => ({
  ...{
    uuid: encounter.id,
    name: titleOf(encounter),
    kind: "encounter",
    img: "systems/wedgelight/icons/crossed-swords.svg",
  },
  ...{
    pack: "",
    tier: "",
    role: "",
    setting: "",
    calling: "",
    abilities: [],
    numbers: [],
    isLinked: false,
    isAlly: false,
  },
  words: [...encounter.lines.map(({ name }) => name), encounter.environment?.name ?? ""].join(" "),
});

const SETTING = "encounters";
const stored = (): unknown[] => [Reflect.get(Object(getSetting(SETTING)), "list") ?? []].flat();
const idOf = (each: unknown): unknown => Reflect.get(Object(each), "id");

/** The encounter that is being built, which this browser remembers, and those saved in the world. */
class Encounters {
  readonly #draft = preference<unknown>(`library.draft.${game.world.id}`, {});
  #stored = $state.raw(stored());

  /** One that cannot be read is left out here, and left alone in the world. */
  readonly saved: Encounter[] = $derived(
    this.#stored.flatMap((each) => (v.is(EncounterSchema, each) ? v.parse(EncounterSchema, each) : [])),
  );

  constructor() {
    onChanged<{ key: string }>("Setting", ({ key }) => {
      if (key.endsWith(`.${SETTING}`)) this.#stored = stored();
    });
  }

  get draft(): Encounter {
    return v.parse(v.fallback(EncounterSchema, blankEncounter), this.#draft.value);
  }

  /** Starting another would lose something. */
  get isUnsaved(): boolean {
    const { draft } = this;
    return !isEmpty(draft) && !this.saved.some((each) => dequal(each, draft));
  }

  change(changes: Partial<Encounter>): void {
    const next = { ...this.draft, ...changes };
    if (sizeOf(next.lines) > MOST_PLACED) notify("warn", t("library.builder.tooMany", { most: MOST_PLACED }));
    else this.#draft.value = next;
  }

  add = (entry: Entry): void => this.change(withEntry(this.draft, entry));
  count = (line: Line, count: number): void => this.change(withCount(this.draft, line, count));
  clear = (): void => this.change(blankEncounter());

  /** A draft that has been saved before replaces its saved self. */
  async save(): Promise<void> {
    const encounter = { ...this.draft, id: this.draft.id || foundry.utils.randomID() };
    this.change({ id: encounter.id });
    await this.#write(encounter.id, encounter);
    notify("info", t("library.builder.savedAs", { name: titleOf(encounter) }));
  }

  remove = (id: string): Promise<void> => this.#write(id);

  async #write(id: string, ...replacement: Encounter[]): Promise<void> {
    await setSetting(SETTING, { list: [...stored().filter((each) => idOf(each) !== id), ...replacement] });
    this.#stored = stored();
  }
}

export const encounters = new Encounters();
