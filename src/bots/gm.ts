import {
  activationCostsFear,
  activationLimitOf,
  type Adversary,
  adversaryOf,
  allOf,
  askedBy,
  choosersOf,
  type Command,
  FEAR_MAX,
  type Foe,
  foeOf,
  grantOf,
  idsOf,
  isMinion,
  isStory,
  limitRefusal,
  lungeSpacesOf,
  pairable,
  SPACES,
  standingFoes,
  sumOf,
  type Table,
  telegraphsOf,
  tensionIn,
  usesFear,
  usesWedge,
  type Wait,
  type WaitOf,
} from "../rules/index.ts";
import { type BotContext, ifLegal, isDirected } from "./context.ts";
import { actCommand, isIdle, planCommand } from "./gm-actions.ts";
import { fearWantedBy } from "./gm-choice.ts";
import { canReach, knownEnemies, knownHeroes } from "./ground.ts";
import { bestOf, firstOf } from "./ranking.ts";
import { GM_STYLES } from "./tactics.ts";

/** With this much Fear it goes one past its pace, since more would soon be lost (A8). */
const BRIMMING = FEAR_MAX - 2;

/** How many more activations its temper allows around this turn. */
function paceLeft({ table, tactics }: BotContext): number {
  const { activated } = table.flow;
  const paired = usesWedge(table) ? telegraphsOf(table).filter((each) => each.paired).length : 0;
  // A Group Attack activates a whole pack for the price of one.
  const packs = allOf(table, activated, adversaryOf).filter(isMinion);
  const bought = activated.length - packs.length + Math.min(packs.length, table.flow.move?.activations ?? 1);
  const left = GM_STYLES[tactics.gm].pace - paired - bought;
  return table.world.fear >= BRIMMING ? left + 1 : left;
}

/** The Fear that it is willing to spend. With Tension as the only currency, the rules alone say what it can afford. */
function spareFear({ table, tactics }: BotContext): number {
  if (!usesFear(table)) return Infinity;
  return table.world.fear - Math.max(GM_STYLES[tactics.gm].keepsFear, ...standingFoes(table).map(fearWantedBy));
}

const isLeading = (foe: Foe): foe is Adversary => foe.kind === "adversary" && !isMinion(foe);

/** Those that can still be activated, in some order, with minions and the environment mostly last. */
function freeFoes({ table, chance }: BotContext): Foe[] {
  const free = standingFoes(table).filter((foe) => !limitRefusal(table, foe));
  return (free.every((foe) => isIdle(table, foe)) ? [] : free)
    .map((foe) => ({ foe, liking: (isLeading(foe) ? 8 : 0) + chance.roll(10) }))
    .sort((a, b) => b.liking - a.liking)
    .map(({ foe }) => foe);
}

/** One step of a GM move: an activation, the tokens for one, or the end (A3, A6). */
function moveCommand(context: BotContext): Command | undefined {
  const { table } = context;
  const { world } = table;
  const foes = paceLeft(context) > 0 ? freeFoes(context) : [];
  const needsFear = world.tracker ? world.tracker.length === 0 : activationCostsFear(table);
  if (foes.length > 0 && (!needsFear || spareFear(context) > 0)) {
    const command =
      needsFear && world.tracker
        ? ifLegal(table, { type: "exchange", buy: "tokens" })
        : firstOf(foes, (foe) =>
            isDirected(context, foe.id)
              ? actCommand(context, foe)
              : ifLegal(table, { type: "activate", adversary: foe.id }),
          );
    if (command) return command;
  }
  return ifLegal(table, { type: "endMove" });
}

/** The round's one surprise. A hero's Tension goes first, since the players can discard it (N5, N6). */
function interruptionCommand(context: BotContext, foes: Foe[]): Command | undefined {
  const { table, tactics } = context;
  if (!GM_STYLES[tactics.gm].spendsTension || table.fight?.tensionSpent) return undefined;
  return firstOf(foes.filter(isLeading), (foe) => {
    const near = knownHeroes(table).filter((hero) => canReach(table, foe, hero, SPACES[foe.attack.range]));
    if (near.length === 0 || isIdle(table, foe)) return undefined;
    const pools = [...idsOf(near), foe.id, "scene", "act"].filter((pool) => tensionIn(table, pool) > 0);
    return firstOf(pools, (pool) => ifLegal(table, { type: "activate", adversary: foe.id, pool }));
  });
}

