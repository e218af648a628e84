import { type Data, flagsOf } from "../../versions/sources.ts";
import { SYSTEM } from "../../versions/system-id.ts";
import { create } from "../../versions/writes.ts";
import { t } from "../../versions/text.ts";
import { blankMarks } from "../../../rules/index.ts";
import { freeName } from "../reading/names.ts";
import { isRehearsing } from "../rehearsal.ts";
import { byRules } from "./edits.ts";

/** A copy with no token to hold its state is an Actor of its own, kept in one folder. */

const FOLDER = "wedgelightCopies";
let making: Promise<unknown> | undefined;

/** Null if the folder cannot be made. The copy then lies at the top of the directory. */
export async function copiesFolder(): Promise<string | null> {
  if (isRehearsing()) return null;
  if (!game.folders.has(FOLDER)) {
    making ??= create("Folder", { _id: FOLDER, name: t("system.copies"), type: "Actor" }, byRules({ keepId: true }))
      .catch((error: unknown) => console.warn("Wedgelight could not make its folder of copies.", error))
      .finally(() => (making = undefined));
    await making;
  }
  return game.folders.has(FOLDER) ? FOLDER : null;
}

/** The data of a copy. Its tokens are linked, since it is one creature wherever it stands. */
export async function copyData(
  original: Actor,
  name: string,
): Promise<Data & Record<"system" | "prototypeToken", object>> {
  const { _id, ...data } = original.toObject();
  return {
    ...data,
    name,
    folder: await copiesFolder(),
    prototypeToken: { ...data.prototypeToken, name, actorLink: true },
    flags: { ...data.flags, [SYSTEM]: { ...flagsOf(original), summoned: flagsOf(original).summoned ?? original.name } },
  };
}

/** Makes an unhurt copy of an adversary or an environment, under a name that is not `taken`. */
export async function makeCopy(original: Actor, taken: string[]): Promise<Actor | undefined> {
  const data = await copyData(original, freeName(original.name, taken));
  const unhurt = original.type === "adversary" && { hp: { marked: 0 }, stress: { marked: 0 } };
  const system = foundry.utils.mergeObject(data.system, { ...blankMarks(), ...unhurt });
  const copy = await create("Actor", { ...data, effects: [], system });
  return copy instanceof Actor ? copy : undefined;
}
