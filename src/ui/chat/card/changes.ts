import {
  type GameEvent,
  type Gauge,
  type Id,
  RISK_TRACKS,
  type Table,
  TRACKS,
  usesFear,
  usesTension,
  type Who,
} from "../../../rules/index.ts";
import type { Shape } from "../../controls/shapes.ts";
import { wordName } from "../../widgets/words.ts";
import { labelText, t, whoText } from "../../host/index.ts";

export type Change = Extract<GameEvent, { type: "change" }>;

/** What happened to one gauge, and why. */
export interface ChangeLine {
  gauge: Gauge;
  shape: Shape;
  holder: string;
  name: string;
  /** Where it started, each place where it turned round, and where it ended. */
  values: number[];
  /** The enemy whose track it is. */
  foe?: Id;
  cause: string;
  secret: boolean;
}

const SHAPE_OF: Record<Gauge, Shape> = {
  stamina: "stamina",
  momentum: "momentum",
  hope: "hope",
  hp: "hp",
  stress: "stress",
  armor: "armor",
  offBalance: "risk",
  pinnedDown: "risk",
  outOfAmmo: "risk",
  shreddedArmor: "risk",
  spotlight: "spotlight",
  tension: "tension",
  sceneTension: "tension",
  actTension: "tension",
  fear: "fear",
  actionTokens: "action",
  clock: "clock",
  countdown: "countdown",
  counter: "counter",
  quantity: "counter",
};

const MARKED: readonly Gauge[] = [...TRACKS, ...RISK_TRACKS];

/** A card leaves out a currency that the world does not play with (G3). */
function isSwitchedOn(table: Table, gauge: Gauge): boolean {
  if (gauge === "fear") return usesFear(table);
  if (gauge === "spotlight" || gauge === "clock") return table.settings.spotlight;
  return SHAPE_OF[gauge] !== "tension" || usesTension(table);
}

const isSameGauge = (a: Change, b: Change): boolean =>
  a.gauge === b.gauge && a.name === b.name && a.who?.id === b.who?.id;

/** Steps of one gauge go together, unless something else has moved it in between. */
function runsOf(changes: Change[]): Change[][] {
  const runs: Change[][] = [];
  for (const change of changes) {
    const run = runs.findLast(([first]) => first && isSameGauge(first, change));
    if (run?.at(-1)?.to === change.from) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

function lineOf(first: Change, run: Change[], subject: Who | null): ChangeLine {
  const rises = (step: Change | undefined): boolean | undefined => step && step.to > step.from;
  const turns = run.filter((step, at) => rises(step) !== rises(run[at + 1]));
  const name = first.name || wordName("gauge", first.gauge);
  return {
    gauge: first.gauge,
    shape: SHAPE_OF[first.gauge],
    holder: first.who && first.who.id !== subject?.id ? whoText(first.who) : "",
    name: MARKED.includes(first.gauge) ? t("card.marked", { name }) : name,
    values: [first.from, ...turns.map(({ to }) => to)],
    ...(first.ofFoe && { foe: first.who?.id }),
    cause: [...new Set(run.map(({ cause }) => labelText(cause)))].join(", "),
    secret: first.secret,
  };
}

/** The `subject` is already named, so its own gauges go without a holder. */
export function changeLines(table: Table, events: readonly GameEvent[], subject: Who | null = null): ChangeLine[] {
  const changes = events.filter((event) => event.type === "change").filter(({ gauge }) => isSwitchedOn(table, gauge));
  return runsOf(changes).flatMap((run) => (run[0] ? lineOf(run[0], run, subject) : []));
}
