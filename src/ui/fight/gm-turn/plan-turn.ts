import { type Move, suggestedMove } from "../../../bots/index.ts";
import {
  actionOf,
  activatableFoes,
  answersTo,
  type Command,
  type CommandOf,
  decide,
  type Foe,
  foeOf,
  type GameEvent,
  type Id,
  isPreparing,
  isTelegraphed,
  type Refusal,
  refusalOf,
  seededChance,
  standingFoes,
  suggestAct,
  type Table,
  type Wait,
} from "../../../rules/index.ts";

/** The bots choose one command at a time. This plays theirs on a copy of the table, until the heroes are next. */

type Choosing = CommandOf<"plan" | "act">;

/** One adversary's part in the GM's turn. */
export interface PlannedStep {
  foe: Foe;
  kind: "paired" | "bought" | "surprise" | "spotlighted";
  command: Choosing;
  /** The table that the command is given to. */
  table: Table;
  /** Who else could have this part. */
  others: Id[];
  isTelegraphed: boolean;
  reason: Move["reason"];
}

/** A question's id is not known until it is asked, so a command that answers one names its adversary. */
export interface PlannedCommand {
  command: Command;
  foe: Id | null;
}

export interface TurnPlan {
  steps: PlannedStep[];
  commands: PlannedCommand[];
  events: GameEvent[];
  /** Why the last step, as the GM has changed it, is not allowed. */
  refusal: Refusal | null;
}

/** What the GM wants otherwise. */
export interface PlanChanges {
  /** How many adversaries act. Those that must be paired always do. */
  count?: number;
  /** The adversary for each step. */
  foes: Record<number, Id | undefined>;
  revise(step: Pick<PlannedStep, "foe" | "command" | "table">, index: number): Choosing;
}

/** A crowd is planned in several clicks, so that the plan can be read and is quick to make. */
const MOST_STEPS = 6;
const MOST_COMMANDS = 100;

export const isGmsChoice = ({ kind }: Wait): boolean => kind === "plan" || kind === "activation";

const legalOf = (table: Table, commands: Command[]): Command | undefined =>
  commands.find((command) => !refusalOf(table, command));

/** The next command toward one more activation than the bots would buy. */
function extraCommand(table: Table): Command | undefined {
  if (!table.flow.move) return table.fight?.stage === "choose" ? legalOf(table, [{ type: "cutIn" }]) : undefined;
  const activations = standingFoes(table).map(({ id }): Command => ({ type: "activate", adversary: id }));
  const tokens: Command[] = table.world.tracker?.length === 0 ? [{ type: "exchange", buy: "tokens" }] : [];
  return legalOf(table, [...activations, ...tokens]);
}

/** The same way of activating, for each adversary that it is open to. */
function activationsLike(table: Table, command: CommandOf<"activate" | "act">): CommandOf<"activate">[] {
  const pool = command.type === "activate" ? command.pool : undefined;
  if (pool === undefined) return activatableFoes(table).map(({ id }) => ({ type: "activate", adversary: id }));
  return standingFoes(table)
    .map(({ id }) => ({ type: "activate", adversary: id, pool: pool === command.adversary ? id : pool }) as const)
    .filter((each) => !refusalOf(table, each));
}

function kindOf(wait: Wait | undefined): PlannedStep["kind"] {
  if (wait?.kind !== "activation") return wait ? "paired" : "bought";
  return wait.surprise ? "surprise" : wait.spotlighted ? "spotlighted" : "bought";
}

function nextMove(table: Table, done: number, { count }: PlanChanges): Move | null {
  const isOptional = table.flow.waits.length === 0 && (!!table.flow.move || table.fight?.stage !== "activate");
  if (isOptional && count !== undefined && done >= count) return null;
  const move = suggestedMove(table);
  const wantsMore = isOptional && count !== undefined && (!move || move.command.type === "endMove");
  const extra = wantsMore ? extraCommand(table) : undefined;
  return extra ? { command: extra, reason: null } : move;
}

export function planTurn(start: Table, changes: PlanChanges): TurnPlan {
  const chance = seededChance(0);
  const plan: TurnPlan = { steps: [], commands: [], events: [], refusal: null };
  const { steps, commands, events } = plan;
  let table = start;
  let others: Id[] = [];
  // Cutting in and buying tokens are kept only if an activation follows.
  let settled = { table, commands: 0, events: 0, steps: 0 };
  let isWhole = true;

  function play(command: Command): boolean {
    const decision = decide(table, command, chance);
    if (decision.refusal) return false;
    table = decision.table;
    events.push(...decision.events);
    return true;
  }

  for (let left = MOST_COMMANDS; left > 0; left--) {
    // Other questions get their usual answers here, and are really asked when the plan is sent.
    const aside = table.flow.waits.find((wait) => !isGmsChoice(wait));
    if (aside) {
      if (answersTo(table, aside).some(play)) continue;
      isWhole = false;
      break;
    }
    const [open] = table.flow.waits;
    if (open || steps.length > settled.steps)
      settled = { table, commands: commands.length, events: events.length, steps: steps.length };
    const move = nextMove(table, steps.length, changes);
    if (!move) break;
    if (steps.length >= MOST_STEPS && !open) {
      isWhole = move.command.type === "endMove";
      break;
    }

    let { command, reason } = move;
    if (!open && (command.type === "activate" || command.type === "act")) {
      const like = activationsLike(table, command);
      const wanted = like.find(({ adversary }) => adversary === changes.foes[steps.length]);
      others = like.map(({ adversary }) => adversary);
      if (wanted && wanted.adversary !== command.adversary) [command, reason] = [wanted, null];
      // A Slow one only winds up, and activating it would ask nothing.
      const slow = command.type === "activate" && !command.pool && table.flow.move && foeOf(table, command.adversary);
      if (slow && isPreparing(slow)) command = suggestAct(table, slow);
    }
    const asked = open?.kind === "plan" ? open.adversary : null;
    const foe = foeOf(table, "adversary" in command ? command.adversary : asked);
    // One that the plan itself summons has no id yet.
    if (foe && !(foe.id in start.creatures)) {
      isWhole = false;
      break;
    }
    if (foe && (command.type === "plan" || command.type === "act")) {
      const revised = changes.revise({ foe, command, table }, steps.length);
      const action = actionOf(foe, (revised.type === "plan" ? revised.engage : revised.choice).ability);
      steps.push({
        foe,
        kind: kindOf(open),
        command: revised,
        table,
        others,
        isTelegraphed: !!action && isTelegraphed(table, foe, action, open?.kind === "activation" ? open : undefined),
        reason: revised === command ? reason : null,
      });
      [command, others] = [revised, []];
      plan.refusal = refusalOf(table, command);
      if (plan.refusal) return plan;
    }
    if (!play(command)) break;
    commands.push({ command, foe: foe?.id ?? null });
  }

  if (steps.length === settled.steps) {
    [table, commands.length, events.length] = [settled.table, settled.commands, settled.events];
  }
  if (isWhole && !refusalOf(table, { type: "endMove" })) commands.push({ command: { type: "endMove" }, foe: null });
  return plan;
}

/** The command as it can be sent now, or null if play has gone another way than the plan. */
export function commandNow(table: Table, { command, foe }: PlannedCommand): Command | null {
  const wait = table.flow.waits.find(
    (each) =>
      (each.kind === "plan" && each.adversary === foe) ||
      (each.kind === "activation" && each.adversaries.includes(foe ?? "")),
  );
  const answer = "wait" in command ? wait && { ...command, wait: wait.id } : command;
  return answer && !refusalOf(table, answer) ? answer : null;
}
