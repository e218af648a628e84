/** Settles how long conditions, grants and tokens last. */
import { type Expiry, HOLDS } from "../../../rules/index.ts";
import { granted } from "../held.ts";
import { type EffectInput, type Reading } from "../reading.ts";
import { traitOf } from "../words.ts";

const WITHIN_SCENE: Expiry[] = ["sceneEnds", "fightEnds", "turnStarts", "turnEnds", ...HOLDS];

/** Tokens that a branch has counted go last, so that the rest of it still finds them. */
export function clearTokensLast(reading: Reading): void {
  const isClearing = (effect: EffectInput): boolean =>
    effect.kind === "tokens" &&
    (effect.change ?? "add") !== "add" &&
    !!effect.only?.some(({ kind }) => kind === "tokens");
  const cleared = reading.effects.filter(isClearing).map((effect) => ({ ...effect, on: "always" as const }));
  reading.effects = [...reading.effects.filter((effect) => !isClearing(effect)), ...cleared];
}

/** The owner watches for the condition that ends one of its own. */
export function watchForEndings(reading: Reading): void {
  reading.effects = reading.effects.flatMap(({ undoneBy, ...effect }): EffectInput[] => {
    if (effect.kind !== "condition" || !undoneBy) return [{ ...effect, ...(undoneBy && { undoneBy }) }];
    const { name, on } = effect;
    const watch = granted(reading.name, {
      kind: "passive",
      trigger: { kind: "afflicted", name: undoneBy },
      only: [{ kind: "status", of: "other", name, fromHolder: true }],
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "condition", name, remove: true }],
    });
    return [effect, { ...watch, to: "self", on }];
  });
}

/** What it begins with is not given again to one that still has some from an earlier Scene. */
export function stockOnce(reading: Reading): void {
  if (reading.trigger?.kind !== "appears") return;
  for (const effect of reading.effects)
    if (effect.kind === "tokens" && (effect.change ?? "add") === "add" && !effect.theirs)
      effect.only = [...(effect.only ?? []), { kind: "tokens", not: true }];
}

/** What the owner can do to the bearers of its condition lasts beyond the Scene if the condition does. */
export function outlastScene({ effects }: Reading): void {
  const names = effects.flatMap((each) =>
    each.kind === "condition" && each.to !== "self" && !each.until?.some((end) => WITHIN_SCENE.includes(end))
      ? (each.name ?? "vulnerable")
      : [],
  );
  for (const effect of effects) {
    if (effect.kind !== "grant" || effect.to !== "self" || effect.until?.some((end) => end !== "sceneEnds")) continue;
    const tests = [...(effect.ability?.only ?? []), ...(effect.ability?.targets?.only ?? [])];
    if (tests.some((test) => test.kind === "status" && test.of === "other" && names.includes(test.name ?? "")))
      effect.until = ["sourceDefeated"];
  }
}

const BODILY =
  /\b(?:grab|grappl|grip|grasp|clutch|latch|constrict|coil|swallow|engulf|envelop|seiz|lift|squeez|jaws|talons|tentacles?|pincers?|Restrained (?:within|inside|by) §)/i;
const BONDS =
  /\b(?:web|silk|nets?\b|vine|ic[ey]|fro[sz]|chain|root|rope|bol[at]|pin(?:s|ned|ning)?\b|tar\b|goo|glue|mud|stone|petrif|cage|shackl|magic|spell|trap|snare|thorn|bramble|poison|(?:en)?venom|paraly|stun)/i;

/** One that holds somebody with its own body lets go when it is defeated. So it does at close quarters, unless it names what holds them. */
export function letGo({ effects, masked, name, owner, targets }: Reading): void {
  const range =
    targets?.range === "standard" || targets?.who === "cause" ? owner.attack?.range : (targets?.range ?? "melee");
  const closes = effects.some(
    (each) => each.kind === "forcedMove" && each.direction === "toward" && each.range === "melee",
  );
  const isNamedSo = /\b(?:embrace|hug|bite|grapple|grab)\b/i.test(name);
  const isAtHand =
    (isNamedSo || closes || range === "melee" || range === "veryClose") &&
    !BONDS.test(`${name}. ${masked.replace(/magic damage/gi, "")}`);
  if (!owner.attack || !/Restrain|Grappl/i.test(masked) || !(BODILY.test(masked) || isAtHand)) return;
  for (const effect of effects) {
    if (effect.kind !== "condition" || effect.to === "self" || effect.remove || effect.price) continue;
    const until = effect.until ?? [];
    // Nobody is held through a rest.
    if (until.includes("rest") || until.includes("longRest")) continue;
    const isStruggle =
      until.some(traitOf) ||
      until.includes("hits") ||
      (effect.name === "restrained" && until.length === 0 && !effect.release);
    if (isStruggle && !until.some((end) => end === "sourceDefeated" || HOLDS.includes(end)))
      effect.until = [...until, "sourceDefeated"];
  }
}
