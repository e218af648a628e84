import * as v from "valibot";
import {
  type Ability,
  abilityFrom,
  AbilitySchema,
  actionTypeOf,
  allEffectsOf,
  automationOf,
  holdsAlways,
  TEXT_LIMIT,
  withoutIdleEffects,
} from "../../rules/index.ts";
import { oneLine, titled } from "../clean.ts";
import { exactFeature } from "../exact.ts";
import { type BlockFeature, type DraftFeature, type FeatureKind, type Message, message } from "../types.ts";
import { countOfOwner } from "./effects/counts.ts";
import { readEnvironment } from "./environments/environment.ts";
import { finish } from "./finishing/finish.ts";
import { spareCause } from "./finishing/aims.ts";
import { withoutNotes } from "./finishing/prices.ts";
import { type Mark, marksOf } from "./marks.ts";
import { maskOwner, withOtherNames } from "./wording/owner.ts";
import { withParts } from "./parts.ts";
import { namedRange, provisoRange } from "./targeting/places.ts";
import {
  add,
  blankReading,
  type EffectInput,
  hasOneTarget,
  lastOf,
  leave,
  type Owner,
  type Reading,
} from "./reading.ts";
import { readSentences } from "./sentences.ts";
import { respelled } from "./spellings.ts";
import { COUNTDOWN, countdownOf, parameterOf, readTerms, splitName, type Terms } from "./terms.ts";
import { amountOf } from "./words.ts";

const LEADING_COUNTDOWN = new RegExp(`^${COUNTDOWN}[.:]? ?`, "i");
const PACED_COUNTDOWN = new RegExp(`(?=Progress|Consequence)${COUNTDOWN}`);

export function featureKindOf({ kind, text }: DraftFeature): { kind: FeatureKind; stated: boolean } {
  const stated = /passive|reaction|evolution|action/i.exec(kind)?.[0].toLowerCase();
  if (stated) return { kind: stated === "passive" || stated === "action" ? stated : "reaction", stated: true };
  if (/^(?:mark|spend|make|summon|choose|once per \w+, (?!when)|twice per \w+, (?!when))/i.test(text))
    return { kind: "action", stated: false };
  return {
    kind: /^(?:when|before|after|once|twice).*\byou (?:can|gain)\b/i.test(text) ? "reaction" : "passive",
    stated: false,
  };
}

const PHASE_CHANGE = /^phase change$/i;

/** Some tools fill in a price for any "mark a Stress" in the text, even the target's. */
function applyTerms(reading: Reading, { prices, usesPerScene, unread }: Terms, text: string): void {
  const isPriced = reading.cost.stress + reading.cost.fear > 0;
  for (const { pool, amount, words } of prices) {
    if (reading.standing || reading.cost[pool] > 0 || lastOf(reading, "pay")) continue;
    const isEcho = new RegExp(`\\b(?:marks?|spends?) (?:an?|${amount}) ${pool}`, "i").test(text);
    if (!isEcho || (reading.kind === "action" && !isPriced)) reading.cost[pool] = amount ?? 1;
    else if (!isPriced) leave(reading, words);
  }
  reading.cost.usesPerScene ||= usesPerScene;
  const changesForm = lastOf(reading, "summon")?.where === "instead";
  for (const words of unread) if (!changesForm || !PHASE_CHANGE.test(words)) leave(reading, words);
}

/** A countdown that the text never speaks of holds all of it back. If the text does, it is unsure what comes when. */
function startCountdown(reading: Reading, text: string): void {
  const { countdown, effects, unread } = reading;
  if (!countdown) return;
  if (
    effects.length > 0 &&
    unread.length === 0 &&
    !reading.standing &&
    !/countdown|trigger|tick|activate/i.test(text)
  ) {
    reading.effects = [{ kind: "countdown", countdown, delays: true }, ...effects];
    return;
  }
  const started: EffectInput = { kind: "countdown", countdown: { ...countdown, kind: "manual" } };
  Object.assign(reading, { effects: [started], parts: [], targets: null, standing: false, undone: true });
}

