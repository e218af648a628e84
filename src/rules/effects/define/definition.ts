import { amountsFor, type EffectContext } from "../../core/uses.ts";
import type { Ability } from "../../model/ability.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Effect, EffectKind, EffectKinds, EffectOf } from "../../model/effects.ts";
import type { LastingChange } from "../../model/lasting.ts";
import { holdsAlways } from "../../queries/passives.ts";
import { isUp } from "../../queries/stats.ts";
import type { Clause, Telling } from "../../text/clauses.ts";
import type { Voice } from "../../text/voice.ts";

export const EFFECT_GROUPS = ["harm", "help", "control", "defence", "table", "adversary"] as const;

/** What an effect can find as its recipient. `defeated` is an adversary that acts as it is defeated. */
export type RecipientKind = "hero" | "foe" | "defeated" | "nobody";

/** Where an effect stands in an ability. */
export interface Placement {
  holder: Voice["holder"];
  ability: Ability;
  /** The list that it is in: the ability's own, a Crit's, or the rules of a condition. */
  list: "ability" | "crit" | "condition";
  /** The effects that come before it. */
  before: readonly Effect[];
  /** Inside another effect: who receives that one. */
  recipients?: readonly RecipientKind[];
  /** It is one of a zone's effects or rules. */
  inZone?: boolean;
}

/** It is never carried out, only held: it is in a passive with no trigger, or in the rules of a condition. */
export const isHeld = ({ ability, list }: Pick<Placement, "ability" | "list">): boolean =>
  list === "condition" || holdsAlways(ability);

export interface RunContext extends EffectContext {
  /** What these effects change while they last, with their amounts worked out. */
  changesIn(effects: readonly Effect[]): LastingChange[];
  /** What an effect would do for the user, in HP, on this recipient. Damage is not counted. */
  worthOn(effect: Effect, recipient: Creature): number;
}

/** What a bot knows as it weighs an effect. */
export interface Appraisal {
  recipient: Creature | undefined;
  /** An amount's average. */
  amount(formula: string): number;
  worthOf(effects: readonly Effect[]): number;
}

type FieldName<Kind extends EffectKind> = keyof EffectKinds[Kind] & string;

interface Runs<Kind extends EffectKind> {
  run(context: RunContext, effect: EffectOf<Kind>): void;
}

/** All that there is to know of one kind of effect. */
export interface EffectDefinition<Kind extends EffectKind> {
  /** Its schema. Each field has a default, and the editor makes a control for each. */
  fields: EffectKinds[Kind];
  editor: {
    group: (typeof EFFECT_GROUPS)[number];
    /** Whether the menu has it there. By default it does wherever the effect works. */
    offered?(placement: Placement): boolean;
    /** It happens to the user or the table, so there is no recipient to choose. */
    noRecipient?: boolean;
    /** The key under `editor.field` for a field whose usual label would mislead. */
    labels?: Record<string, string>;
    /** Fields that mean nothing as the effect stands. The editor and the rules text leave them out. */
    unused?(effect: EffectOf<Kind>, placement: Placement): (FieldName<Kind> | false)[];
  };
  /** Null if that is long, and so is in `effects/work/`, which is not loaded at start. */
  run: Runs<Kind>["run"] | null;
  /** Its rules text. */
  clause(effect: EffectOf<Kind>, telling: Telling): Clause;
  /** What a telegraph says that it does to a target, if its rules text is not about the target. */
  outcome?(effect: EffectOf<Kind>, telling: Telling): Clause | null;
  /** What it does for its user, in HP, for one recipient. Damage is left to the previews. */
  worth(effect: EffectOf<Kind>, appraisal: Appraisal): number;
  /** Whether it does anything there. By default it does wherever effects are carried out. */
  works?(placement: Placement, effect: EffectOf<Kind>): boolean;
  /** Whether it does anything to such a recipient. By default it does to any hero or standing adversary. */
  suits?(effect: EffectOf<Kind>, recipient: RecipientKind): boolean;
  /** For one that lasts: what it changes meanwhile. */
  changes?(effect: EffectOf<Kind>, context: EffectContext): LastingChange[];
  /** It is a roll, which sorts the targets into `landed` and `avoided`. */
  isRoll?: boolean;
  /** Its rules text is a sentence of its own. */
  standsAlone?: boolean;
  /** It changes the GM's things, so a player's own item needs the GM's word. */
  touchesGm?(effect: EffectOf<Kind>): boolean;
}

export const defineEffect = <Kind extends EffectKind>(definition: EffectDefinition<Kind>): EffectDefinition<Kind> =>
  definition;

export const recipientKindOf = (creature: Creature): RecipientKind =>
  creature.kind === "hero" ? "hero" : creature.kind === "adversary" && !isUp(creature) ? "defeated" : "foe";

/** Nothing more happens to a defeated adversary, short of being healed. */
export const ableRecipients = ({ recipients }: EffectContext): Creature[] =>
  recipients.filter((each) => recipientKindOf(each) !== "defeated");

/** Rolls the amount once, if there is anyone to receive it, and gives it to each. */
export function forEachRecipient(
  context: EffectContext,
  amount: string,
  give: (recipient: Creature, amount: number) => void,
): void {
  const recipients = ableRecipients(context);
  const amountFor = amountsFor(context, recipients.length > 0 ? amount : "0");
  for (const recipient of recipients) give(recipient, amountFor(recipient));
}

/** An attack, a reaction roll or an Action Roll comes before this place. */
export const followsRoll = ({ ability, before }: Placement): boolean =>
  ability.roll === "action" ||
  before.some(({ kind }) => kind === "attack" || kind === "reactionRoll" || kind === "call");

export const forFoes = ({ holder }: Placement): boolean => holder === "foe";
export const forHeroes = ({ holder }: Placement): boolean => holder === "hero";
export const suitsFoes = (_effect: unknown, recipient: RecipientKind): boolean => recipient === "foe";
