import { getSetting, registerSetting, setSetting } from "../compat/untyped.ts";
import { FORMAT } from "../data/index.ts";
import { blankSettings } from "../rules/table/blank.ts";
import type { Settings } from "../rules/table/table.ts";
import { CURRENCIES, ORDERS } from "../rules/vocabulary/words.ts";
import { signal } from "./signal.ts";

/** Sends the key of each of our settings as it changes. */
export const settingChanged = signal<string>();

const choices = (word: string, ids: readonly string[]) => ({
  type: String,
  choices: Object.fromEntries(ids.map((id) => [id, `WEDGELIGHT.word.${word}.${id}.name`])),
});
const upTo = (max: number) => ({ type: Number, range: { min: 0, max, step: 1 } });

const OPTIONS: Record<keyof Settings | "beginPrepared", object> = {
  order: choices("order", ORDERS),
  currency: choices("currency", CURRENCIES),
  spotlight: { type: Boolean },
  stakeEachRoll: { type: Boolean },
  refillEachRound: { type: Boolean },
  beginPrepared: { type: Boolean },
  breath: upTo(12),
  interruptMomentum: upTo(6),
  minionBonusMax: upTo(10),
};

export const isOption = (key: string): boolean => Object.hasOwn(OPTIONS, key);

/** K21: every option has a default, and none needs a reload. */
export function registerOptions(): void {
  const defaults: Record<string, unknown> = { ...blankSettings(), beginPrepared: false };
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
  for (const key of Object.keys(settings)) Object.assign(settings, { [key]: getSetting(key) });
  return settings;
}

/** S9: activating a map begins its prepared Scene unasked. */
export const beginsPrepared = (): boolean => getSetting<boolean>("beginPrepared");

/** A record is a hidden world setting that holds one value, whole, with the format that it was written in. */
export function registerRecord(key: string): void {
  registerSetting(key, {
    scope: "world",
    config: false,
    type: Object,
    default: { format: FORMAT, value: null },
    onChange: () => settingChanged.send(key),
  });
}

export const readRecord = <Value>(key: string): Value | null =>
  getSetting<{ value?: Value } | null>(key)?.value ?? null;

export const writeRecord = (key: string, value: unknown): Promise<unknown> =>
  setSetting(key, { format: FORMAT, value: JSON.parse(JSON.stringify(value)) });
