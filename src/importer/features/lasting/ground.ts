/** Sentences that make a zone of the area that a feature has named (Z1). */
import { SPACES, type ZoneLook } from "../../../rules/index.ts";
import { innerEffectsOf } from "../clauses.ts";
import { endingOf } from "./endings.ts";
import { holdsIn } from "./holds.ts";
import { granted, heldWhile } from "../held.ts";
import { add, amend, type EffectInput, lastOf, type Pieces, type Reading, rule, type Rule } from "../reading.ts";
import { recurring, staysWithBearer } from "./recurring.ts";
import { type Groups, RANGE, rangeOf, SELF } from "../words.ts";

const LOOKS: [ZoneLook, RegExp][] = [
  ["fire", /fire|flame|lava|magma|burn|ember/i],
  ["poison", /poison|tox|acid|gas|spore|blood|miasma/i],
  ["fog", /fog|mist|smoke|cloud|ash/i],
  ["dark", /dark|shadow|gloom/i],
  ["water", /water|ice|frost|mud/i],
  ["light", /light|radian|circle/i],
];

const AREA =
  "(?:it|(?:that|this|the) (?:affected )?(?:area|zone|circle|cloud|patch|fog|mist|smoke|gas|flames|darkness|[a-z]+ (?:cloud|area)))";
const INSIDE = `(?:(?:with)?in|inside(?: of)?) ${AREA}`;
const WHO = `(?:(?:all|any|an?|each) )?(?:other )?(?<who>targets?|creatures?|PCs?)(?<spared> other than ${SELF})?`;
const ENTERS = `(?:enters?|moves? (?:through|into)) ${AREA}(?: or (?:(?<acts>acts?)|starts? their (?:turn|spotlight)) (?:while )?(?:there|${INSIDE}|inside))?`;

type Zone = Extract<EffectInput, { kind: "zone" }>;

/** A zone's rules are held as a passive's are, so what recurs is an ability that it grants. */
const asRule = (effect: EffectInput): EffectInput =>
  effect.kind === "ongoing" && (effect.at === "rolls" || effect.at === "acts")
    ? granted("", {
        kind: "passive",
        trigger: effect.at === "acts" ? { kind: "acts" } : { kind: "heroRoll", own: true },
        targets: { who: "self" },
        effects: effect.effects,
      })
    : effect;

/** Where the zone lies: on the point that is aimed at, or around the owner. Null if that is not known. */
function placeOf(reading: Reading, stated: string | undefined): Pick<Zone, "to" | "size"> | null {
  const { targets, point, shape } = reading;
  const isAround = !point && (targets ? targets.pick === "all" : shape === "aroundOwner");
  const radius =
    rangeOf(stated) ?? (targets?.pick === "group" ? (targets.radius ?? "veryClose") : (targets?.range ?? reading.area));
  if (!radius || radius === "standard" || radius === "veryFar" || !reading.owner.attack) return null;
  if (isAround) return { to: "self", size: SPACES[radius] };
  // Only an action is aimed at a point.
  if (
    !point ||
    reading.kind !== "action" ||
    (targets ? targets.pick !== "group" || targets.shape : shape !== "aroundPoint")
  )
    return null;
  reading.targets ??= { pick: "group", range: point, radius };
  return { size: SPACES[radius] };
}

function layZone(
  reading: Reading,
  { who = "creatures", spared, range }: Groups,
  { until }: Pieces,
  inside: Partial<Zone>,
): boolean {
  const ending = until ? endingOf(until, "self") : (reading.lasts ?? { until: ["sceneEnds" as const] });
  const affects = /creature/i.test(who) ? "everyone" : "enemies";
  if (
    !ending ||
    reading.lost ||
    lastOf(reading, "zone") ||
    inside.rules?.some(({ kind, to }) => kind === "ongoing" || to === "self")
  )
    return false;
  // Only heroes make rolls that a zone can answer.
  const isOnRolls = inside.rules?.some((each) => each.kind === "grant" && each.ability?.trigger?.kind === "heroRoll");
  reading.undone ||= affects === "everyone" && !!isOnRolls;
  const place = placeOf(reading, range);
  // In "Old Wyrm: Second Form", every form is spared.
  const only = spared
    ? [{ kind: "named" as const, not: true, name: reading.owner.name.split(" / ").at(-1)?.split(": ")[0] }]
    : [];
  if (!place || (spared && inside.rules?.some(({ kind }) => kind !== "grant"))) return false;
  const rules = inside.rules && (spared ? heldWhile(inside.rules, only) : inside.rules);
  const effects = inside.effects?.map((effect) => ({ ...effect, only: [...only, ...(effect.only ?? [])] }));
  reading.lasts = null;
  const look = LOOKS.find(([, words]) => words.test(reading.masked))?.[0] ?? "rough";
  add(reading, {
    kind: "zone",
    on: "always",
    name: reading.name,
    look,
    affects,
    most: 6,
    ...place,
    ...ending,
    ...inside,
    effects,
    rules,
  });
  return true;
}

