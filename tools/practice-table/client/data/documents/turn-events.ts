import type { Combat } from "./combat.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/**
 * Foundry's turn events take the order to be linear. Everyone between two turns gets a start and an end, marked as
 * skipped; a move backwards, or to a null turn in the same round, fires nothing.
 */
export async function fireTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const [first, last] = [from.turn ?? -1, to.turn ?? -1];
  if (to.round < from.round || (to.round === from.round && last <= first)) return;

  const leaving = combat.combatants.get(from.combatantId);
  if (leaving && from.round > 0)
    await combat._onEndTurn(leaving, { round: from.round, turn: from.turn, skipped: false });
  for (let round = Math.max(from.round, 1); round <= to.round; round++) {
    if (round > from.round) await combat._onStartRound({ round, skipped: round < to.round });
    for (const [turn, combatant] of combat.turns.entries()) {
      if ((round === from.round && turn <= first) || (round === to.round && turn > last)) continue;
      const skipped = round < to.round || turn < last;
      await combat._onStartTurn(combatant, { round, turn, skipped });
      await combatant.token?.clearMovementHistory();
      if (skipped) await combat._onEndTurn(combatant, { round, turn, skipped });
    }
    if (round < to.round) await combat._onEndRound({ round, skipped: round > from.round });
  }
}
