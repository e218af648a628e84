import type { Ability } from "../model/ability.ts";
import type { Effect } from "../model/effects.ts";
import { isChangeKind } from "../model/lasting.ts";
import type { TriggerKind } from "../model/triggers.ts";
import { holdsAlways, isAura, triggerOf } from "../queries/passives.ts";
import { isHeld, type Placement, type RecipientKind } from "./define/definition.ts";
import { definitionOf } from "./registry.ts";

const CAUSELESS: TriggerKind[] = [
  "activated",
  "turnStarts",
  "turnEnds",
  "acts",
  "countdownEnds",
  "defeats",
  "phase",
  "appears",
  "cue",
];
const ABOUT_ALLIES: (TriggerKind | undefined)[] = ["allyActivated", "allyAttacks", "allyThreatened"];
const ABOUT_HEROES: (TriggerKind | undefined)[] = ["heroRoll", "heroPays", "heroWillRoll", "diceFall"];

export const hasCause = (ability: Ability): boolean => {
  const trigger = triggerOf(ability);
  return ability.kind === "interrupt" || (trigger !== null && !CAUSELESS.includes(trigger.kind));
};

/** What an effect there can find as its recipient. */
export function recipientsAt({ to }: Pick<Effect, "to">, placement: Placement): readonly RecipientKind[] {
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
  return [holder === "foe" || (who === "cause" && ABOUT_HEROES.includes(trigger)) ? "hero" : "foe"];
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

export const unusedFieldsOf = (effect: Effect, placement: Placement): string[] =>
  definitionOf(effect)
    .editor.unused?.(effect, placement)
    .filter((field) => field !== false) ?? [];

/** Every effect of an ability, those in its Crits and inside other effects too. */
export function allEffectsOf({ effects, crits }: Pick<Ability, "effects" | "crits">): Effect[] {
  const inside = (effect: Effect): Effect[] => {
    if ("ability" in effect) return allEffectsOf(effect.ability);
    const inner = [...("rules" in effect ? effect.rules : []), ...("effects" in effect ? effect.effects : [])];
    return allEffectsOf({ effects: inner, crits: [] });
  };
  return [...effects, ...crits.flatMap((crit) => crit.effects)].flatMap((effect) => [effect, ...inside(effect)]);
}
