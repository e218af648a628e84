/** What holds for a creature for some time: a bonus, advantage, a defence, something that it cannot do. */
import { SPACES, type Stat } from "../../rules/index.ts";
import { typesIn } from "../values.ts";
import {
  type EffectInput,
  meaningsOf,
  patternOf,
  type Phrase,
  phrase,
  type Sentence,
  type TestInput,
} from "./reading.ts";
import { COMPANY, nearby, ridersIn } from "./tests.ts";
import {
  amountOf,
  conditionIn,
  COUNT,
  DICE,
  edgeOf,
  HP,
  IT,
  ITS,
  NUMBER,
  numberOf,
  RANGE,
  rangeOf,
  SELF,
  STATE,
  TRAIT,
  traitOf,
  traitsIn,
  TYPES,
} from "./words.ts";

const STAT = `(?:${ITS} |the |all )?(?:Difficulty|Evasion|(?:damage )?thresholds|attack modifier|attack and damage rolls?|attack rolls?|attacks|damage(?: rolls?)?)`;
const STATS_OF: [RegExp, Stat[]][] = [
  [/difficulty/i, ["difficulty"]],
  [/evasion/i, ["evasion"]],
  [/thresholds/i, ["major", "severe"]],
  [/attack/i, ["attack"]],
  [/damage(?! thresholds)/i, ["damage"]],
];
const HAS = "(?:has|have|gains?|gets?|takes?)";
/** What narrows a bonus runs to the end of the words. */
const RIDER = "(?: (?<rider>(?:against|to|while|if|when|unless) .+)$)?";
const GUARDED = `(?:(?<types>${TYPES})|all) damage`;

type Held = EffectInput[];

const EITHER = /^(?:against|to) (?:an? )?(\w+) or (\w+) (?:target|creature|PC)s?$/i;

function narrowed(rider: Sentence | undefined, make: (when: TestInput[]) => Held): Held | null {
  const [first, second] = (EITHER.exec(rider?.text ?? "") ?? []).slice(1).map(conditionIn);
  if (first && second) {
    const having = (name: string, not = false): TestInput => ({ kind: "status", of: "other", name, not });
    // One who has both conditions brings it once.
    return [...make([having(first)]), ...make([having(first, true), having(second)])];
  }
  const when = rider ? ridersIn(rider) : [];
  return when && make(when);
}

function modifiers(stats: string, amount: string, rider: Sentence | undefined): Held | null {
  const named = STATS_OF.flatMap(([pattern, each]) => (pattern.test(stats) ? each : []));
  return narrowed(rider, (when) => named.map((stat) => ({ kind: "modify", stat, amount, when })));
}

const AS_RULES: Record<string, EffectInput> = {
  vulnerable: { kind: "edge", edge: "advantage", rolls: "against" },
  restrained: { kind: "forbid", action: "move" },
};

/** A rule that answers a trigger for as long as it is held. */
export const granted = (name: string, ability: Extract<EffectInput, { kind: "grant" }>["ability"]): EffectInput => ({
  kind: "grant",
  name,
  ability,
});

export const STRIDE = `up to (?<stride>${RANGE}) range (?:instead of Close range before taking an action|when spotlighted)`;

export function strideTo(word?: string): Held | null {
  const range = rangeOf(word);
  return range === "far" ? [{ kind: "modify", stat: "speed", amount: SPACES.far - SPACES.close }] : null;
}

/** "Attacks against it are made with disadvantage", after the words that say whom they are against. */
export const AGAINST = (whom: string): string =>
  `(?:all )?(?:attacks|attack rolls)(?: made)? against ${whom} (?:(?:are|is) (?:made |rolled )?(?:with|at)|have|has|gain) (?<edge>(?:dis)?advantage)`;

export const edgeAgainst = (word?: string): EffectInput => ({ kind: "edge", edge: edgeOf(word), rolls: "against" });

const quirk = (source: string, name: Extract<EffectInput, { kind: "quirk" }>["quirk"]): Phrase<Held> =>
  phrase(source, () => [{ kind: "quirk", quirk: name }]);

