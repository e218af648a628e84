import { type ConfirmPreview, type Help as Given, type Id } from "../../../rules/index.ts";
import { seat } from "../../host/index.ts";

/** R3, P9: what a hero adds to a roll. */
export type Help = Required<Given>;

export const noHelp = (): Help => ({ advantage: 0, experiences: [], aspects: [], claims: [] });

export const toggled = <Entry>(list: readonly Entry[], entry: Entry): Entry[] =>
  list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];

/** A chosen target may since have been deleted, or gone out of sight. */
export const knows = (id: Id): boolean => id in seat.table.creatures;

/** All the HP that a roll would mark, for comparing two ways to spend it. */
export const marksOf = (preview: ConfirmPreview | null): number =>
  preview?.wounds.reduce((sum, { marked, mostMarked }) => sum + (marked + mostMarked) / 2, 0) ?? 0;
