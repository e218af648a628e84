import { getSetting, registerSetting, setSetting } from "../versions/settings.ts";
import { isRaw } from "../migrations/migration.ts";
import { FORMAT, type Outcome, upgrade } from "../migrations/upgrade.ts";
import { blankSettings, CURRENCIES, ORDERS, type Settings } from "../../rules/index.ts";
import { pageId } from "./page.ts";
import { isRehearsing, rehearsalRecords, setRehearsing } from "./rehearsal.ts";
import { signal } from "./signal.ts";

/** Sends the key of each of our settings as it changes. */
export const settingChanged = signal<string>();

const choices = (word: string, ids: readonly string[]) => ({
  type: String,
  choices: Object.fromEntries(ids.map((id) => [id, `WEDGELIGHT.word.${word}.${id}.name`])),
});
const upTo = (max: number) => ({ type: Number, range: { min: 0, max, step: 1 } });

const OPTIONS: Record<keyof Settings | "beginPrepared" | "pace", object> = {
  order: choices("order", ORDERS),
  currency: choices("currency", CURRENCIES),
  spotlight: { type: Boolean },
  stakeEachRoll: { type: Boolean },
  refillEachRound: { type: Boolean },
  beginPrepared: { type: Boolean },
  pace: { type: Number, range: { min: 0, max: 5, step: 0.5 } },
  breath: upTo(12),
  interruptMomentum: upTo(6),
  minionBonusMax: upTo(10),
};

export const isOption = (key: string): boolean => Object.hasOwn(OPTIONS, key);

/** Every option has a default, and none needs a reload. */
export function registerOptions(): void {
  const defaults: Record<string, unknown> = { ...blankSettings(), beginPrepared: false, pace: 1.5 };
  for (const [key, shape] of Object.entries(OPTIONS)) {
    registerSetting(key, {
      ...shape,
      name: `WEDGELIGHT.setting.${key}.name`,
      hint: `WEDGELIGHT.setting.${key}.hint`,
      scope: "world",
      config: true,
      default: defaults[key],
      onChange: () => settingChanged.send(key),
    });
  }
}

export function readSettings(): Settings {
  const settings = blankSettings();
  if (isRehearsing()) return settings;
  for (const key of Object.keys(settings)) Object.assign(settings, { [key]: getSetting(key) });
  return settings;
}

/** S9: activating a map begins its prepared Scene unasked. */
export const beginsPrepared = (): boolean => getSetting("beginPrepared");

export const secondsPerMove = (): number => getSetting("pace");

interface StoredRecord {
  format: number;
  value: unknown;
  /** The page that wrote it. */
  writer?: string;
}

const savedRecord = (key: string) => getSetting(key) as StoredRecord;

const records = new Set<string>();
const TABLE_PARTS = ["world", "scene", "flow", "stash"];
const isPlayed = (key: string): boolean => TABLE_PARTS.includes(key) || key.startsWith("journal");
const isRehearsed = (key: string): boolean => isRehearsing() && isPlayed(key);

/** A record is a hidden world setting that holds one value, whole, with the format that it was written in. */
export function registerRecord(key: string): void {
  records.add(key);
  registerSetting(key, {
    scope: "world",
    config: false,
    type: Object,
    default: { format: FORMAT, value: null },
    onChange: () => settingChanged.send(key),
  });
}

export const isRecord = (key: string): boolean => records.has(key);

/** On the acting tab, what it has written since it took over. */
let ownRecords: Map<string, StoredRecord> | null = null;

export const guardRecords = (on: boolean): void => void (ownRecords = on ? (ownRecords ?? new Map()) : null);

/** A tab that no longer acts has written over this tab's record. Until that is mended, this tab reads its own. */
export function isOverwritten(key: string): boolean {
  if (!ownRecords?.has(key)) return false;
  const { writer = pageId() } = savedRecord(key);
  return writer !== pageId();
}

function lookUp(key: string): StoredRecord | undefined {
  if (isRehearsed(key)) return rehearsalRecords()?.get(key) as StoredRecord | undefined;
  return isOverwritten(key) ? ownRecords?.get(key) : savedRecord(key);
}

export function storedRecord(key: string): StoredRecord {
  const stored = lookUp(key);
  return { format: stored?.format ?? FORMAT, value: stored?.value ?? null };
}

export function upgradedRecord(key: string): Outcome {
  const { format, value } = storedRecord(key);
  return isRaw(value) ? upgrade("record", value, key, format) : { state: "current" };
}

/** A part of the table is upgraded as it is read. Any other record of another format, such as the journal's, reads as empty. */
export function readRecord<Value>(key: string): Value | null {
  const { format, value } = storedRecord(key);
  if (format === FORMAT) return value as Value | null;
  const outcome = TABLE_PARTS.includes(key) ? upgradedRecord(key) : null;
  return outcome?.state === "upgraded" ? (outcome.data as Value) : null;
}

export async function writeRecord(key: string, value: unknown): Promise<void> {
  const record = { format: FORMAT, value: JSON.parse(JSON.stringify(value)), writer: pageId() };
  if (isRehearsed(key)) {
    rehearsalRecords()?.set(key, record);
    return settingChanged.send(key);
  }
  await setSetting(key, record);
  if (isPlayed(key)) ownRecords?.set(key, record);
}

let newer: boolean | undefined;

/** A GM writes the record `acting` on every visit, so a newer version always leaves its mark. */
export const isWorldNewer = (): boolean => (newer ??= [...records].some((key) => storedRecord(key).format > FORMAT));

/** Sends as this page goes to the self-check's own table, or comes back. */
export const rehearsalChanged = signal();

export function rehearse(on: boolean): void {
  setRehearsing(on);
  for (const key of records) if (isPlayed(key)) settingChanged.send(key);
  rehearsalChanged.send();
}