function withRules(reading: Reading, groups: Groups, pieces: Pieces): boolean {
  const rules = pieces.held && holdsIn(pieces.held, recurring(reading, innerEffectsOf));
  return !!rules && layZone(reading, groups, pieces, { rules: rules.map(asRule) });
}

function withEffects(reading: Reading, groups: Groups, pieces: Pieces): boolean {
  const effects = pieces.does && innerEffectsOf(reading, pieces.does);
  if (!effects || !staysWithBearer(effects)) return false;
  const onActing = groups.acts && { entryOnly: true, rules: [asRule({ kind: "ongoing", at: "acts", effects })] };
  return layZone(reading, groups, pieces, { effects, ...onActing });
}

const UNTIL = "(?: until (?<until>.+))?$";

export const GROUND: Rule[] = [
  rule(`${WHO} ${INSIDE} (?<held>(?:takes?|must) .+ when they .+?|(?:has|have|can't|cannot) .+?)${UNTIL}`, withRules),
  rule(
    `${WHO} ${INSIDE} (?<held>.+?) (?:until they leave|while they (?:remain|are|stay) (?:(?:with)?in|inside))(?: ${AREA})?$`,
    withRules,
  ),
  rule(`while ${INSIDE}, ${WHO} (?<held>.+?)${UNTIL}`, withRules),
  rule(`when(?:ever)? ${WHO} ${ENTERS}, (?<does>they .+)$`, withEffects),
  rule(`${WHO} (?:who|that) ${ENTERS} (?<does>.+)$`, withEffects),
  rule(
    `(?:this|the) [a-z]+ covers the ground within (?<range>${RANGE}) range(?: (?:with|in) [a-z ]{3,30})?, and ${WHO} (?:who|that) ${ENTERS} (?<does>.+)$`,
    withEffects,
  ),
  rule(
    `${AREA} (?:is|becomes|counts as|remains) (?:difficult|rough) (?:terrain|ground)${UNTIL}`,
    (reading, groups, pieces) => layZone(reading, groups, pieces, { difficult: true }),
  ),
  rule(
    `the (?:area|ground) within (?<range>${RANGE}) range(?: of (?:${SELF}|(?<point>that point)))? (?:becomes|is) (?:difficult|rough) (?:terrain|ground)${UNTIL}`,
    (reading, groups, pieces) => {
      if (!groups.point !== !reading.point) return false;
      reading.shape = groups.point ? "aroundPoint" : "aroundOwner";
      return layZone(reading, groups, pieces, { difficult: true });
    },
  ),
  // The next sentence says what that means.
  rule(
    "(?:that|this|the) area remains [a-z ]{3,30}$",
    ({ masked, lost }) => !lost && /area remains [a-z ]+\. When(?:ever)? an? \w+ [^.]*enters/.test(masked),
  ),
  rule(
    `${AREA} (?:(?:lasts|remains) until|(?:ends|clears|dissipates|disappears) (?:when|if)|can be (?:removed|ended|dispelled)(?= by )) (?<until>.+)$`,
    (reading, _, { until }) => {
      const ending = until && endingOf(until, "self");
      return (
        !!ending &&
        reading.effects.at(-1)?.kind === "zone" &&
        amend(reading, "zone", { ...ending, until: [...new Set([...ending.until, "sceneEnds" as const])] })
      );
    },
  ),
  rule(
    `${AREA} (?:lasts|remains|lingers) until (?<until>[^,]+), and ${WHO} (?:who|that) ${ENTERS} (?<does>.+)$`,
    withEffects,
  ),
];
