/** What the editor offers in each place. */
import * as v from "valibot";
import { type Ability, abilityWith, TARGET_SIDES, type Targets } from "../model/ability.ts";
import { COMMON_FIELDS, type Effect, type EffectKind, type Gate, GATES } from "../model/effects.ts";
import { type TriggerKind, TriggerSchema } from "../model/triggers.ts";
import { followsRoll, type Placement } from "./define/definition.ts";
import { EFFECT_KINDS, EFFECTS } from "./registry.ts";
import { blankEffect } from "./schemas.ts";
import { hasCause, recipientsAt, worksAt } from "./placement.ts";

const OF_FOES: TriggerKind[] = [
  "activated",
  "phase",
  "appears",
  "allyActivated",
  "heroTurn",
  "approached",
  "heroTries",
  "cue",
  "beforeAttack",
  "allyAttacks",
  "allyThreatened",
  "allyAttacked",
  "afflicted",
];

/** Whom an ability can be aimed at. An Interrupt reaches no enemy but the one that it answers. */
export const sidesOfferedFor = (ability: Ability): Targets["who"][] =>
  TARGET_SIDES.filter((side) =>
    side === "cause" ? hasCause(ability) : ability.kind !== "interrupt" || side === "self" || side === "allies",
  );

const OF_HEROES: TriggerKind[] = ["defends", "evades", "enemyTelegraphs", "defeats"];

/** A hero is never activated, and has no phases. */
export const triggersOfferedTo = (holder: Placement["holder"]): TriggerKind[] =>
  TriggerSchema.options
    .map(({ entries }) => entries.kind.literal)
    .filter((kind) => !(holder === "foe" ? OF_HEROES : OF_FOES).includes(kind));

/** The words that a field can be set to, or none if it is no choice of one word. */
function optionsOf(field: v.GenericSchema): string[] {
  const inner: unknown = "wrapped" in field ? field.wrapped : field;
  return v.is(v.object({ type: v.literal("picklist"), options: v.array(v.string()) }), inner) ? inner.options : [];
}

/** A new effect of this kind that works there: the default one, or else the first with one choice made otherwise. */
export function newEffectAt(kind: EffectKind, placement: Placement): Effect | undefined {
  const blank = blankEffect(kind);
  const { fields, editor } = EFFECTS[kind];
  if (editor.offered?.(placement) === false) return undefined;
  const choices = Object.entries<v.GenericSchema>({ ...fields, to: COMMON_FIELDS.to });
  const others = choices.flatMap(([key, field]) => optionsOf(field).map((option) => ({ ...blank, [key]: option })));
  return [blank, ...others].find((effect) => worksAt(effect, placement));
}

/** The kinds that the editor offers there. */
export const kindsOfferedAt = (placement: Placement): EffectKind[] =>
  EFFECT_KINDS.filter((kind) => newEffectAt(kind, placement));

/** Anyone may come into a zone. Its rules hold as a passive's do, with nobody to carry them out. */
function placementInZone({ ability: { x, counter } }: Placement, list: Placement["list"]): Placement {
  const ability = abilityWith({
    kind: list === "condition" ? "passive" : "action",
    targets: { who: "self" },
    x,
    counter,
  });
  return { holder: "hero", ability, list: "ability", before: [], recipients: ["hero", "foe"], inZone: true };
}

/** Where the effects inside an effect stand: they all happen to its recipient. */
export function placementInside(effect: Effect, outer: Placement, list: Placement["list"]): Placement {
  if (effect.kind === "zone") return placementInZone(outer, list);
  // A follow-up is its user's own doing.
  if (effect.kind === "followUp") return { ...outer, list, before: [] };
  const recipients = recipientsAt(effect, outer);
  const ability = abilityWith({ targets: { who: "self" }, x: outer.ability.x, counter: outer.ability.counter });
  return { holder: recipients.includes("hero") ? "hero" : "foe", ability, list, before: [], recipients };
}

/** The gates that can let anyone through there. */
export function gatesAt(placement: Placement): Gate[] {
  const damaged = placement.before.some(({ kind }) => kind === "damage");
  return GATES.filter(
    (gate) => gate === "landed" || (gate === "avoided" || gate === "always" ? followsRoll(placement) : damaged),
  );
}
