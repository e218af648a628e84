import * as v from "valibot";
import type { Id, Item } from "./creatures.ts";
import { oneOf, shortText } from "./schema-parts.ts";

/** Stands where a hero's id would, for what the party holds in common (B3). */
export const STASH = "stash";

/** The most coins, or things of one kind, that one command names. */
export const COUNT_MAX = 999_999;

/** What a hero or the stash holds. */
export interface Holdings {
  coins: number;
  items: Item[];
}

export const REST_LENGTHS = ["short", "long"] as const;
export type RestLength = (typeof REST_LENGTHS)[number];

export const RestMoveSchema = v.variant("kind", [
  v.strictObject({ kind: v.literal("mend"), track: oneOf(["hp", "stress"], "hp") }),
  v.strictObject({ kind: v.picklist(["repair", "prepare"]) }),
  v.strictObject({ kind: v.literal("tend"), friend: shortText }),
  v.strictObject({ kind: v.literal("work"), project: shortText }),
]);
export type RestMove = v.InferOutput<typeof RestMoveSchema>;

/** A rest that somebody can still take moves in (B6). */
export interface Rest {
  length: RestLength;
  card: string;
  /** Those who take the suggested moves if it ends before they choose. Others in the party may join. */
  due: Id[];
  done: Id[];
}

/** What a Fallen hero's player can choose (B8). */
export const FATES = ["scar", "gamble", "blaze"] as const;
