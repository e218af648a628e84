/** Prices: those that the GM may leave, those that buy a condition off, and those that waste armor. */
import { granted } from "../held.ts";
import { type EffectInput, lastOf, type Reading } from "../reading.ts";

/** What follows a price that the GM may leave goes inside a question (V2). */
export function askForPrices(reading: Reading): void {
  const at = reading.effects.findLastIndex(({ optional }) => optional);
  const price = reading.effects[at];
  if (!price) return;
  const rest = reading.effects.slice(at + 1);
  const end = [...rest, null].findIndex(
    (each) => !each || each.on !== price.on || each.only?.length !== price.only?.length,
  );
  const [bought, after] = [rest.slice(0, end), rest.slice(end)];
  // Nothing outside the question can go by a roll or a wound inside it.
  const isRolled = bought.some(({ kind }) => kind === "attack" || kind === "reactionRoll");
  const isApart = after.length === 0 || (!isRolled && after.every(({ on }) => on === "avoided"));
  const before = reading.effects.slice(0, at);
  if (bought.length === 0 || !isApart || (isRolled && price.on !== "landed")) {
    Object.assign(reading, { effects: before, undone: true });
  } else {
    const isFree = price.kind === "pay" && !price.stress && !price.fear;
    const effects = (isFree ? bought : [price, ...bought]).map((each) => ({
      ...each,
      on: "landed" as const,
      only: [],
      optional: undefined,
    }));
    const { on, only } = price;
    reading.effects = [...before, { kind: "maybe", asks: "gm", on, only, effects, said: bought[0]?.said }, ...after];
  }
  askForPrices(reading);
}

/** A condition that its bearer can buy off grants the ability to do so. */
function withPrice(effect: EffectInput): EffectInput {
  if (effect.kind !== "condition" || !effect.price) return effect;
  const { price: cost, ...condition } = effect;
  const effects: EffectInput[] = [{ kind: "condition", name: effect.name, remove: true }];
  // One who cannot act still has a Setup Action (T11).
  const isStopped = effect.rules?.some((rule) => rule.kind === "forbid" && rule.action === "act");
  const release = granted("", { kind: isStopped ? "setup" : "action", cost, targets: { who: "self" }, effects });
  return { ...condition, rules: [...(effect.rules ?? []), release] };
}

const isEffect = (value: unknown): value is EffectInput =>
  typeof value === "object" && value !== null && "price" in value && "kind" in value;

/** The ability without the notes. A price on anything but a condition stays, so that the schema refuses it. */
export const withoutNotes = (given: object): unknown =>
  JSON.parse(
    JSON.stringify(given, (key, value: unknown) =>
      key === "said" || key === "open" || (key === "optional" && !value)
        ? undefined
        : isEffect(value)
          ? withPrice(value)
          : value,
    ),
  );

/** An Armor Slot is wasted before its owner can spend their last one on the damage (F7). */
export function wasteArmorFirst(reading: Reading): void {
  const damage = lastOf(reading, "damage");
  const at = damage ? reading.effects.indexOf(damage) : Infinity;
  const wastes = (effect: EffectInput): boolean =>
    (effect.kind === "mark" && effect.track === "armor") ||
    !!effect.only?.some((test) => test.kind === "holds" && test.supply === "armor");
  const moved = reading.effects.slice(at).filter((effect) => wastes(effect) && effect.on === damage?.on);
  // It cannot be put before the price that buys it, or the roll that decides it.
  const between = reading.effects.slice(
    at,
    reading.effects.findLastIndex((effect) => moved.includes(effect)),
  );
  if (between.some(({ kind }) => kind === "pay" || kind === "attack" || kind === "reactionRoll")) return;
  if (!moved.some(({ kind }) => kind === "mark") || moved.some(({ kind }) => kind === "damage")) return;
  reading.effects = reading.effects.filter((effect) => !moved.includes(effect)).toSpliced(at, 0, ...moved);
}

/** Slots that a price wastes also go first, and the damage comes whether or not that is paid (F7). */
export function buyWasteFirst(reading: Reading): void {
  const at = reading.effects.findIndex(({ kind }) => kind === "damage");
  const [damage, price, waste, ...rest] = at < 0 ? [] : reading.effects.slice(at);
  if (!damage || price?.kind !== "pay" || waste?.kind !== "mark" || waste.track !== "armor" || waste.orHp) return;
  const bought = [price, waste, ...rest];
  if ([damage, ...bought].some(({ on = "landed", only }) => on !== "landed" || only?.length)) return;
  if (rest.some(({ kind }) => ["damage", "pay", "attack", "reactionRoll", "forcedMove"].includes(kind))) return;
  const effects = bought.map((each) => ({ ...each, optional: undefined }));
  reading.effects = [...reading.effects.slice(0, at), { kind: "maybe", asks: "gm", effects, said: waste.said }, damage];
}

/** A part of a larger creature has no Stress of its own, so the GM marks that wherever it is kept. */
export function leaveStressToGm(reading: Reading): void {
  const isPriced = reading.cost.stress > 0 || reading.effects.some((each) => each.kind === "pay" && each.stress);
  if (reading.owner.stress !== 0 || !isPriced) return;
  Object.assign(reading, { cost: { ...reading.cost, stress: 0 }, ask: true, undone: true });
}
