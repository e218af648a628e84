import * as v from "valibot";
import { type Ability, ABILITY_FIELDS, type AbilityInput } from "../model/ability.ts";
import { COMMON_FIELDS, CRIT_FIELDS, type Effect, type EffectInput, type EffectKind } from "../model/effects.ts";
import { ZONE_FIELDS } from "../model/ground.ts";
import { CHANGE_FIELDS, type LastingChange, type LastingEffect, lastingFields } from "../model/lasting.ts";
import { listOf, name, orNull } from "../model/schema-parts.ts";
import { NESTED_ABILITY, NESTED_EFFECTS } from "./define/nested.ts";
import { EFFECT_KINDS, EFFECTS } from "./registry.ts";

export const MOST_EFFECTS = 20;
export const MOST_CRITS = 8;
/** In a Crit, a condition or anything else inside an ability. */
export const MOST_INNER_EFFECTS = 8;

function withNested(fields: v.ObjectEntries): v.ObjectEntries {
  const real = new Map<unknown, v.GenericSchema>([
    [
      NESTED_EFFECTS,
      listOf(
        v.lazy(() => EffectSchema),
        MOST_INNER_EFFECTS,
      ),
    ],
    [
      NESTED_ABILITY,
      v.optional(
        v.lazy(() => AbilitySchema),
        {},
      ),
    ],
  ]);
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, real.get(field) ?? field]));
}

function variantOf(kinds: [string, v.ObjectEntries][]): v.GenericSchema {
  return v.variant(
    "kind",
    kinds.map(([kind, fields]) => v.strictObject({ kind: v.literal(kind), ...withNested(fields) })),
  );
}

// These two are put together as the program runs, so their types are stated and not inferred.
export const EffectSchema = variantOf(
  EFFECT_KINDS.map((kind) => [kind, { ...COMMON_FIELDS, ...EFFECTS[kind].fields }]),
) as v.GenericSchema<EffectInput, Effect>;

const PlaceSchema = v.object({
  map: v.string(),
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
  elevation: v.number(),
  level: v.nullable(v.string()),
});

const STORED_ZONE = {
  ...ZONE_FIELDS,
  effects: NESTED_EFFECTS,
  rules: NESTED_EFFECTS,
  spot: v.optional(v.nullable(PlaceSchema)),
  serial: v.optional(v.number()),
};

const ChangeSchema = variantOf(
  Object.entries({ ...CHANGE_FIELDS, grant: { name: name(), ability: NESTED_ABILITY }, zone: STORED_ZONE }),
) as v.GenericSchema<unknown, LastingChange>;

export const AbilitySchema: v.GenericSchema<AbilityInput, Ability> = v.strictObject({
  ...ABILITY_FIELDS,
  effects: listOf(EffectSchema, MOST_EFFECTS),
  crits: listOf(v.strictObject({ ...CRIT_FIELDS, effects: listOf(EffectSchema, MOST_INNER_EFFECTS) }), MOST_CRITS),
});

/** What an Active Effect stores of a lasting effect. Its id and its status are the document's own. */
export const StoredLastingSchema: v.GenericSchema<unknown, Omit<LastingEffect, "id" | "status">> = v.object({
  ...lastingFields(),
  source: v.object({
    creature: orNull(v.string()),
    ability: v.optional(v.string(), ""),
    name: v.union([v.string(), v.object({ key: v.string() })]),
    img: v.optional(v.string(), ""),
    counter: v.optional(v.string(), ""),
    use: orNull(v.string()),
  }),
  changes: v.optional(v.array(ChangeSchema), () => []),
});

/** Fills in the defaults, and throws on anything that the vocabulary does not have. */
export const abilityFrom = (given: AbilityInput = {}): Ability => v.parse(AbilitySchema, given);
export const effectFrom = (given: EffectInput): Effect => v.parse(EffectSchema, given);
export const blankEffect = (kind: EffectKind): Effect => v.parse(EffectSchema, { kind });
