import { dequal } from "dequal";
import * as v from "valibot";
import { type Ability, ABILITY_FIELDS, AbilitySchema, type Targets } from "../../../rules/index.ts";

/**
 * Some choices in the editor leave no room for other values: an action has no trigger. Those values are set aside, and
 * come back when the choice is changed again. They are stored beside the ability, where the rules never read them.
 */
export const SetAsideSchema = v.fallback(
  v.array(v.object({ choice: v.string(), field: v.string(), was: v.unknown(), became: v.unknown() })),
  () => [],
);
export type SetAside = v.InferOutput<typeof SetAsideSchema>;

export interface AbilityDraft {
  ability: Ability | null;
  setAside: SetAside;
}

/** Clears what the ability's kind cannot have. */
function fitToKind(ability: Ability): Ability {
  const { kind, targets } = ability;
  const isInterrupt = kind === "interrupt";
  const canTrigger = kind === "reaction" || kind === "passive";
  const isPaidInStamina = kind === "action" || kind === "reaction";
  const answers: Ability["answers"] = ability.answers.length > 0 ? ability.answers : ["attack"];
  return {
    ...ability,
    trigger: canTrigger ? ability.trigger : null,
    ask: canTrigger && ability.ask,
    answers: isInterrupt ? answers : [],
    targets: isInterrupt && targets.who !== "cause" ? fitToSide({ ...targets, who: "cause" }) : targets,
    power: isPaidInStamina ? ability.power : 0,
    complex: kind === "action" && ability.complex,
    roll: kind === "action" ? ability.roll : "none",
    outsideFight: isPaidInStamina && ability.outsideFight,
    usesAction: kind === "setup" && ability.usesAction,
    great: kind === "action" ? ability.great : 0,
  };
}

/** Whoever caused a trigger is usually meant at any distance. */
const fitToSide = (targets: Targets): Targets => (targets.who === "cause" ? { ...targets, range: "veryFar" } : targets);

/** Puts back what `choice` set aside before, unless it has been edited since, and sets aside what `fit` changes now. */
function refit<Value extends Record<string, unknown>>(
  choice: string,
  value: Value,
  setAside: SetAside,
  fit: (value: Value) => Value,
): [Value, SetAside] {
  const returning = setAside.filter((entry) => entry.choice === choice && dequal(value[entry.field], entry.became));
  const whole: Value = { ...value, ...Object.fromEntries(returning.map(({ field, was }) => [field, was])) };
  const fitted = fit(whole);
  const leaving = Object.keys(whole)
    .filter((field) => !dequal(whole[field], fitted[field]))
    .map((field) => ({ choice, field, was: whole[field], became: fitted[field] }));
  return [fitted, [...setAside.filter((entry) => entry.choice !== choice), ...leaving]];
}

/** Each kind of trigger keeps its own settings. */
function swapTrigger(before: Ability, edited: Ability, setAside: SetAside): [Ability, SetAside] {
  const [old, chosen] = [before.trigger, edited.trigger];
  const kept = setAside.find(({ choice, field }) => choice === "trigger" && field === chosen?.kind);
  const trigger = kept ? v.parse(v.fallback(ABILITY_FIELDS.trigger, chosen), kept.was) : chosen;
  const leaving = old ? [{ choice: "trigger", field: old.kind, was: old, became: null }] : [];
  return [{ ...edited, trigger }, [...setAside.filter((entry) => entry !== kept), ...leaving]];
}

function settleChoices(before: Ability, edited: Ability, setAside: SetAside): [Ability, SetAside] {
  if (edited.kind !== before.kind) return refit("kind", edited, setAside, fitToKind);
  if (edited.trigger?.kind !== before.trigger?.kind) return swapTrigger(before, edited, setAside);
  if (edited.targets.who === before.targets.who) return [edited, setAside];
  const [targets, rest] = refit("side", edited.targets, setAside, fitToSide);
  return [{ ...edited, targets }, rest];
}

/** The draft after one edit. The editor changes only the field that was touched, and this does what follows from it. */
export function applyEdit({ ability: before, setAside }: AbilityDraft, edited: Ability | null): AbilityDraft {
  if (!before || !edited) return { ability: edited, setAside };
  const [ability, rest] = settleChoices(before, edited, setAside);
  if (v.is(AbilitySchema, ability)) return { ability, setAside: rest };
  // What was set aside under an older vocabulary cannot come back.
  return { ability: settleChoices(before, edited, [])[0], setAside: [] };
}
