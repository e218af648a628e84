/** Whole sentences that only adjust what came before, or that limit the feature's use. */
import type { Outcome } from "../../../rules/index.ts";
import { innerEffectsOf } from "../clauses.ts";
import { granted } from "../held.ts";
import {
  add,
  amend,
  applyFirst,
  blankReading,
  type EffectInput,
  lastOf,
  leave,
  type Reading,
  rule,
  type Rule,
  type Sentence,
} from "../reading.ts";
import { LIMIT, limitOf } from "../terms.ts";
import { isOfOther, negated, testsIn } from "../predicates/tests.ts";
import { TRIGGERS } from "../triggers/triggers.ts";
import { HP, SELF, trackOf } from "../words.ts";

const sentence = (source: string, read: Rule["read"]) => rule(`${source}$`, read);

/** What happens to those who have none to lose comes first, since afterwards nobody could tell who had any. */
function beforeLoss(reading: Reading, supply: "hope" | "armor", effects: EffectInput[] | null, not = true): boolean {
  const at = reading.effects.findLastIndex((effect) =>
    supply === "hope"
      ? effect.kind === "lose" && effect.pool === "hope"
      : effect.kind === "mark" && effect.track === "armor",
  );
  const loss = reading.effects[at];
  if (!loss || !effects || !("amount" in loss) || loss.amount !== "1") return false;
  const only = [...(loss.only ?? []), { kind: "holds" as const, of: "other" as const, supply, not }];
  // The GM's gain is for each of them who has none.
  const each = (effect: EffectInput): EffectInput =>
    effect.kind === "gain" && effect.pool === "fear"
      ? { ...effect, each: true, heroesOnly: supply === "hope" }
      : effect;
  reading.effects.splice(at, 0, ...effects.map((effect) => ({ ...each(effect), on: loss.on, only })));
  return true;
}

function waitingFor(
  { name, counter }: Reading,
  { trigger, only }: Pick<Reading, "trigger" | "only">,
  effect: EffectInput,
): EffectInput {
  const ability = granted(name, {
    kind: "passive",
    trigger,
    only,
    counter,
    targets: { who: "self" },
    effects: [effect],
  });
  return { ...ability, to: "self", on: "always" };
}

/** An ability that waits for these words as its trigger, or null unless they are one. */
function answering(reading: Reading, words: Sentence | undefined, effect: EffectInput): EffectInput | null {
  const inner = blankReading({ ...reading, kind: "passive" });
  return words && applyFirst(TRIGGERS, inner, words, 0) === words.masked.length
    ? waitingFor(reading, inner, effect)
    : null;
}

function ticksWhen(reading: Reading, words: Sentence | undefined): boolean {
  const started = lastOf(reading, "countdown");
  const ticker = answering(reading, words, { kind: "tick" });
  if (!started || ticker?.kind !== "grant" || reading.effects.at(-1) !== started) return false;
  const { trigger, only } = ticker.ability ?? {};
  if (trigger?.kind === "heroRoll" && !trigger.within && !trigger.against && !only?.length) {
    const counts = (outcome: Outcome) => Number(!trigger.outcomes?.length || trigger.outcomes.includes(outcome));
    const ticks = {
      critical: counts("critical"),
      successHope: counts("successHope"),
      successFear: counts("successFear"),
      failureHope: counts("failureHope"),
      failureFear: counts("failureFear"),
    };
    const kind = started.countdown?.kind === "progress" ? "progress" : "consequence";
    return amend(reading, "countdown", { countdown: { ...started.countdown, kind, ticks } });
  }
  amend(reading, "countdown", { countdown: { ...started.countdown, kind: "manual" } });
  reading.effects.splice(-1, 0, ticker);
  // Nothing can be granted to one who is defeated.
  return reading.trigger?.kind !== "defeated";
}

/** A feature that cannot be used again for a time holds a token meanwhile. */
function spend(reading: Reading): boolean {
  if (reading.effects.length === 0 || reading.counter || lastOf(reading, "pay")) return false;
  Object.assign(reading, { counter: reading.name, only: [...reading.only, { kind: "tokens", not: true }] });
  reading.effects.push({ kind: "tokens", to: "self", on: "always" });
  return true;
}

const THIS = "(?:this(?: (?:feature|action|reaction|ability|move))?|it)";
const AGAIN = `(?:${THIS} can(?:'t|not) be used|${SELF} can(?:'t|not) use ${THIS}) again until`;
const WHO = "(?:they|(?:the|a) (?:target|PC))";
const CANNOT = "(?:can(?:'t|not)|(?:is|are) (?:not able|unable) to)";