const CANNOT = "(?:can(?:'t|not| no longer)|(?:is|are) unable to)";
const forbids = (source: string, ...actions: Extract<EffectInput, { kind: "forbid" }>["action"][]): Phrase<Held> =>
  phrase(source, () => actions.map((action) => ({ kind: "forbid", action })));

/** What a standard attack alone has is a rule that answers it. */
const onStandard = (kind: "beforeAttack" | "beforeDamage", ...effects: Held): Held => [
  granted("", {
    kind: "passive",
    trigger: { kind, standard: true },
    targets: { who: "cause", range: "veryFar" },
    effects,
  }),
];
const STANDARD = `(?:${ITS} standard attacks? |(?<=standard attacks? [\\w ]+ and ))`;

/** The rules of T11 to T13. */
const BENT_RULES: Phrase<Held>[] = [
  phrase(
    `(?:must )?(?:(?:uses?|rolls?) an? d(?<first>\\d+) (?:instead of a d12 )?(?:as|for|in place of|instead of) ${ITS} (?<die>Hope|Fear) Die|(?:replaces? ${ITS} (?<replaced>Hope|Fear) Die with|${ITS} (?<own>Hope|Fear) Die (?:is|becomes|(?:is|gets) (?:reduced|increased|changed) to)) an? d(?<second>\\d+))(?: instead(?: of a d12)?)?`,
    ({ first, second, die, replaced, own }) => [
      {
        kind: "die",
        die: /hope/i.test(die ?? replaced ?? own ?? "") ? "hope" : "fear",
        sides: Number(first ?? second),
      },
    ],
  ),
  quirk(`${ITS} Evasion is halved|(?:has|have) ${ITS} Evasion halved|halves? ${ITS} Evasion`, "halfEvasion"),
  quirk(
    `(?:${ITS} )?(?:attacks?(?: rolls?)? )?(?:critically succeeds?|(?:counts? as|rolls?|has|is|scores?) a critical success) (?:on|if|when|with) (?:an? |the )?(?:(?:attack |action )?roll of |d20 result of |result (?:of |on the d20 is ))?(?:an? )?19(?: or (?:an? )?|[-–])20`,
    "keen",
  ),
  quirk(
    `(?:damage (?:dealt by|from) ${ITS} standard attack|${ITS} standard attack(?: damage|'s damage)?) (?:is|counts as|deals)(?: considered)? both physical and magic(?:al)?(?: damage)?`,
    "bothTypes",
  ),
  quirk(
    `(?:can only move|can move only|can't move (?:(?:more|f[au]rther) than|beyond)) (?:within |up to )?Very Close range(?: as ${ITS} (?:normal|regular) movement| when spotlighted| at a time)?`,
    "crawls",
  ),
  quirk(
    `an attack that would move ${SELF} moves (?:them|it) two fewer range(?:s| steps| bands)?(?: \\([^()]*\\))?`,
    "heavy",
  ),
  forbids(
    `${CANNOT} (?:act|take (?:any )?actions|make action rolls)(?: (?:except|other than) to (?:break free|escape))?`,
    "act",
  ),
  forbids(`${CANNOT} (?:move or act|act or move)`, "move", "act"),
  forbids(`${CANNOT} (?:use|take) reactions`, "reactions"),
  forbids(`${CANNOT} (?:gain or spend|spend or gain) Hope`, "anyHope", "spendHope"),
  forbids(`${CANNOT} gain (?:any )?Hope`, "anyHope"),
  forbids(`${CANNOT} (?:spend|use) (?:any )?Hope`, "spendHope"),
  forbids(`${CANNOT} clear (?:any )?(?:${HP} or Stress|Stress or ${HP})(?: by any means)?`, "clearHp", "clearStress"),
  forbids(`${CANNOT} clear (?:any )?${HP}(?: by any means)?`, "clearHp"),
  forbids(`${CANNOT} clear (?:any )?Stress(?: by any means)?`, "clearStress"),
  forbids(`${CANNOT} (?:attack|target|make attacks against) ${SELF}`, "attackSource"),
  forbids(
    `(?:can only (?:attack|target|make attacks against|take actions to attack)|can (?:attack|target) only|${CANNOT} attack (?:anyone|any target|targets) (?:but|other than)) ${SELF}`,
    "attackOthers",
  ),
  forbids(
    `(?:${CANNOT} be (?:moved|pushed|knocked back)(?:,? (?:or )?(?:pulled|pushed|knocked back|moved))*(?: against ${ITS} will| by force)?|(?:is|are) immune to (?:forced movement|being (?:moved|knocked back)))`,
    "forced",
  ),
  phrase(
    `${HAS} (?<edge>(?:dis)?advantage) on (?:all )?reaction rolls|makes? (?:all )?reaction rolls with (?<with>(?:dis)?advantage)`,
    (groups) => [{ kind: "edge", edge: edgeOf(groups.edge ?? groups.with), rolls: "reactions" }],
  ),
  phrase(`${HAS} (?<edge>(?:dis)?advantage) on (?:all )?action (?:rolls )?and reaction rolls`, ({ edge }) =>
    (["own", "reactions"] as const).map((rolls) => ({ kind: "edge", edge: edgeOf(edge), rolls })),
  ),
  phrase(`${STANDARD}(?:has|have|(?:is|are) made with) advantage`, () =>
    onStandard("beforeAttack", { kind: "edge", to: "self", rolls: "attacks" }),
  ),
  phrase(`${STANDARD}deals? an (?:extra|additional) (?<amount>${DICE}) damage`, ({ amount }) =>
    onStandard("beforeDamage", { kind: "addDamage", amount: amountOf(amount) }),
  ),
  phrase(
    `can be spotlighted X times per GM turn, where X is (?:the number of tokens on ${ITS} stat block|${ITS} number of tokens)`,
    () => [{ kind: "relentless", amount: "@tokens" }],
  ),
  phrase(`can be spotlighted (?:up to )?(?:(?<count>${COUNT}) times|twice) per GM turn`, ({ count = "2" }) => [
    { kind: "relentless", amount: amountOf(count) },
  ]),
  phrase(
    `${STANDARD}(?:now )?deals? (?<amount>${DICE})(?: ${TYPES})? damage(?: instead)?(?<=instead|now .*)`,
    ({ amount }) => onStandard("beforeDamage", { kind: "addDamage", change: "replace", amount: amountOf(amount) }),
  ),
  phrase(
    `${STANDARD}deals? an (?:extra|additional) (?<amount>${DICE}) damage (?<rider>(?:to|against|while|if) .+)$`,
    ({ amount }, { rider }) =>
      narrowed(rider, (tests) =>
        heldWhile(onStandard("beforeDamage", { kind: "addDamage", amount: amountOf(amount) }), tests),
      ),
  ),
  // A Severe blow is lightened twice where one HP is the most.
  phrase(
    `(?:never marks?|${CANNOT} mark) more than (?<most>1|one|2|two) ${HP} (?:from (?:an|one|any) (?:attack|source)|at (?:a time|once))`,
    ({ most }) =>
      (amountOf(most) === "1" ? (["major", "severe"] as const) : (["severe"] as const)).map((severity) =>
        granted("", {
          kind: "passive",
          trigger: { kind: "incomingDamage", severity },
          targets: { who: "self" },
          effects: [{ kind: "addDamage", change: "lighter" }],
        }),
      ),
  ),
  phrase(
    `ignores? the first (?<amount>\\d+) (?:points of )?(?:(?<types>${TYPES}) )?damage (?:from|of) (?:each|every|any) attack`,
    ({ amount, types = "" }) => [{ kind: "reduction", types: typesIn(types), amount }],
  ),
  phrase(`takes? half damage (?<rider>from attacks(?: made)? (?:from|within) .+)$`, (_, { rider }) =>
    narrowed(rider, (when) => [{ kind: "resistance", when }]),
  ),
  phrase(`(?:is|are) immune to (?<name>Vulnerable|Restrained)`, ({ name }) => [
    { kind: "unaffected", name: conditionIn(name) ?? "" },
  ]),
  phrase(
    `(?:${HAS} (?:an? \\+(?<step>\\d) (?:bonus )?to (?<stats>${STAT}(?: and ${STAT})?) for (?:each|every)|a bonus to (?<same>${STAT}(?: and ${STAT})?) equal to the number of)|deals? an (?:extra|additional) (?<dice>${DICE}) damage for (?:each|every)) (?<who>${COMPANY}) within (?<range>${RANGE}) range(?: of (?:${SELF}|them|it|(?<target>the target)))?`,
    (groups) => {
      const when = nearby(groups.target ? "other" : "holder", groups, groups.who ?? "")?.map((test) => ({
        ...test,
        each: true,
      }));
      const held = modifiers(
        groups.stats ?? groups.same ?? "damage",
        amountOf(groups.dice ?? groups.step ?? "1"),
        undefined,
      );
      return when && held && !groups.count ? heldWhile(held, when) : null;
    },
  ),
  phrase(
    `deals? an (?:extra|additional) (?:1?d(?<sides>\\d+)|(?<flat>\\d+)) damage for (?:each|every) (?:[a-z]+ )?token on (?:this|${ITS}) stat block`,
    ({ sides, flat }) => modifiers("damage", sides ? `@tokens d${sides}` : `${flat}*@tokens`, undefined),
  ),
  phrase(`attacks (?:${IT} makes?|made) deal an (?:extra|additional) (?<amount>${DICE}) damage`, ({ amount }) =>
    modifiers("damage", amountOf(amount), undefined),
  ),
  phrase(
    `${CANNOT} be (?:made )?(?<names>(?:Restrained|Vulnerable)(?:, (?:Restrained|Vulnerable))?),? or (?:knocked back|moved|pushed)`,
    ({ names = "" }) => [
      ...names.split(", ").map((name): EffectInput => ({ kind: "unaffected", name: name.toLowerCase() })),
      { kind: "forbid", action: "forced" },
    ],
  ),
  phrase(
    `takes? an (?:extra|additional) (?<amount>${DICE}) damage from (?:(?<types>${TYPES})|all) (?:attacks|damage|sources)`,
    ({ amount, types = "" }) => [
      granted("", {
        kind: "passive",
        trigger: { kind: "incomingDamage", types: typesIn(types) },
        targets: { who: "self" },
        effects: [{ kind: "addDamage", amount: amountOf(amount) }],
      }),
    ],
  ),
  phrase(
    `(?:only takes? damage from|can only be (?:damaged|harmed) by|takes? only) (?<magic>magic(?:al)?|physical)(?: damage| attacks)?`,
    ({ magic = "" }) => [{ kind: "immunity", types: [/^m/i.test(magic) ? "physical" : "magic"] }],
  ),
];

