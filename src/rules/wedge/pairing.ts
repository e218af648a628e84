import { standingAdversaries, standingHeroes } from "../creatures/cast.ts";
import { passivesOf } from "../creatures/passives.ts";
import { isMinion } from "../creatures/stats.ts";
import { who, type Play } from "../engine/play.ts";
import { forbid, impossible, unless, type Verdict } from "../engine/verdict.ts";
import { fireActivated } from "../features/triggers.ts";
import { isPassedOver } from "../scene/spotlight.ts";
import type { Adversary, Hero } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import { adversaryOf, timesIn } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";

/** O1 */
export const usesWedge = ({ settings }: Table): boolean =>
  settings.order === "wedgeTracker" || settings.order === "wedge";

/** W1: the GM is to activate an adversary for this turn. */
export const isPairing = (table: Table): boolean => table.fight?.stage === "activate" && !table.flow.move;

/** W1, S3: those who still have a turn coming in this round. */
export const heroesToAct = (table: Table): Hero[] =>
  standingHeroes(table).filter((hero) => !table.fight?.acted.includes(hero.id) && !isPassedOver(table, hero));

/** W6 */
const leaderStands = (table: Table): boolean =>
  !!table.fight && standingAdversaries(table).some((each) => !each.concealed && !isMinion(each));

/** W1: this turn has no ordinary adversary yet. */
const lacksOrdinary = (table: Table): boolean => !!table.fight?.wedge.every((id) => adversaryOf(table, id)?.boss);

/** W4, F13 */
const hasPairingLeft = ({ fight }: Table, adversary: Adversary): boolean =>
  timesIn(fight?.paired ?? [], adversary.id) < passivesOf(adversary).relentless;

/** Those that can be this turn's ordinary adversary. Pairing a concealed one would give it away. */
export function pairable(table: Table): Adversary[] {
  const found: Adversary[] = [];
  if (!lacksOrdinary(table)) return found;
  for (const each of standingAdversaries(table)) {
    if (each.concealed || each.boss || !hasPairingLeft(table, each)) continue;
    if (!isMinion(each) || !leaderStands(table)) found.push(each);
  }
  return found;
}

/** W5: bosses that have yet to join this turn's wedge. */
export const bossesToPair = (table: Table): Adversary[] =>
  standingAdversaries(table).filter(
    ({ id, boss, concealed }) => boss && !concealed && !table.fight?.wedge.includes(id),
  );

/** X4, N5: what is limited to once a turn starts afresh. */
export function countTurn(play: Play): void {
  play.patchFight({ turnCount: (play.table.fight?.turnCount ?? 0) + 1, tensionSpent: false });
  play.flow.interrupted = [];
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

function pairRefusal(table: Table, adversary: Adversary): Refusal | null {
  const words = { who: who(adversary) };
  if (adversary.concealed) return forbid("concealed", "W1", words);
  if (adversary.boss) return null;
  if (isMinion(adversary) && leaderStands(table)) return forbid("minionsWait", "W6");
  return lacksOrdinary(table) && hasPairingLeft(table, adversary) ? null : forbid("alreadyPaired", "W4", words);
}

export function pairByCommand(table: Table, adversary: Adversary): Verdict {
  if (!table.fight?.members.includes(adversary.id)) return impossible("notInFight", "O3", { who: who(adversary) });
  if (table.fight.wedge.includes(adversary.id)) return impossible("alreadyPaired", "W4", { who: who(adversary) });
  return unless(pairRefusal(table, adversary), (play) => pair(play, adversary));
}