/** Settles what the sentences left open. */
function conclude(reading: Reading, name: string, text: string): void {
  const afterAttack = /\battack\b[^.]*\.(.*)/is.exec(text)?.[1] ?? "";
  const saysMore = /damage|on a success|succeeds? against/i.test(text) || /\b(?:hits?|succe)/i.test(afterAttack);
  if (reading.effects.at(-1)?.kind === "attack" && !saysMore && !reading.undone)
    add(reading, { kind: "damage", on: "landed" });
  // A price is paid only for something that runs.
  if (reading.effects.at(-1)?.kind === "pay") {
    reading.effects.pop();
    reading.undone = true;
  }
  finish(reading);
  // A reaction comes in the middle of its target's turn, which is not the one that the text waits for.
  if (reading.kind !== "action" && /end of their next (?:spotlight|turn)/i.test(text))
    Object.assign(reading, { effects: [], undone: true });
  // Harming only those who avoid it means that the worse case was not understood.
  const gates = reading.effects.filter(({ kind }) => kind === "damage").map(({ on }) => on);
  if (gates.includes("avoided") && !gates.includes("landed")) {
    reading.effects = reading.effects.filter(({ kind }) => kind === "attack" || kind === "reactionRoll");
    reading.undone = true;
  }
  // When a die says how many allies act, all of them are its targets, and nothing else can be for only those few.
  if (lastOf(reading, "spotlight")?.upTo) {
    const kept = reading.effects.filter(
      ({ kind, to }) => to === "self" || ["spotlight", "countdown", "summon", "pay"].includes(kind),
    );
    reading.undone ||= kept.length < reading.effects.length;
    reading.effects = kept;
  }
  // A passive that describes a countdown lets the GM start it.
  const described = reading.kind === "passive" && !reading.trigger && PACED_COUNTDOWN.exec(text)?.groups;
  if (described && reading.effects.length === 0) {
    add(reading, {
      kind: "countdown",
      countdown: { ...countdownOf(described), ...(/\btick/i.test(text) && { kind: "manual" }) },
    });
    Object.assign(reading, { targets: null, undone: true });
  }
  // A die that decides nothing, and a minion with no number, are left to the GM.
  const isIdle = (effect: EffectInput): boolean =>
    (effect.kind === "roll" && effect === reading.effects.at(-1)) ||
    (effect.kind === "minion" && effect.amount === "0");
  if (reading.effects.some(isIdle))
    Object.assign(reading, { effects: reading.effects.filter((each) => !isIdle(each)), undone: true });
  reading.effects = reading.effects.map((effect) => {
    if (effect.kind === "summon") return { ...effect, range: effect.range ?? reading.range };
    return effect.kind === "countdown"
      ? { ...effect, countdown: { ...effect.countdown, name: effect.countdown?.name || name } }
      : effect;
  });
  // Something was said to last, and nothing that was read does.
  reading.undone ||=
    reading.lasts !== null &&
    !reading.effects.some(({ until }: { kind: string; until?: unknown }) => until === reading.lasts?.until);
  spareCause(reading);
  // "When it has marked half of its HP, …" comes with the blow that does it.
  if (
    reading.kind !== "action" &&
    !reading.standing &&
    !reading.trigger &&
    /^when[^,]* marked half/i.test(text) &&
    reading.only.length > 0
  ) {
    reading.trigger = { kind: "takesDamage", outright: true };
    if (reading.cost.stress + reading.cost.fear === 0) reading.cost.usesPerScene ||= 1;
  }
  if (reading.cue) {
    reading.trigger = { kind: "cue", text: reading.cue };
    if (hasOneTarget(reading) && reading.targets?.range === "veryFar")
      reading.targets = { ...reading.targets, range: provisoRange(reading) ?? "veryFar" };
  }
  const { trigger, standing, effects, cost, targets } = reading;
  const isUsed = effects.length > 0 || cost.stress + cost.fear + cost.hp + cost.usesPerScene > 0;
  const choosesTargets = targets !== null && targets.who !== "cause" && targets.pick !== "all";
  // Words that were not understood may limit it, so it never happens unasked.
  const isUnsure = reading.unread.length > 0 || reading.undone;
  const isPassive = reading.kind === "passive";
  reading.ask = isPassive
    ? !standing && isUsed && (reading.ask || !trigger || choosesTargets || isUnsure)
    : reading.ask && trigger !== null;
}

