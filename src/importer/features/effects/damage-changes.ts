/** Clauses that add to damage, double it or put other damage in its place. */
import { clause } from "../clause.ts";
import { add, amend, type EffectInput, lastOf, leave, rule, type Rule } from "../reading.ts";
import { ridersIn } from "../predicates/tests.ts";
import { amountOf, DICE, ITS, NUMBER, numberOf, SELF, TYPES } from "../words.ts";
import { granted } from "../held.ts";
import type { AbilityInput } from "../../../rules/index.ts";
import {
  addUsualDamage,
  amountIn,
  buyFirst,
  changeDamage,
  DAMAGE,
  damage,
  DEALER,
  hasUsualDamage,
  INSTEAD,
  isUsualType,
} from "./damage-parts.ts";

export const DAMAGE_CHANGES: Rule[] = [
  clause(
    `(?:(?:${SELF} )?gains? an? (?:\\+(?<bonus>${DICE}) bonus to (?:the |${ITS} )?damage(?: roll)?|bonus to (?:the )?damage(?: roll)? equal to (?<number>${NUMBER}))|add (?:an? )?\\+?(?<added>${DICE}) to the damage(?: roll)?|(?:${DEALER}deals?|(?<takes>they|the target) takes?) an (?:extra|additional) (?<amount>${DICE})(?: (?<types>${TYPES}))? damage)`,
    (reading, { bonus, added, amount, types, takes }, { number }) => {
      if (takes) reading.subject = "targets";
      const usual = reading.owner.attack?.damage;
      if (!isUsualType(reading, { types }) || reading.branch.length > 0) return false;
      const extra = number ? numberOf(number.masked) : amountOf(bonus ?? added ?? amount);
      addUsualDamage(reading);
      if (!usual || !hasUsualDamage(reading)) return false;
      if (!lastOf(reading, "pay")) return amend(reading, "damage", { extra });
      return buyFirst(reading, { kind: "modify", stat: "damage", amount: extra });
    },
  ),
  clause(`${DEALER}deals? ${DAMAGE}${INSTEAD}`, (reading, groups) => {
    if (reading.roll === "attack" && reading.effects.at(-1)?.kind === "pay") {
      const replace: EffectInput = { kind: "addDamage", change: "replace", amount: amountIn(groups) };
      const ability: AbilityInput = {
        kind: "passive",
        trigger: { kind: "beforeDamage" },
        targets: { who: "cause", range: "veryFar" },
        effects: [replace],
      };
      return isUsualType(reading, groups) && !groups.direct && buyFirst(reading, granted(reading.name, ability));
    }
    if (reading.roll === "attack" && reading.branch.length === 0 && !lastOf(reading, "pay")) addUsualDamage(reading);
    if (hasUsualDamage(reading)) return damage(reading, groups);
    if (!isUsualType(reading, groups) || !changeDamage(reading, "replace", amountIn(groups), true)) return false;
    if (groups.direct) add(reading, { kind: "addDamage", change: "direct" });
  }),
  clause(`${DEALER}deals? (?<change>direct|double) (?:(?<types>${TYPES}) )?damage`, (reading, groups) => {
    const { change = "", standard, types } = groups;
    const isDirect = /direct/i.test(change);
    if (types && (!reading.roll || !isUsualType(reading, groups))) return false;
    if (reading.roll) return isDirect && hasUsualDamage(reading) && amend(reading, "damage", { direct: true });
    return changeDamage(reading, isDirect ? "direct" : "double", "0", standard !== undefined);
  }),
  rule(
    `${SELF} deals? (?<change>double|direct) damage (?<whom>(?:to|against) .*)$`,
    (reading, { change = "" }, { whom }) => {
      const tests = whom && ridersIn(whom);
      if (tests) reading.only = [...reading.only, ...tests];
      else leave(reading, `… ${whom?.text}.`);
      reading.ask ||= !tests;
      return changeDamage(reading, /direct/i.test(change) ? "direct" : "double");
    },
  ),
  rule(
    `(?:attacks made by ${SELF}|${SELF}'s? attacks) (?<whom>against .*) deal (?:direct|(?<double>double)) damage$`,
    (reading, { double }, { whom }) => {
      const tests = whom && ridersIn(whom);
      reading.only = [...reading.only, ...(tests ?? [])];
      return !!tests && changeDamage(reading, double ? "double" : "direct");
    },
  ),
  clause(`(?:all )?damage (?:dealt by ${SELF}|${SELF} deals?) is direct(?: damage)?`, (reading) =>
    changeDamage(reading, "direct"),
  ),
  clause(`all damage ${SELF} deals? (?:to that \\w+ )?is doubled`, (reading) => changeDamage(reading, "double")),
  clause(
    `(?:(?:you )?(?:gain|add) a \\+(?<bonus>${DICE}) bonus to|add (?:an? )?\\+?(?<amount>${DICE}) to|increase(?= the damage (?:dealt )?by)) (?:the|${ITS}) damage(?: roll|(?: dealt)? by (?<by>${DICE})| dealt)?`,
    (reading, { bonus, amount, by }) =>
      reading.trigger !== null && changeDamage(reading, "add", amountOf(bonus ?? amount ?? by)),
  ),
  clause(
    `${DEALER}deal(?:s|ing)? an (?:extra|additional) (?<amount>${DICE})(?: (?<types>${TYPES}))? damage(?: to (?:them|the target))?`,
    (reading, groups) => isUsualType(reading, groups) && changeDamage(reading, "add", amountOf(groups.amount)),
  ),
  clause(`gain a bonus to the damage roll equal to (?<number>${NUMBER})`, (reading, _, { number }) => {
    return reading.trigger !== null && changeDamage(reading, "add", numberOf(number?.masked));
  }),
  clause(`add ${ITS} standard attack damage to the damage roll`, (reading) => {
    const { attack } = reading.owner;
    return !!attack && reading.trigger !== null && changeDamage(reading, "add", attack.damage);
  }),
  clause(`add (?:an? )?\\+?(?<amount>${DICE}) damage to a successful attack`, (reading, { amount }) => {
    return reading.subject === "self" && changeDamage(reading, "add", amountOf(amount));
  }),
  clause(`${ITS} (?<standard>standard )?attacks? ignores? (?:armor|Armor Slots)`, (reading, { standard }) =>
    changeDamage(reading, "direct", "0", !!standard),
  ),
  clause("double (?:the|that) damage(?: dealt| roll)?", (reading) => {
    if (!reading.roll) return changeDamage(reading, "double");
    addUsualDamage(reading);
    if (!hasUsualDamage(reading) || lastOf(reading, "pay") || reading.branch.length > 0) return false;
    reading.effects = reading.effects.filter((effect) => effect !== lastOf(reading, "damage"));
    add(reading, { kind: "damage", doubled: true });
  }),
  rule(
    `${ITS} (?<standard>standard )?attacks? deals? (?<change>double|direct) damage (?<whom>(?:to|against) .*)$`,
    (reading, groups, { whom }) => {
      const tests = whom && ridersIn(whom);
      reading.only = [...reading.only, ...(tests ?? [])];
      return (
        !!tests &&
        changeDamage(reading, /direct/i.test(groups.change ?? "") ? "direct" : "double", "0", !!groups.standard)
      );
    },
  ),
];
