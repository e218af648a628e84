/** Fields and data models. Nothing here needs a page, so Node can check data against a system's models. */
import { strict } from "../strict.ts";
import { DataField } from "./field.ts";
import * as nested from "./nested-fields.ts";
import * as simple from "./simple-fields.ts";

export { DataModel, TypeDataModel } from "./data-model.ts";
export { DataModelValidationError } from "./field.ts";

export const fields = strict("foundry.data.fields", { DataField, ...simple, ...nested });