export type Written = Pick<BlockFeature, "name" | "kind" | "terms" | "text">;

interface Read {
  ability: Ability;
  marks: () => Mark[];
}

function readAsLabelled({ name, kind, terms: label, text }: Written, given: Owner): Read {
  const owner = { ...given, name: withOtherNames(given) };
  const countdown = LEADING_COUNTDOWN.exec(text);
  const lead = countdown?.[0] ?? "";
  const written = text.slice(lead.length);
  const { text: words, places } = respelled(written, {
    x: parameterOf(name),
    weapon: owner.attack?.name,
    isPlace: !owner.attack,
    count: countOfOwner(owner),
  });
  const reading = blankReading({
    kind,
    name,
    owner,
    words,
    masked: maskOwner(words, owner.name),
    range: namedRange(words) ?? "close",
  });
  const terms = readTerms(label);
  reading.countdown = countdown?.groups ? countdownOf(countdown.groups) : terms.countdown;
  if (!readEnvironment(reading, words)) readSentences(reading, words);
  startCountdown(reading, words);
  applyTerms(reading, terms, words);
  conclude(reading, name, lead + words);

  const left = reading.unread
    .map((piece) => piece.text)
    .join(" ")
    .replaceAll("… …", "…")
    .replaceAll("\u00a0", " ");
  const manual = reading.effects.length === 0 || reading.undone ? text : left;
  const made = withParts(reading);
  const result = v.safeParse(AbilitySchema, withoutNotes({ ...made, manual: manual.slice(0, TEXT_LIMIT) }));
  const parsed = result.success ? result.output : abilityFrom({ kind, targets: { who: "self" }, manual: text });
  // An effect that would do nothing there was misread, or is one that the rules do not have for that creature.
  const working = withoutIdleEffects(parsed, "foe");
  const isSound = result.success && allEffectsOf(working).length === allEffectsOf(parsed).length;
  const ability = isSound
    ? parsed
    : {
        ...working,
        ...(holdsAlways(parsed) && { effects: [] }),
        manual: text,
        ask: parsed.ask || (parsed.kind === "passive" && !holdsAlways(parsed)),
      };
  const marks = (): Mark[] => {
    const effects: EffectInput[] = isSound ? (made.effects ?? []) : [];
    const spans = reading.spans.map((span) => ({ ...span, from: places[span.from] ?? 0, to: places[span.to] ?? 0 }));
    const marked = marksOf(
      written,
      isSound ? spans : [],
      effects.map(({ said }) => said),
      ability.manual === "",
    );
    const started = effects.findIndex((effect) => effect.kind === "countdown");
    return lead
      ? [started < 0 ? { text: lead, role: "left" } : { text: lead, role: "effect", effect: started }, ...marked]
      : marked;
  };
  return { ability: ability.kind === "action" ? { ...ability, type: typeOf(ability) } : ability, marks };
}

const WAITS = /^(?:Countdown[^.]*\. |(?:Once|Twice) per scene,? )?(?:When|After|On an? (?:hit|successful))/i;
const ORDERS =
  /^(?:While \w+, )?(?:Make an? (?:standard )?attack|(?:Spend|Mark) \w+ (?:Fear|Stress) (?:to|and) )(?![^.]*\b(?:when|after|if)\b)/i;

/** Writers often give the wrong label. Where that fails and the text is plainly of another kind, the text decides. */
function read(written: Written, owner: Owner): Read {
  const labelled = readAsLabelled(written, owner);
  const strikes = labelled.ability.effects.some(({ kind }) => kind === "attack" || kind === "reactionRoll");
  // A reaction with a price and no trigger is meant to be bought at any time.
  const isOrder = written.kind === "passive" || (written.kind === "reaction" && /^Make/i.test(written.text));
  if (isOrder && !labelled.ability.trigger && strikes && owner.attack && ORDERS.test(written.text))
    return readAsLabelled({ ...written, kind: "action" }, owner);
  if (written.kind === "passive" || !labelled.ability.manual) return labelled;
  const isPriced = /\b(?:mark|spend)s? \w+ (?:Stress|Fear)/i.test(written.text) || written.terms !== "";
  const kind = written.kind === "action" && WAITS.test(written.text) && isPriced ? "reaction" : "passive";
  const other = readAsLabelled({ ...written, kind }, owner);
  const { manual, trigger } = other.ability;
  const isPlain = trigger ? trigger.kind !== "cue" && written.kind === "action" : holdsAlways(other.ability);
  // "Gain resistance to physical damage" as an action is something to use, and does not always hold.
  const isSaidOfOwner =
    /^(?:The|This|(?:When|While)(?![^,]*, (?:become|gain|go|turn) )|You must|\p{Lu}\p{Ll}+ (?:is|has)) /u.test(
      written.text,
    );
  return !manual && isPlain && (trigger ?? isSaidOfOwner) ? other : labelled;
}

