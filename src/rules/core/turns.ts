import type { Adversary } from "../model/creatures.ts";
import { withOne } from "../model/lists.ts";
import { who } from "../queries/labels.ts";
import { heroOf } from "../queries/lookup.ts";
import { alliesDue, usesWedge } from "../queries/pairing.ts";
import { countRoundOff } from "./lasting.ts";
import type { Play } from "./play.ts";
import { refillSpotlight, settleStake } from "./spotlight.ts";
import { fireActivated } from "./turn-moments.ts";
import { endBlaze } from "./death.ts";

/** S4: where each roll is a stake, a turn with no roll still costs one. */
export function closeTurn(play: Play): void {
  const { fight, settings } = play.table;
  const turn = fight?.turn;
  const hero = heroOf(play.table, turn?.hero);
  if (hero && settings.stakeEachRoll && !turn?.staked) settleStake(play, hero.id);
  if (hero?.freeMove) play.patch(hero.id, { freeMove: 0 });
  if (hero) play.note("endsTurn", { who: who(hero) });
  play.patchFight({ stage: "engage", turn: null });
  if (turn) play.patchFight({ acted: withOne(fight.acted, turn.hero) });
  endBlaze(play, turn?.hero);
}

export function beginGmMove(play: Play, reason: "moveOwed" | "cutIn" | "cutInForStory"): void {
  play.patchFlow({ move: { activations: 0, spent: [] } });
  // With no fight there are no turns, so each move stands for one.
  if (!play.table.fight) play.flow.interrupted = [];
  play.note(reason);
}

/** The journal groups a turn's commands by this count. */
export function countTurn(play: Play): void {
  play.patchFight({ turnCount: (play.table.fight?.turnCount ?? 0) + 1 });
}

/** A4, X4: the turn's Engages are over, the allies act, and what is limited to once a turn starts afresh (L2). */
export function closeWedge(play: Play): void {
  for (const { id } of alliesDue(play.table)) play.queue({ step: "ally", ally: id, spotlighted: false, half: false });
  play.patchFight({ stage: "activate", wedge: [] });
  play.patchFlow({ interrupted: [], evaded: [] });
  if (usesWedge(play.table)) play.flow.activated = [];
}

export function pair(play: Play, adversary: Adversary): void {
  const { fight } = play.table;
  if (!fight) return;
  if (fight.wedge.length === 0) countTurn(play);
  play.patchFight({ wedge: [...fight.wedge, adversary.id], paired: [...fight.paired, adversary.id] });
  play.note("activated", { who: who(adversary) });
  fireActivated(play, adversary.id);
  play.queue({ step: "plan", adversary: adversary.id });
}

/** Starts a round, in which everyone may act again (W4, O2, S5). */
export function beginRound(play: Play): void {
  const { fight, settings } = play.table;
  if (!fight) return;
  play.patchFight({
    round: fight.round + 1,
    stage: "activate",
    acted: [],
    refreshed: [],
    paired: [],
    wedge: [],
    tensionSpent: false,
  });
  const environment = play.table.scene?.environment;
  for (const id of environment ? withOne(fight.members, environment) : fight.members) countRoundOff(play, id);
  play.note("round", { round: fight.round + 1 });
  if (settings.refillEachRound) refillSpotlight(play);
}
