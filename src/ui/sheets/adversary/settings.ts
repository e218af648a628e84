import { t } from "../../host/index.ts";

/** The settings of our own stat blocks. A GM may store any other word. */
export const SETTINGS = ["coast", "forest", "crypt", "city", "wastes"];

export const settingName = (setting: string): string =>
  SETTINGS.includes(setting) ? t(`adversary.settings.${setting}`) : setting;

export const settingFrom = (typed: string): string =>
  SETTINGS.find((setting) => settingName(setting).toLowerCase() === typed.toLowerCase()) ?? typed;
