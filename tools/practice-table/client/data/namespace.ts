import { Collection } from "./collections/collection.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import * as world from "./collections/world.ts";
import { CONST } from "./constants.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Document } from "./documents/document.ts";
import * as documents from "./documents/index.ts";
import { PrototypeToken } from "./documents/token-schema.ts";
import { generation } from "./generation.ts";
import { Hooks } from "./hooks.ts";
import { DataModel, DataModelValidationError, TypeDataModel, fields } from "./model/index.ts";
import { ForcedDeletion, ForcedReplacement } from "./operators.ts";
import { modifyBatch } from "./requests.ts";
import { CONFIG, game } from "./state.ts";
import { strict } from "./strict.ts";
import * as helpers from "./utils.ts";
import { fromUuid, fromUuidSync, getDocumentClass, parseUuid } from "./uuid.ts";

/** What only generation 14 has reads as undefined on 13, so that a system can look for it. */
function namespace<Both extends object, Newer extends object>(
  name: string,
  both: Both,
  newer?: Newer,
): Both & Partial<Newer> {
  return strict(name, Object.assign({}, both, generation >= 14 ? newer : {}), Object.keys(newer ?? {}));
}

const { Level, ...sharedDocuments } = documents;

export const utils = namespace(
  "foundry.utils",
  { ...helpers, Collection, fromUuid, fromUuidSync, getDocumentClass, parseUuid },
  { equals: helpers.objectsEqual },
);

export const foundry = strict("foundry", {
  CONST,
  utils,
  abstract: namespace("foundry.abstract", { DataModel, TypeDataModel, Document }),
  data: namespace(
    "foundry.data",
    { fields, PrototypeToken, validation: namespace("foundry.data.validation", { DataModelValidationError }) },
    { operators: { ForcedDeletion, ForcedReplacement }, ActiveEffectTypeDataModel },
  ),
  dice: namespace("foundry.dice", { Roll, terms: namespace("foundry.dice.terms", { ...terms, DiceTerm: terms.Die }) }),
  documents: namespace(
    "foundry.documents",
    { ...sharedDocuments, collections: namespace("foundry.documents.collections", { ...world, CompendiumCollection }) },
    { Level, modifyBatch },
  ),
  helpers: namespace("foundry.helpers", { Hooks }),
});

export function installGlobals(): void {
  Object.assign(globalThis, sharedDocuments, {
    foundry,
    game,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (generation < 14) return;
  const _loc = (key: string, data?: Record<string, unknown>): string => game.i18n.localize(key, data);
  Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc });
}
