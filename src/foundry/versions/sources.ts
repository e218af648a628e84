import type { Point } from "../../rules/index.ts";
import { SYSTEM } from "./system-id.ts";

/** What documents store, in Foundry 13 and 14. Only the fields that we read are declared. */

export type Data = Record<string, unknown>;

/** Any document. */
export interface Stored {
  readonly documentName: string;
  readonly parent: Stored | null;
  readonly _source: object;
}

export interface Position extends Point {
  /** In the map's units of distance. */
  elevation: number;
  /** 14 only. */
  level?: string;
}

export interface Size {
  width: number;
  height: number;
}

export type Glow = Partial<
  Record<"dim" | "bright", number> & { negative: boolean; darkness: { min: number; max: number } }
>;

/** One row of an Active Effect's changes. Foundry 13 gives its way as a numeric `mode`, and 14 as a `type`. */
export interface StoredChange {
  key?: string;
  value?: unknown;
  mode?: number;
  type?: string;
}

export interface EffectData extends Data {
  _id: string;
  name: string;
  img: string | null;
  description: string;
  disabled: boolean;
  /** Foundry 14 marks an effect whose duration has run out, and keeps it. */
  duration?: { expired?: boolean };
  transfer: boolean;
  statuses: string[];
  /** Foundry 14 keeps these in `system`. */
  changes?: StoredChange[];
  system?: { changes?: StoredChange[] };
}

export interface ItemSource extends Data {
  _id: string | null;
  name: string;
  img: string | null;
  type: string;
  system: Data;
}

/** By document name. */
interface Sources {
  ActiveEffect: EffectData;
  Actor: { prototypeToken?: Data };
  Adventure: Record<"folders" | "actors" | "items" | "journal" | "scenes", { _id: string; type?: string }[]>;
  ChatMessage: { whisper: string[] };
  Item: ItemSource;
  Scene: {
    tokenVision: boolean;
    environment?: { darknessLevel?: number; globalLight?: Glow & { enabled?: boolean } };
    lights?: (Point & { hidden: boolean; walls: boolean; config: Glow })[];
  };
  Setting: { key: string; value: string };
  Token: Position & Size & { name: string; texture: { src: string | null }; delta: { system?: Data } | null };
  Wall: { c: number[]; levels?: string[] } & Record<"move" | "sight" | "light" | "dir" | "door" | "ds", number>;
}

/** Each document's `system`, by document name. `models/configuration.ts` adds ours. */
export interface Systems {
  ActiveEffect: EffectData["system"];
}

type Declared<All, Name> = Data & (Name extends keyof All ? All[Name] : unknown);

/** A document's data as it is stored, before any preparation or animation. Do not change it. */
export const sourceOf = <Name extends string>(document: Stored & { documentName: Name }) =>
  document._source as Declared<Sources, Name>;

export const systemOf = <Name extends string>(document: Stored & { documentName: Name }) =>
  (document._source as Data).system as Declared<Systems, Name>;

export const flagsOf = (document: Stored): Data =>
  (document._source as { flags: Record<string, Data> }).flags[SYSTEM] ?? {};