export const PASSAGES: Rule[] = [
  sentence(
    `(?:limit(?:ed to)?:? |uses:? |usable |${THIS} (?:can (?:only )?be (?:used|done)|(?:only )?works|is usable) |(?:${SELF}|you) can (?:only )?(?:use|do) ${THIS} )?${LIMIT}(?: only)?`,
    (reading, groups, { period }) => {
      const { uses, exact } = limitOf(groups);
      if (reading.standing || reading.parts.length > 0) return false;
      reading.cost.usesPerScene = uses;
      if (!exact) leave(reading, `… ${uses} per ${period?.text}.`);
    },
  ),
  sentence(`(?:${THIS} can|${SELF} can) only (?:happen|occur|trigger|do this) once(?: per scene)?`, (reading) => {
    reading.cost.usesPerScene = 1;
    return !reading.standing && reading.parts.length === 0;
  }),
  sentence(
    `(?:${SELF} (?:can only|(?<not>can(?:'t|not))) use ${THIS}|${THIS} (?:can only|(?<never>can(?:'t|not))) be used) (?:while|when|if) (?<state>.+)`,
    (reading, { not, never }, { state }) => {
      const stated = state ? testsIn(state) : null;
      const tests = (not ?? never) ? negated(stated) : stated;
      if (!tests || tests.some(isOfOther) || reading.standing || reading.parts.length > 0) return false;
      reading.only = [...reading.only, ...tests];
    },
  ),
  sentence(`${AGAIN} ${SELF} refreshes it(?: with [^,.]{1,60})?`, spend),
  sentence(`${AGAIN} (?<until>.+)`, (reading, _, { until }) => {
    const words = until && {
      ...until,
      masked: until.masked.replace(/^(?:they|it)\b/, (word) => "§".repeat(word.length)),
    };
    const clearing = spend(reading) && answering(reading, words, { kind: "tokens", change: "clear" });
    return !!clearing && void reading.effects.push(clearing);
  }),
  sentence("(?:it|th(?:e|is) countdown) ticks down (?:on|with) (?:every|each) action roll", (reading) => {
    return lastOf(reading, "countdown")?.countdown?.kind === "standard";
  }),
  sentence(
    "(?:it|th(?:e|is) countdown) ticks down(?: by (?:1|one))? (?:when(?:ever)?|each time|every time) (?<trigger>.+)",
    (reading, _, { trigger }) => ticksWhen(reading, trigger),
  ),

  sentence(
    `when (?:${SELF}|they|it) marks? ${HP}, tick down th(?:e|is) countdown by the number of ${HP} marked`,
    (reading) => {
      const started = reading.effects.at(-1);
      if (started?.kind !== "countdown") return false;
      amend(reading, "countdown", { countdown: { ...started.countdown, kind: "manual" } });
      const trigger = { kind: "takesDamage", outright: true } as const;
      reading.effects.splice(-1, 0, waitingFor(reading, { trigger, only: [] }, { kind: "tick", amount: "@marked" }));
    },
  ),

  sentence(
    "(?:on a success, )?combine (?:this|the|their) damage",
    (reading) => reading.trigger?.kind === "allyDealsDamage" && amend(reading, "damage", { joins: true }),
  ),
  sentence(
    "(?:(?:any )?attacks (?:they make|made|the ally makes) while spotlighted(?:(?: in)? this way)?|(?:on a success, |while spotlighted(?:(?: in)? this way)?, )?their attacks) deal half damage(?<unless>, or .*)?",
    (reading, { unless }) => {
      if (unless) leave(reading, `… half damage${unless}.`);
      return reading.targets?.who === "allies" && amend(reading, "spotlight", { half: true });
    },
  ),
  sentence(
    `if ${WHO} (?:${CANNOT} mark an Armor Slot|(?:has|have) no (?:unmarked |available )?Armor Slots(?: left| to mark)?), they (?:must )?(?:instead )?mark an? (?:additional )?${HP}(?: instead)?`,
    (reading) => lastOf(reading, "mark")?.track === "armor" && amend(reading, "mark", { orHp: true }),
  ),
  sentence(
    `if ${WHO} (?:${CANNOT} (?:(?<armor>mark an Armor Slot)|lose (?:a |any )?Hope)|(?:has|have) no Hope(?: to lose)?), (?:they must instead )?(?<does>.+?)(?: instead)?`,
    (reading, { armor }, { does }) =>
      beforeLoss(reading, armor ? "armor" : "hope", does ? innerEffectsOf(reading, does) : null),
  ),
  sentence(`if they ${CANNOT}, (?<does>they .+?)(?: instead)?`, (reading, _, { does }) => {
    const isLoss = reading.effects.at(-1)?.kind === "lose";
    return isLoss && beforeLoss(reading, "hope", does ? innerEffectsOf(reading, does) : null);
  }),
  sentence(
    `${SELF} clears an? (?<track>Stress|${HP}) for each Hope (?:lost|stolen|drained)(?:(?: in)? this way)?`,
    (reading, { track }) =>
      beforeLoss(reading, "hope", [{ kind: "clear", to: "self", track: trackOf(track), amount: "@reached" }], false),
  ),
  sentence(
    `for each Armor Slot they ${CANNOT} mark, they (?:must )?(?:instead )?mark an? (?:additional )?${HP}(?: instead)?`,
    (reading) => lastOf(reading, "mark")?.track === "armor" && amend(reading, "mark", { orHp: true }),
  ),
  sentence("(?:you )?gain a Fear for each Hope lost(?:(?: in)? this way)?", (reading) =>
    beforeLoss(reading, "hope", [{ kind: "gain", pool: "fear", to: "self", each: true }], false),
  ),
  sentence("if (?:it|this) is their last Hope, you gain a Fear", (reading) => {
    const only = [{ kind: "holds" as const, of: "other" as const, atLeast: 2, not: true }];
    const isPut = beforeLoss(reading, "hope", [{ kind: "gain", pool: "fear", to: "self" }], false);
    return isPut && amend(reading, "gain", { only: [...(lastOf(reading, "gain")?.only ?? []), ...only] });
  }),
  sentence(
    "when a target uses armor to reduce (?:the )?damage from this attack, they must mark (?:2|two) Armor Slots",
    (reading) => !!lastOf(reading, "damage") && add(reading, { kind: "mark", track: "armor", on: "armored" }),
  ),
];
