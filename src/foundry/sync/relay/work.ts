import * as v from "valibot";
import { MODES } from "../../models/index.ts";
import { CommandSchema } from "../../../rules/index.ts";

/** What a request may ask of the acting GM. */

const OrderSchema = v.strictObject({
  kind: v.literal("order"),
  command: CommandSchema,
  force: v.boolean(),
  mode: v.picklist(MODES),
});
export type Order = v.InferOutput<typeof OrderSchema>;

const RewindSchema = v.strictObject({
  kind: v.literal("rewind"),
  how: v.picklist(["one", "turn", "round", "to", "redo", "redoTurn"]),
  /** With `to`: the oldest entry to undo. */
  entry: v.optional(v.string()),
  insist: v.boolean(),
});
export type Rewind = v.InferOutput<typeof RewindSchema>;

export const WorkSchema = v.variant("kind", [OrderSchema, RewindSchema]);
export type Work = v.InferInput<typeof WorkSchema>;
