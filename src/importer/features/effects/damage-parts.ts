/** What the clauses about damage share. */
import { typesIn } from "../../values.ts";
import { add, type EffectInput, lastOf, type Reading } from "../reading.ts";
import { amountOf, DICE, type Groups, SELF, TYPES } from "../words.ts";

export const DAMAGE =
  `(?:(?<amount>${DICE}|Severe|Major) )?(?<direct>direct )?(?:(?<types>${TYPES}) )?damage` +
  `(?: equal to (?<sum>${DICE}) \\+ the target's (?<threshold>Major|Severe) threshold|(?<=(?:\\d|Severe|Major) (?:direct )?(?:${TYPES} )?damage))`;

/** "Severe damage" is as much as the target's Severe threshold. */
export function amountIn({ amount = "", sum, threshold = amount }: Groups): string {
  const named = /^(?:major|severe)$/i.test(threshold) ? `@${threshold.toLowerCase()}` : null;
  return named ? (sum ? `${amountOf(sum)}+${named}` : named) : amountOf(amount);
}
export const INSTEAD = " instead(?: of (?:their|its|the) (?:standard|normal|usual) damage)?";

/** A standard attack's own damage, which a stated amount replaces. */
export const hasUsualDamage = (reading: Reading) =>
  reading.gate === "landed" &&
  reading.roll === "attack" &&
  lastOf(reading, "damage") !== undefined &&
  !lastOf(reading, "damage")?.amount &&
  !lastOf(reading, "damage")?.extra;

/** After an attack that is not called standard, "its damage" is still that of the standard attack. */
export function addUsualDamage(reading: Reading): void {
  if (reading.roll === "attack" && reading.gate === "landed" && reading.owner.attack && !lastOf(reading, "damage"))
    add(reading, { kind: "damage" });
}

export function damage(reading: Reading, groups: Groups): void {
  const dealt = {
    amount: amountIn(groups),
    types: typesIn(groups.types ?? ""),
    direct: groups.direct !== undefined,
  };
  // Unpaid, a standard attack would deal nothing.
  reading.undone ||= hasUsualDamage(reading) && reading.effects.at(-1)?.kind === "pay";
  if (hasUsualDamage(reading))
    reading.effects = reading.effects.filter((effect) => effect !== lastOf(reading, "damage"));
  add(reading, { kind: "damage", ...dealt });
}

/** Changes damage that is on its way, so the feature must happen just before that lands. */
export function changeDamage(
  reading: Reading,
  change: "add" | "replace" | "double" | "direct",
  amount = "0",
  standard = false,
) {
  const { trigger, kind, effects, targets } = reading;
  if (kind === "action" || effects.some((each) => each.kind !== "pay") || targets) return false;
  // "When it deals damage" is in time to change that damage, but "when a target marks HP" is too late.
  const isDealing =
    trigger?.kind === "dealsDamage" &&
    (trigger.severity ?? "minor") === "minor" &&
    /^[^,]*§ deals? damage/.test(reading.masked);
  if (trigger?.kind === "attackHits" || trigger?.kind === "attacks" || isDealing)
    reading.trigger = { kind: "beforeDamage", standard: trigger.standard || standard };
  else if (!trigger && (reading.ask || reading.only.length > 0 || change === "direct"))
    reading.trigger = { kind: "beforeDamage", standard };
  else if (trigger?.kind === "allyAttacks" && trigger.moment === "hits")
    reading.trigger = { kind: "allyDealsDamage", within: trigger.within };
  else if (trigger?.kind !== "beforeDamage" && trigger?.kind !== "allyDealsDamage") return false;
  Object.assign(reading, { cause: "other", targets: { who: "cause", range: "veryFar" } });
  add(reading, { kind: "addDamage", change, amount });
  return true;
}

/** A change to damage on its way cannot change its type. */
export const isUsualType = ({ owner }: Reading, { types = "" }: Groups): boolean =>
  typesIn(types).every((type) => owner.attack?.types.includes(type));

/** The standard damage is dealt whether or not the price is paid, so the price comes first and buys a change to it. */
export function buyFirst(reading: Reading, change: EffectInput): boolean {
  const [dealt, price] = reading.effects.splice(-2);
  if (dealt?.kind !== "damage" || dealt.amount || price?.kind !== "pay" || reading.kind !== "action") return false;
  const held = Object.assign({}, change, { to: "self", until: ["nextAttack", "turnEnds"] });
  reading.effects.push(
    { kind: "maybe", asks: "gm", effects: [{ kind: "pay", stress: price.stress, fear: price.fear }, held] },
    dealt,
  );
  // What follows may be bought with the same price.
  return !/, | and |\. /.test(reading.masked.slice(reading.masked.search(/(?:Stress|Fear) to [^.]*damage/)));
}

/** An attack that does something in place of damage. */
export function noDamage(reading: Reading, { takes }: Groups): boolean {
  if (reading.roll !== "attack" || reading.gate !== "landed" || lastOf(reading, "pay")) return false;
  if (hasUsualDamage(reading)) reading.effects = reading.effects.filter(({ kind }) => kind !== "damage");
  if (takes) reading.subject = "targets";
  return !lastOf(reading, "damage");
}

export const DEALER = `(?:(?:${SELF}|they|it|she|he|(?:have |make )?the attack|attacks made by ${SELF}|(?:${SELF}'s?|their|its) (?<standard>standard )?attacks?) )?`;
