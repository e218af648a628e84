/** An environment's countdowns: what starts one, what ticks it, and what its end brings. */
import { type CountdownPlan, type Outcome, OUTCOMES, TICK_TABLES } from "../../../rules/index.ts";
import { squashed } from "../../clean.ts";
import { END } from "../clause.ts";
import { add, amend, lastOf, type Reading, rule, type Rule, type Sentence } from "../reading.ts";
import { countdownOf } from "../terms.ts";
import { AMOUNT, amountOf, type Groups } from "../words.ts";
import { rolledIn } from "./occasions.ts";
import { isStory, namesNoRule, tell } from "./story.ts";
import { cue, outcomesIn, PARTY, sentence } from "./words.ts";

const TITLE = `(?:[\\w'-]+ ){1,3}?`;
const NEW =
  `an? (?:Dynamic )?(?<lasting>Long-Term )?(?:(?<pace>Progress|Consequence) |(?!Dynamic)(?<title>${TITLE}))?Countdown ?` +
  "(?:\\((?<loop>Loop |Increasing |Decreasing )?(?<start>\\d*d\\d+|\\d+)\\)|(?:with a value )?equal to the number of PCs(?: in the scene)?(?: ?\\+ ?(?<more>\\d))?)";
const IT = `(?:it|th(?:e|is) (?:${TITLE})?(?:countdown|die))`;

function start(reading: Reading, groups: Groups): boolean {
  const { title = "", start, more, pace } = groups;
  // A dynamic one that is of neither sort has no ticks that the rules know.
  const isVague = !pace && /Dynamic (?:\w+ )*Countdown/i.test(reading.masked);
  if (lastOf(reading, "countdown") || reading.countdown || isVague || /^\p{Ll}|Dynamic/u.test(title)) return false;
  const size = start ? {} : { start: more ? `@heroes+${more}` : "@heroes" };
  add(reading, { kind: "countdown", countdown: { ...countdownOf(groups), ...size, name: title.trim() } });
  return true;
}

/** Starts the countdown that heads the feature. */
function startOwn(reading: Reading): boolean {
  if (!reading.countdown) return false;
  add(reading, { kind: "countdown", countdown: reading.countdown });
  reading.countdown = null;
  return true;
}

/** A task is begun when the heroes set about it. */
function beginTask(reading: Reading, groups: Groups, { task, goal }: Partial<Record<string, Sentence>>): boolean {
  const words = task ?? goal;
  if (![task, goal].every((each) => namesNoRule(each?.masked.replace(/\bmov(?:e|ing)\b/, "") ?? ""))) return false;
  if (reading.effects.length === 0) cue(reading, words?.text);
  return groups.own ? startOwn(reading) : start(reading, groups);
}

const TASK = `(?:${NEW}|(?<own>the (?:${TITLE})?countdown))`;

type Ticks = NonNullable<CountdownPlan["ticks"]>;
const ticksOn = (outcomes: readonly Outcome[], by = 1): Ticks => {
  const count = (outcome: Outcome): number => (outcomes.includes(outcome) ? by : 0);
  return {
    critical: count("critical"),
    successHope: count("successHope"),
    successFear: count("successFear"),
    failureHope: count("failureHope"),
    failureFear: count("failureFear"),
  };
};

/** C4 lets the GM unselect a dynamic countdown for a roll that had nothing to do with it. */
function setTicks(reading: Reading, ticks: Ticks): boolean {
  const started = lastOf(reading, "countdown");
  const same = (kind: keyof typeof TICK_TABLES): boolean =>
    OUTCOMES.every((each) => TICK_TABLES[kind][each] === ticks[each]);
  const usual = (["progress", "setbacks", "consequence"] as const).find(same);
  const kind = usual ?? (ticks.successHope > ticks.failureFear ? "progress" : "consequence");
  return (
    !!started && amend(reading, "countdown", { countdown: { ...started.countdown, kind, ticks: usual ? null : ticks } })
  );
}

function ticksWhen(reading: Reading, words: Sentence | undefined): boolean {
  const rolled = words && rolledIn(words);
  const started = lastOf(reading, "countdown");
  if (!rolled || !started || started.countdown?.ticks || rolled.traits.length > 0) return false;
  if (rolled.outcomes.length < OUTCOMES.length || rolled.text) return setTicks(reading, ticksOn(rolled.outcomes));
  // That a dynamic countdown ticks with each roll may or may not mean by 1.
  return started.countdown?.kind === "standard";
}

/** The lines of a table of ticks, each as "Failure with Fear: Tick up 1". All five outcomes must be there. */
export function readTickTable(reading: Reading, rows: Sentence[]): boolean {
  const ticks = ticksOn([]);
  const given = new Set<Outcome>();
  for (const { masked } of rows) {
    const [, result, way, count] =
      /^([\w ]+): (?:tick (down|up) (?:by )?(\d)|no (?:advancement|change))$/i.exec(masked) ?? [];
    if (!result || !/succe|fail/i.test(result)) return false;
    for (const outcome of outcomesIn(result).filter((each) => each !== "critical" || /crit/i.test(result))) {
      ticks[outcome] = Number(count ?? 0) * (/up/i.test(way ?? "") ? -1 : 1);
      given.add(outcome);
    }
  }
  return given.size === OUTCOMES.length && setTicks(reading, ticks);
}

