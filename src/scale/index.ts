/** Our numbers for each tier and role, and moving a stat block to them. Pure, and loaded only by the windows that use it. */

export { rescaled } from "./rescale.ts";
export {
  environmentDifficultyOf,
  SCALE_ROLES,
  type ScaleRole,
  scaleRoleOf,
  type ScaleRow,
  scaleRowOf,
  TIERS,
} from "./table.ts";
export { offScale, type ScaleField, usualFieldsOf } from "./usual.ts";