/** Cutting in costs as much as two activations, so with a tracker it waits until the move can buy two, or all there are. */
function cutInCommand(context: BotContext, foes: Foe[]): Command | undefined {
  const { table } = context;
  const able = sumOf(foes.map((foe) => (foe.kind === "adversary" ? activationLimitOf(foe) : 0)));
  const wanted = Math.min(2, able, paceLeft(context));
  const fear = spareFear(context);
  const tokens = table.world.tracker?.length;
  if (wanted <= 0) return undefined;
  if (tokens === undefined) return fear > 0 ? ifLegal(table, { type: "cutIn" }) : undefined;
  if (fear > 0)
    return tokens >= wanted || (fear > 1 && usesFear(table)) ? ifLegal(table, { type: "cutIn" }) : undefined;
  const sells = tokens >= 2 + wanted && GM_STYLES[context.tactics.gm].keepsFear === 0;
  return sells ? ifLegal(table, { type: "exchange", buy: "fear" }) : undefined;
}

/** Just before a hero's turn, when what it buys lands soonest. */
function beforeTurn(context: BotContext): Command | undefined {
  const foes = paceLeft(context) > 0 ? freeFoes(context) : [];
  return foes.length > 0 ? (interruptionCommand(context, foes) ?? cutInCommand(context, foes)) : undefined;
}

const canStrike = (table: Table, foe: Adversary): boolean =>
  knownEnemies(table).some((each) => canReach(table, foe, each, SPACES[foe.attack.range], lungeSpacesOf(table, foe)));

function pairCommand({ table, chance }: BotContext): Command | undefined {
  const adversary = bestOf(pairable(table), (foe) => (canStrike(table, foe) ? 10 : 0) + chance.roll(10));
  return adversary && ifLegal(table, { type: "activate", adversary: adversary.id });
}

/** A bot knows nothing of the story (V9). */
function goesByStory(table: Table, { creature, ability }: WaitOf<"reaction">): boolean {
  const holder = foeOf(table, creature);
  return !!holder && !!grantOf(holder, ability)?.ability.only.some(isStory);
}

export function gmAnswer(context: BotContext, wait: Wait): Command | undefined {
  const { table } = context;
  const own = choosersOf(wait).filter((id) => isDirected(context, id));
  if (own.length === 0) return undefined;
  const adversary = wait.kind === "activation" ? own[0] : undefined;
  const pass = (): Command | undefined => ifLegal(table, { type: "pass", wait: wait.id, adversary });
  if (wait.kind === "plan") return planCommand(context, wait);
  if (wait.kind === "choice") return ifLegal(table, { type: "choose", wait: wait.id });
  if (wait.kind === "reaction" && goesByStory(table, wait)) return pass();
  if (wait.kind === "reaction") return ifLegal(table, { type: "react", wait: wait.id }) ?? pass();
  if (wait.kind !== "activation") return undefined;
  return firstOf(allOf(table, own, foeOf), (foe) => actCommand(context, foe, wait.concerns)) ?? pass();
}

/** What the GM does next in a fight. Undefined if it has nothing to do, or leaves the next move to the heroes. */
export function gmCommand(context: BotContext): Command | undefined {
  const { table } = context;
  const { fight, flow } = table;
  if (flow.waits.length > 0)
    return firstOf(flow.waits, (wait) => (askedBy(table, wait).length === 0 ? gmAnswer(context, wait) : undefined));
  if (flow.move) return moveCommand(context);
  if (fight?.stage === "activate") return pairCommand(context);
  return fight?.stage === "choose" ? beforeTurn(context) : undefined;
}
