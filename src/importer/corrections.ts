/** A GM's changes to a draft. Each changes only what it names, in the words and in our own Markdown's comments. */
import * as v from "valibot";
import type { Ability } from "../rules/index.ts";
import type { Draft, DraftFeature, Field } from "./types.ts";

const StoredSchema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));
type Stored = v.InferOutput<typeof StoredSchema>;

/** A damaged comment is left as it is, so that its warning stays. */
function changeComment(json: string | undefined, change: (stored: Stored) => Stored): string | undefined {
  const stored = v.safeParse(StoredSchema, json);
  return stored.success ? JSON.stringify(change(stored.output)) : json;
}

const merged = (part: unknown, change: object) => (part && typeof part === "object" ? { ...part, ...change } : part);

/** What a comment may hold of the standard attack, by the field that says the same. */
const ATTACK_PARTS: Partial<Record<Field, string>> = { attack: "name", damage: "types" };

export function correctField(draft: Draft, field: Field, value: string): Draft {
  const part = ATTACK_PARTS[field];
  const exact = changeComment(draft.exact, (stored) =>
    part ? { ...stored, attack: merged(stored.attack, { [part]: undefined }) } : { ...stored, [field]: undefined },
  );
  // A role is chosen from a list, which does not have a horde's size.
  const note = field === "role" ? (/ ?\(.*\)/.exec(draft.fields.role)?.[0] ?? "") : "";
  return { ...draft, fields: { ...draft.fields, [field]: value + note }, exact };
}

export type FeatureCorrection = Partial<Pick<DraftFeature, "name" | "kind" | "terms" | "text">>;

/** Whether its rules come from a comment, and would be read afresh if its words were changed. */
export function hasStoredRules({ exact }: DraftFeature): boolean {
  const stored = v.safeParse(StoredSchema, exact);
  return stored.success && stored.output.ability !== undefined;
}

export function correctFeature(feature: DraftFeature, change: FeatureCorrection): DraftFeature {
  const { name, kind, terms, text } = change;
  const exact = changeComment(feature.exact, (stored) => ({
    ...stored,
    ...(name !== undefined && { name: undefined }),
    ...(kind !== undefined && { ability: merged(stored.ability, { kind }) }),
    ...(terms !== undefined && { terms: undefined }),
    ...(text !== undefined && { text: undefined }),
    ...((text ?? terms) !== undefined && { ability: undefined }),
  }));
  return { ...feature, ...change, exact };
}

/** Its rules as the GM has edited them, which then stand in place of what its words say. */
export function withAbility(feature: DraftFeature, ability: Ability): DraftFeature {
  const stored = v.safeParse(StoredSchema, feature.exact);
  return { ...feature, exact: JSON.stringify({ ...(stored.success && stored.output), ability }) };
}
