import * as v from "valibot";
import { type Ability, abilityWith, TARGET_SIDES, type Targets } from "../model/ability.ts";
import { COMMON_FIELDS, type Effect, type EffectKind, type Gate, GATES } from "../model/effects.ts";
import { isChangeKind } from "../model/lasting.ts";
import { type TriggerKind, TriggerSchema } from "../model/triggers.ts";
import { holdsAlways, isAura, triggerOf } from "../queries/passives.ts";
import { followsRoll, isHeld, type Placement, type RecipientKind } from "./define/definition.ts";
import { definitionOf, EFFECT_KINDS, EFFECTS } from "./registry.ts";
import { blankEffect } from "./schemas.ts";

const CAUSELESS: TriggerKind[] = [
  "activated",
  "turnStarts",
  "turnEnds",
  "countdownEnds",
  "defeats",
  "phase",
  "appears",
  "cue",
];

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
];
const ABOUT_ALLIES: (TriggerKind | undefined)[] = ["allyActivated", "allyAttacks", "allyThreatened"];

const hasCause = (ability: Ability): boolean => {
  const trigger = triggerOf(ability);
  return ability.kind === "interrupt" || (trigger !== null && !CAUSELESS.includes(trigger.kind));
};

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

/** What an effect there can find as its recipient. */
function recipientsAt({ to }: Pick<Effect, "to">, placement: Placement): readonly RecipientKind[] {
  const { holder, ability, before, recipients } = placement;
  if (recipients) return recipients;
  const { who } = ability.targets;
  const trigger = triggerOf(ability)?.kind;
  if (holdsAlways(ability) ? !isAura(ability) : to === "self" || who === "self") {
    const isRevived = before.some((effect) => effect.kind === "clear" && effect.track === "hp");
    return [holder === "foe" && trigger === "defeated" && !isRevived ? "defeated" : holder];
  }
  if (who === "allies" || (who === "cause" && ABOUT_ALLIES.includes(trigger))) return [holder];
  if (who === "everyone") return ["hero", "foe"];
  if (who === "cause" && !hasCause(ability)) return ["nobody"];
  return [holder === "foe" || (who === "cause" && (trigger === "heroRoll" || trigger === "heroPays")) ? "hero" : "foe"];
}

/** Whether an effect does anything where it stands. One that does not is left out of the rules text. */
export function worksAt(effect: Effect, placement: Placement): boolean {
  const { works, suits, editor } = definitionOf(effect);
  if (placement.inZone && effect.kind === "zone") return false;
  // The queries read a passive with no help from its kind's file, so it must be a change itself.
  const isPassive = placement.list === "ability" && holdsAlways(placement.ability);
  if (!(isPassive ? isChangeKind(effect.kind) : (works?.(placement, effect) ?? !isHeld(placement)))) return false;
  return recipientsAt(editor.noRecipient ? { to: "targets" } : effect, placement).some(
    (recipient) => suits?.(effect, recipient) ?? (editor.noRecipient || recipient === "hero" || recipient === "foe"),
  );
}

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
  const recipients = recipientsAt(effect, outer);
  const ability = abilityWith({ targets: { who: "self" }, x: outer.ability.x, counter: outer.ability.counter });
  return { holder: recipients.includes("hero") ? "hero" : "foe", ability, list, before: [], recipients };
}

export const unusedFieldsOf = (effect: Effect, placement: Placement): string[] =>
  definitionOf(effect)
    .editor.unused?.(effect, placement)
    .filter((field) => field !== false) ?? [];

/** The gates that can let anyone through there. */
export function gatesAt(placement: Placement): Gate[] {
  const damaged = placement.before.some(({ kind }) => kind === "damage");
  return GATES.filter(
    (gate) => gate === "landed" || (gate === "avoided" || gate === "always" ? followsRoll(placement) : damaged),
  );
}

/** Every effect of an ability, those in its Crits and inside other effects too. */
export function allEffectsOf({ effects, crits }: Pick<Ability, "effects" | "crits">): Effect[] {
  const inside = (effect: Effect): Effect[] => {
    if ("ability" in effect) return allEffectsOf(effect.ability);
    const inner = [...("rules" in effect ? effect.rules : []), ...("effects" in effect ? effect.effects : [])];
    return allEffectsOf({ effects: inner, crits: [] });
  };
  return [...effects, ...crits.flatMap((crit) => crit.effects)].flatMap((effect) => [effect, ...inside(effect)]);
}
