import { CONDITIONS, isKnownStatus, type Term } from "../../rules/index.ts";
import { labelText, t } from "../host/index.ts";
import type { Option } from "../controls/field.ts";

export type { Option };
export { conditionName } from "../host/index.ts";

/** The groups of lang/en/words.json. */
export type WordGroup =
  | "trait"
  | "range"
  | "damageType"
  | "style"
  | "severity"
  | "actionType"
  | "outcome"
  | "gauge"
  | "weight"
  | "condition"
  | "stat"
  | "role"
  | "look"
  | "itemKind"
  | "abilityKind"
  | "order"
  | "currency"
  | "standingAnswer"
  | "armorAnswer"
  | "term";

export const wordName = (group: WordGroup, id: string): string => t(`word.${group}.${id}.name`);

export const wordTip = (group: WordGroup, id: string): { title: string; text: string } => ({
  title: wordName(group, id),
  text: t(`word.${group}.${id}.hint`),
});

export const wordOptions = <Id extends string>(group: WordGroup, ids: readonly Id[]): Option<Id>[] =>
  ids.map((id) => ({ value: id, label: wordName(group, id), tip: wordTip(group, id) }));

export const conditionTip = (name: string): { title: string; text: string } =>
  isKnownStatus(name) ? wordTip("condition", name) : { title: name, text: t("kit.ownCondition") };

/** Turns a typed "Restrained" into the condition that the rules know. */
export const conditionFrom = (typed: string): string =>
  CONDITIONS.find((id) => wordName("condition", id).toLowerCase() === typed.toLowerCase()) ?? typed;

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** "Claw 1d6+2, Minions nearby +2, Weakening Blow −1": where each part of a sum came from. */
export const termsList = (terms: readonly Term[]): string =>
  terms
    .map(({ name, step, amount }, index) => {
      const shown = (index > 0 && step === "add" && !amount.startsWith("-") ? "+" : "") + amount.replaceAll("-", "−");
      return t(`kit.term.${step}`, { name: labelText(name), amount: shown });
    })
    .join(t("text.list.comma"));