export const TICK_TABLE = new RegExp(
  `^${IT} ticks(?: down)? (?:according to the following(?: criteria)?|as follows)(?: when(?:ever)? (?:the PCs|a PC) makes? (?:an )?action rolls?(?: [^\\d]*)?)?:?$`,
  "i",
);

/** The name by which a tick finds the countdown that some words mean, or null if that is unsure. */
function nameOf({ owner, masked }: Reading, written = ""): string | null {
  const features = owner.features ?? [{ text: masked }];
  const title = written.replaceAll('"', "").trim();
  if (
    title &&
    features.some(({ text }) => text.includes(`${title} Countdown (`)) &&
    !/^(?:Progress|Consequence)$/.test(title)
  )
    return title;
  const starters = features.filter(({ text }) => /Countdown ?\(/i.test(text));
  const count = starters.flatMap(({ text }) => text.match(/Countdown ?\(/gi) ?? []).length;
  const [only] = starters;
  const isMeant =
    !title || !!only?.text.includes(`${title} Countdown`) || squashed(only?.name ?? "") === squashed(title);
  return count === 1 && isMeant ? "" : null;
}

function tick(reading: Reading, { title, way, late, amount = "1" }: Groups, by = amountOf(amount)): boolean {
  const name = nameOf(reading, title);
  const isBack = /^(?:up|increase)/i.test(way ?? late ?? "");
  if (name === null || !(way ?? late) || (isBack && /[+-]/.test(by))) return false;
  add(reading, { kind: "tick", name, amount: isBack ? `-${by}` : by });
  return true;
}

const NAMED = `th(?:e|is) (?<title>"[^"]{1,60}" |${TITLE})?countdown(?: die| timer)?`;
const BY = `(?: (?:by )?(?<amount>${AMOUNT}))?${END}`;

export const COUNTDOWN_CLAUSES: Rule[] = [
  rule(
    `(?:activate|start|begin|set) ${NEW}(?: (?:as|representing|to represent) (?!soon)(?<why>.+)$|${END})`,
    (reading, groups, { why }) => namesNoRule(why?.masked ?? "") && start(reading, groups),
  ),
  rule(`(?:activate|start|begin) the countdown${END}`, startOwn),
  rule(
    `(?<task>.{5,200}?),? (?:requires|requiring|uses|takes) (?:${PARTY} to complete |completing )?${TASK}$`,
    beginTask,
  ),
  rule(`(?:to (?<task>[^,]{3,100}), )?${PARTY} must complete ${TASK}(?: to (?<goal>.+))?$`, beginTask),
  rule(`tick (?:(?<way>up|down) )?${NAMED}(?: (?<late>up|down))?${BY}`, (reading, groups) => tick(reading, groups)),
  rule(`${NAMED} ticks (?<way>up|down)${BY}`, (reading, groups) => tick(reading, groups)),
];

export const COUNTDOWN_SENTENCES: Rule[] = [
  sentence(
    `${IT} ticks down(?: by (?:1|one))? (?:when(?:ever)?|each time|every time) (?<words>.+)`,
    (reading, _, { words }) => ticksWhen(reading, words),
  ),
  sentence(
    "(?:when(?:ever)?|each time|every time) (?<words>[^,]+), tick (?:down the countdown|the countdown down)(?: by (?:1|one))?",
    (reading, _, { words }) => ticksWhen(reading, words),
  ),
  sentence(`to complete the countdown[^,]*, ${PARTY} must (?<how>.+)`, (reading, _, { how }) => {
    if (!how || lastOf(reading, "countdown")?.countdown?.kind !== "progress" || !isStory(how.masked, false))
      return false;
    tell(reading, how);
  }),
];

/** "When it triggers, …" makes all that follows wait. */
export const COUNTDOWN_ENDS = rule(
  `(?:when(?:ever)?|each time|if|once) ${IT} (?:triggers|is triggered|completes|reaches (?:0|zero)), `,
  (reading) => {
    if (reading.kind === "action" && reading.effects.length === 0) startOwn(reading);
    const started = lastOf(reading, "countdown");
    if (!started || started.delays || lastOf(reading, "call") || (reading.roll && started.on !== "always"))
      return false;
    reading.effects = [...reading.effects.filter((effect) => effect !== started), { ...started, delays: true }];
    // Whoever set the feature off is long forgotten by then.
    Object.assign(reading, { lost: false, cause: null, they: null, roll: null, subject: "self" });
    return reading.targets?.who !== "cause" && (!reading.targets || reading.targets.pick === "all");
  },
);