const HOLDS: Phrase<Held>[] = [
  ...BENT_RULES,
  phrase(
    `${HAS} an? \\+(?<step>\\d) (?:bonus )?to (?<stats>${STAT}(?: and ${STAT})?) for (?:each|every) (?:${HP} ${IT} (?:has|have) marked|(?<stress>Stress ${IT} (?:has|have) marked)|(?<tokens>(?:[a-z]+ )?token(?: on (?:this|${ITS}) stat block)?))`,
    ({ step, stats = "", stress, tokens }) =>
      modifiers(stats, `${step}*@${stress ? "stress" : tokens ? "tokens" : "wounds"}`, undefined),
  ),
  phrase(
    `(?:${HAS} |(?=an? [+-]))(?:an? )?(?<sign>[+-])(?<amount>${DICE}) (?:(?:bonus |penalty )?(?:to|on) )?(?<stats>${STAT}(?: and ${STAT})?)${RIDER}`,
    ({ sign, amount, stats = "" }, { rider }) =>
      modifiers(stats, `${sign === "-" ? "-" : ""}${amountOf(amount)}`, rider),
  ),
  phrase(
    `(?:has|have) ${ITS} (?<stats>Difficulty|Evasion|(?:damage )?thresholds) (?:increased|(?<less>reduced|lowered)) by (?<amount>\\d+)`,
    ({ stats = "", less, amount }) => modifiers(stats, `${less ? "-" : ""}${amount}`, undefined),
  ),
  phrase(`${HAS} (?<edge>(?:dis)?advantage) (?<rider>against .+)$`, ({ edge }, { rider }) =>
    narrowed(rider, (when) => [{ kind: "edge", edge: edgeOf(edge), rolls: "own", when }]),
  ),
  phrase(
    `${HAS} (?<edge>(?:dis)?advantage) on (?:all )?(?<traits>${TRAIT}(?:, ${TRAIT})*,? (?:and|or) ${TRAIT}) Rolls`,
    ({ edge, traits = "" }) => traitsIn(traits).map((rolls) => ({ kind: "edge", edge: edgeOf(edge), rolls })),
  ),
  phrase(
    `(?:increase|(?<less>reduce))s? ${ITS} (?<stats>Difficulty|Evasion|(?:damage )?thresholds) by (?<amount>\\d+)`,
    ({ stats = "", less, amount }) => modifiers(stats, `${less ? "-" : ""}${amount}`, undefined),
  ),
  phrase(
    `(?:makes?|rolls?) (?:all )?(?:(?<attacks>attacks|attack rolls)|action rolls) (?:with|at) (?<edge>(?:dis)?advantage)`,
    ({ attacks, edge }) => [{ kind: "edge", edge: edgeOf(edge), rolls: attacks ? "attacks" : "own" }],
  ),
  phrase(
    `${ITS} (?<stats>Difficulty|Evasion|(?:damage )?thresholds) (?:(?:is|are) (?:increased|(?<less>reduced|lowered))|increases?|(?<lower>decreases?)) by \\+?(?<amount>\\d+)`,
    ({ stats = "", less, lower, amount }) => modifiers(stats, `${(less ?? lower) ? "-" : ""}${amount}`, undefined),
  ),
  phrase(`${ITS} (?<trait>${TRAIT})(?: trait)? is reduced by (?<amount>${DICE})`, ({ trait, amount }) =>
    traitsIn(trait).map((stat) => ({ kind: "modify", stat, amount: `-${amountOf(amount).replace("+", "-")}` })),
  ),
  phrase(
    `(?:all )?${ITS} (?:(?<attacks>attacks|attack rolls)|action rolls) (?:have|are made with) (?<edge>(?:dis)?advantage)`,
    ({ attacks, edge }) => [{ kind: "edge", edge: edgeOf(edge), rolls: attacks ? "attacks" : "own" }],
  ),
  phrase(`${ITS} attacks deal an (?:extra|additional) (?<amount>${DICE}) damage${RIDER}`, ({ amount }, { rider }) =>
    modifiers("damage", amountOf(amount), rider),
  ),
  phrase(
    `${HAS} an? (?<amount>[+-]\\d) (?:bonus |penalty )?(?:to|on) (?:all |${ITS} )?(?<traits>${TRAIT}(?:,? (?:and )?${TRAIT})*)(?: Rolls)?`,
    ({ amount = "", traits = "" }) =>
      traitsIn(traits).map((stat) => ({ kind: "modify", stat, amount: amount.replace("+", "") })),
  ),
  phrase(AGAINST(`(?:them|it|${SELF})`), ({ edge }) => [edgeAgainst(edge)]),
  phrase(
    `reduc(?:es?|ing) (?:all )?(?:incoming )?(?:(?<types>${TYPES}) )?damage(?<=incoming .*|(?= ${IT} takes?| taken))(?: ${IT} takes?| taken)? by (?<amount>${DICE})`,
    ({ types = "", amount }) => [{ kind: "reduction", types: typesIn(types), amount: amountOf(amount) }],
  ),
  phrase(`takes? half damage from (?:(?<types>${TYPES})|all) (?:attacks|damage|sources)`, ({ types = "" }) => [
    { kind: "resistance", types: typesIn(types) },
  ]),
  phrase(
    `${HAS} a bonus to (?<stats>${STAT}(?: and ${STAT})?) equal to (?<number>${NUMBER})`,
    ({ stats = "" }, { number }) => {
      const amount = numberOf(number?.masked);
      return amount === "@heroes" ? null : modifiers(stats, amount, undefined);
    },
  ),
  phrase(`deals? an (?:extra|additional) (?<amount>${DICE}) damage${RIDER}`, ({ amount }, { rider }) =>
    modifiers("damage", amountOf(amount), rider),
  ),
  phrase(
    `${HAS} (?<edge>(?:dis)?advantage) on (?:all |${ITS} )?(?:(?<attacks>attacks|attack rolls)(?: made)?|(?:action )?rolls|(?<trait>${TRAIT}) Rolls)(?<source> against (?:${SELF}|them))?${RIDER}`,
    ({ edge, attacks, trait, source }, { rider }) =>
      narrowed(rider, (when) => [
        {
          kind: "edge",
          edge: edgeOf(edge),
          rolls: attacks ? "attacks" : (traitOf(trait) ?? "own"),
          when: source ? [{ kind: "isSource" }, ...when] : when,
        },
      ]),
  ),
  phrase(
    `(?:(?:is|are|has|have|gains?|becomes?) (?:also )?)?(?:resistan(?:t|ce)|(?<immune>immun(?:e|ity))) (?:to|against) ${GUARDED}`,
    ({ immune, types = "" }) => [{ kind: immune ? "immunity" : "resistance", types: typesIn(types) }],
  ),
  phrase(
    `takes? double (?:(?<types>${TYPES}) damage|damage from (?<from>${TYPES})(?: attacks| damage)?)`,
    ({ types, from }) => [
      granted("", {
        kind: "passive",
        trigger: { kind: "incomingDamage", types: typesIn(types ?? from ?? "") },
        targets: { who: "self" },
        effects: [{ kind: "addDamage", change: "double" }],
      }),
    ],
  ),
  phrase("(?:(?:is|are|becomes?) (?:also )?)?(?<name>Vulnerable|Restrained)", ({ name = "" }) =>
    [AS_RULES[name.toLowerCase()] ?? []].flat(),
  ),
  phrase(
    `(?:can(?:'t|not) (?:be made|be|become)|(?:is|are) immune to (?:being|the(?= .* conditions?))) (?<first>${STATE})(?: (?:or|and) (?:made )?(?<second>Vulnerable|Restrained))?(?: conditions?)?`,
    ({ first, second }) => {
      const names = [first, ...(second ? [second] : [])].map(conditionIn);
      return names.includes(null) ? null : names.map((name) => ({ kind: "unaffected", name: name ?? "" }));
    },
  ),
  phrase(`${CANNOT} (?:take damage|be damaged)`, () => [{ kind: "immunity" }]),
  phrase(`can (?:move|fly|swim) ${STRIDE}`, ({ stride }) => strideTo(stride)),
  forbids(`${CANNOT} move`, "move"),
  forbids(`${CANNOT} (?:use|mark) (?:armor|Armor Slots)(?: to reduce damage)?`, "armor"),
  phrase(
    `(?:doesn't|don't|can't|cannot) gain (?:a )?Hope (?:(?:on a result|when ${IT} rolls?) with Hope|from (?:their )?rolls)`,
    () => [{ kind: "forbid", action: "hope" }],
  ),
];

const AND = patternOf(",? (?:and|but) (?:also )?|, ");

/** What the words after a subject say holds for it, or null unless all of them are understood. `more` are tried first. */
export const holdsIn = (words: Sentence, more: Phrase<Held>[] = []): Held | null =>
  meaningsOf([...more, ...HOLDS], words, AND);

/** The effects with these tests added to their own. */
export const heldWhile = (effects: Held, tests: TestInput[]): Held =>
  effects.map((effect) =>
    // An ability is granted with nobody in view, so its tests wait until it is set off.
    effect.kind === "grant" && effect.ability?.trigger
      ? { ...effect, ability: { ...effect.ability, only: [...tests, ...(effect.ability.only ?? [])] } }
      : Object.assign({}, effect, { when: [...tests, ...(("when" in effect && effect.when) || [])] }),
  );
