import type { ConfirmPreview } from "../../rules/index.ts";
import type { Help as Given } from "../../rules/rolls/help.ts";

/** R3, P9: what a hero adds to a roll. */
export type Help = Required<Given>;

export const noHelp = (): Help => ({ advantage: 0, experiences: [], aspects: [] });

export const toggled = <Entry>(list: readonly Entry[], entry: Entry): Entry[] =>
  list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];

/** All the HP that a roll would mark, for comparing two ways to spend it. */
export const marksOf = (preview: ConfirmPreview | null): number =>
  preview?.wounds.reduce((sum, { marked }) => sum + marked, 0) ?? 0;