/** A feature's words as an Ability. What is not certain is left in `manual`. */
export const readAbility = (written: Written, owner: Owner): Ability => read(written, owner).ability;

/** Its words again, in pieces that say what became of each. */
export const marksIn = (written: Written, owner: Owner): Mark[] => read(written, owner).marks();

/** W2, counting what is left to the GM too. */
function typeOf(ability: Ability): Ability["type"] {
  const usual = actionTypeOf(ability);
  // What waits for a countdown is aimed when that ends, so nobody can step out of its start.
  const first = ability.effects.find(({ to }) => to === "targets");
  if (first?.kind === "countdown" && first.delays) return "stunt";
  if (/\b(?:deals?|takes?) [^.]{0,30}damage/i.test(ability.manual) && ability.targets.who !== "allies") return "attack";
  const sets = ability.effects.filter(
    (each) => each.kind === "choose" || (each.kind === "zone" && each.affects !== "allies"),
  );
  const inside = allEffectsOf({ effects: sets, crits: [] });
  if (inside.some(({ kind }) => kind === "damage")) return "attack";
  if (usual === "stunt" && sets.some(({ kind }) => kind === "zone") && inside.length > sets.length) return "exploit";
  if (ability.effects.length > 0) return usual;
  return /\b(?:summon|spotlight|all(?:y|ies)|clear|refresh)/i.test(ability.manual) &&
    !/\b(?:target|PC)/.test(ability.manual)
    ? "stunt"
    : "exploit";
}

export function featureFrom(draft: DraftFeature, owner: Owner, warnings: Message[]): BlockFeature {
  const exact = exactFeature(draft.exact, warnings);
  const written = splitName(oneLine(draft.name));
  const name = exact?.name ?? titled(written.name).replace(/(?<=\d)D(?=\d)/, "d");
  const terms = exact?.terms ?? [...new Set([...written.terms, ...draft.terms.split("; ")])].filter(Boolean).join("; ");
  const text = exact?.text ?? draft.text.trim();
  const { kind, stated } = featureKindOf(draft);
  if (!name) warnings.push(message("noFeatureName"));
  else if (!text) warnings.push(message("noText", { feature: name }));
  else if (!stated) warnings.push(message("noKind", { feature: name }));
  const ability = exact?.ability ?? readAbility({ name, kind, terms, text }, owner);

  const x = parameterOf(name);
  const [effect] = ability.effects;
  const value =
    effect && ["horde", "minion", "relentless"].includes(effect.kind) && "amount" in effect ? effect.amount : null;
  if (x && value && !exact && amountOf(x) !== value) warnings.push(message("otherNumber", { feature: name, value }));
  return blockFeature({ name, kind, terms, text }, ability);
}

export function blockFeature(words: Written, ability: Ability): BlockFeature {
  const effects = allEffectsOf(ability);
  const paid = effects.filter((effect) => effect.kind === "pay");
  // Of the abilities that it grants, one is used at a time.
  const grants = effects.flatMap((effect) => (effect.kind === "grant" ? effect.ability.cost : []));
  const total = (pool: "stress" | "fear"): number =>
    paid.reduce(
      (sum, price) => sum + price[pool],
      ability.cost[pool] + Math.max(0, ...grants.map((cost) => cost[pool])),
    );
  const cost = { stress: total("stress"), fear: total("fear") };
  return { ...words, cost, automation: automationOf(ability), ability };
}
