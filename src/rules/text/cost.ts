import type { Ability } from "../model/ability.ts";
import { TUNING } from "../model/tuning.ts";
import { counted, currencyOf, listed, say, type Voice, word } from "./voice.ts";

const GAUGES = ["stamina", "momentum", "hope", "fear", "tension", "counter", "stress", "hp"] as const;

export interface CostPart {
  gauge: (typeof GAUGES)[number];
  amount: number;
  /** "2 Fear" */
  text: string;
}

export const tokensText = (voice: Voice, amount: string | number, counter: string): string =>
  counter ? counted(voice, "namedToken", amount, { counter }) : counted(voice, "token", amount);

/** P1, P4: a hero's Engage Action costs at least 1. */
function staminaOf({ kind, power, complex, outsideFight }: Ability, voice: Voice): number {
  if (voice.holder !== "hero" || kind === "passive" || outsideFight) return 0;
  return (kind === "action" ? Math.max(1, power) : power) * (complex ? 2 : 1);
}

/** The printed price. What a hero would pay at this moment comes from the engine. */
export function costsOf(ability: Ability, voice: Voice): CostPart[] {
  const { cost } = ability;
  const isHero = voice.holder === "hero";
  const usual = ability.kind === "interrupt" ? (voice.settings?.interruptMomentum ?? TUNING.interruptMomentum) : 0;
  const amounts = {
    ...cost,
    stamina: staminaOf(ability, voice),
    momentum: isHero ? (cost.momentum ?? usual) : 0,
    hope: isHero ? cost.hope : 0,
    counter: cost.tokens,
    fear: 0,
    tension: 0,
  };
  for (const currency of isHero ? [] : (["fear", "tension"] as const))
    amounts[currencyOf(voice, currency)] += cost[currency];
  return GAUGES.filter((gauge) => amounts[gauge] > 0).map((gauge) => {
    const amount = amounts[gauge];
    const text =
      gauge === "counter"
        ? tokensText(voice, amount, ability.counter)
        : say(voice, "amountOf", { amount, name: word(voice, "gauge", gauge) });
    return { gauge, amount, text };
  });
}

/** "spend 1 Fear and mark 1 Stress", or nothing if it is free. */
export function costText(ability: Ability, voice: Voice): string {
  const parts = costsOf(ability, voice);
  const marks = ({ gauge }: CostPart): boolean => gauge === "stress" || gauge === "hp";
  const verbs = { spend: parts.filter((part) => !marks(part)), mark: parts.filter(marks) };
  const phrases = Object.entries(verbs)
    .filter(([, paid]) => paid.length > 0)
    .map(([verb, paid]) =>
      say(voice, `cost.${verb}`, {
        what: listed(
          voice,
          paid.map(({ text }) => text),
        ),
      }),
    );
  return listed(voice, phrases);
}
