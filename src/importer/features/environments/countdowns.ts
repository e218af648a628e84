/** An environment's countdowns: what starts one, what ticks it, and what its end brings. */
import { type CountdownPlan, type Outcome, OUTCOMES, TICK_TABLES } from "../../../rules/index.ts";
import { END } from "../clause.ts";
import { TITLE } from "../effects/countdown-changes.ts";
import { add, amend, lastOf, type Pieces, type Reading, rule, type Rule, type Sentence } from "../reading.ts";
import { granted } from "../held.ts";
import { countdownOf } from "../terms.ts";
import type { Groups } from "../words.ts";
import { isOnlyStory, rolledIn } from "./occasions.ts";
import { isStory, namesNoRule, namesNoTerm, tell } from "./story.ts";
import { cue, isBlank, outcomesIn, PARTY, sentence, shortened, SPAN } from "./words.ts";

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

/** Blows in a fight are not the rolls that it counts (C4). */
function countTask(reading: Reading): boolean {
  return amend(reading, "countdown", { countdown: { ...lastOf(reading, "countdown")?.countdown, task: true } });
}

/** A task is begun when the heroes set about it. */
function beginTask(reading: Reading, groups: Groups, { task, goal }: Pieces): boolean {
  const words = task ?? goal;
  if (![task, goal].every((each) => namesNoTerm(each?.masked ?? ""))) return false;
  if (reading.effects.length === 0) cue(reading, words?.text);
  return (groups.own ? startOwn(reading) : start(reading, groups)) && countTask(reading);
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
  const isGain = ticks.successHope > ticks.failureFear && (ticks.successFear > 0 || ticks.failureHope <= 0);
  const kind = usual ?? (isGain ? "progress" : "consequence");
  return (
    !!started && amend(reading, "countdown", { countdown: { ...started.countdown, kind, ticks: usual ? null : ticks } })
  );
}

/** One that the story ticks gets a cue of its own for that (V6). */
function ticksOnCue(reading: Reading, { text, at }: Sentence): boolean {
  const started = lastOf(reading, "countdown");
  if (started?.countdown?.kind !== "standard") return false;
  const effects = [{ kind: "tick" as const, name: started.countdown.name || reading.name }];
  const ticker = granted(reading.name, {
    kind: "passive",
    trigger: { kind: "cue", text: shortened(text) },
    targets: { who: "self" },
    effects,
  });
  reading.effects.splice(
    reading.effects.indexOf(started),
    1,
    { ...ticker, to: "self", on: "always", said: at },
    { ...started, countdown: { ...started.countdown, kind: "manual" } },
  );
  return true;
}

function ticksWhen(reading: Reading, words: Sentence | undefined): boolean {
  const rolled = words && rolledIn(words);
  if (words && !rolled) return isOnlyStory(words.masked) && ticksOnCue(reading, words);
  const started = lastOf(reading, "countdown");
  if (!rolled || !started || started.countdown?.ticks || rolled.traits.length > 0) return false;
  if (rolled.text) return setTicks(reading, ticksOn(rolled.outcomes)) && countTask(reading);
  if (rolled.outcomes.length < OUTCOMES.length) return setTicks(reading, ticksOn(rolled.outcomes));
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

/** Two countdowns that race. What the second's end brings must be only story, and is told as they begin. */
function race(reading: Reading, groups: Groups, pieces: Pieces): boolean {
  const { all, task, goal, rival, loss } = pieces;
  if (
    !all ||
    ![task, goal, rival, loss].every((each) => namesNoRule(each?.masked ?? "")) ||
    lastOf(reading, "countdown")
  )
    return false;
  if (reading.effects.length === 0) cue(reading, (task ?? goal)?.text);
  // After a roll, it is unsure which result begins the race.
  if (reading.roll) return false;
  for (const [pace, start] of [
    ["Progress", groups.ours],
    ["Consequence", groups.theirs],
  ])
    add(reading, {
      kind: "countdown",
      countdown: { ...countdownOf({ pace, start }), name: `${reading.name}: ${pace}`, task: true },
    });
  tell(reading, all);
  return true;
}

export const COUNTDOWN_CLAUSES: Rule[] = [
  rule(
    `(?<all>(?:to (?<task>[^,]{3,100}), )?${PARTY} must complete a Progress Countdown \\((?<ours>\\d+)\\)(?: to (?<goal>.+?))? before (?<rival>.+?) completes? a Consequence Countdown \\((?<theirs>\\d+)\\)(?: and (?<loss>.+))?)$`,
    race,
  ),
  rule(
    `(?<all>(?<task>\\w+ing [^,]{3,100}) requires (?:${PARTY} to complete )?a Progress Countdown \\((?<ours>\\d+)\\) before a Consequence Countdown \\((?<theirs>\\d+)\\) (?:triggers|completes))$`,
    race,
  ),
  rule(`(?<task>.{2,100}? can (?:only )?be \\w+ .*?) ?with ${TASK}$`, beginTask),
  rule(`${PARTY} (?<task>(?:can )?\\w+ .{3,100}?) by (?:completing|advancing) ${TASK}$`, beginTask),
  rule(
    `(?:activate|start|begin|set) ${NEW}(?: (?:as|representing|to(?<=Progress Countdown[^.]*)|to represent) (?!soon)(?<why>.+)$|${END})`,
    (reading, groups, { why }) => namesNoRule(why?.masked ?? "") && start(reading, groups),
  ),
  rule(`(?:activate|start|begin) the countdown${END}`, startOwn),
  rule(
    `(?<task>.{5,200}?),? (?:requires|requiring|uses|takes|is(?= an? Progress)) (?:${PARTY} to complete |completing )?${TASK}$`,
    beginTask,
  ),
  rule(`(?:to (?<task>[^,]{3,100}), )?${PARTY} must complete ${TASK}(?: to (?<goal>.+))?$`, beginTask),
];

export const COUNTDOWN_SENTENCES: Rule[] = [
  // Under the heading of a progress countdown, this says what it counts.
  sentence(`${PARTY} must (?<task>.+)`, (reading, _, { task }) => {
    const isTask = reading.countdown?.kind === "progress" && isBlank(reading) && !!task && isStory(task.masked, true);
    return isTask && beginTask(reading, { own: "own" }, { task });
  }),
  sentence(
    `${IT} ticks down(?: by (?:1|one))? (?:when(?:ever)?|each time|every time) (?<words>.+)`,
    (reading, _, { words }) => ticksWhen(reading, words),
  ),
  sentence(
    `${IT} ticks down(?: by (?:1|one))? (?<words>(?:every|each|once (?:an?|per)) ${SPAN}|at (?:dawn|dusk|noon|midnight))`,
    (reading, _, { words }) => !!words && ticksOnCue(reading, words),
  ),
  sentence(
    "(?:when(?:ever)?|each time|every time) (?<words>[^,]+), tick (?:down the countdown|the countdown down)(?: by (?:1|one))?",
    (reading, _, { words }) => ticksWhen(reading, words),
  ),
  sentence(`(?<all>to complete the countdown[^,]*, ${PARTY} must (?<how>.+))`, (reading, _, { all, how }) => {
    if (!all || !how || lastOf(reading, "countdown")?.countdown?.kind !== "progress" || !isStory(how.masked, false))
      return false;
    tell(reading, all);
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
