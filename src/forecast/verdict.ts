import { type Rate, rateOf } from "./statistics.ts";
import { fightsIn, type Tally } from "./tally.ts";

export const VERDICTS = ["trivial", "easy", "fair", "hard", "deadly"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** From this many fights a verdict is given whatever its margin, and the other figures are worth reading. */
const ENOUGH_FIGHTS = 100;
/** Fewer than this settle nothing, since the margins are looked at again and again. */
const FEWEST_FIGHTS = 20;

export interface Odds {
  fights: number;
  /** Null while there are few fights and the margins leave it open. */
  verdict: Verdict | null;
  /** The verdict would be the same anywhere within the margins of the two chances. */
  isSettled: boolean;
  win: Rate;
  /** At least one hero Falls, if only for a moment. */
  fall: Rate;
}

export function verdictOf(win: number, fall: number): Verdict {
  if (win < 0.5) return "deadly";
  if (win < 0.8) return "hard";
  if (win < 0.97 || fall >= 0.4) return "fair";
  return fall >= 0.05 ? "easy" : "trivial";
}

export function oddsFrom(won: number, fell: number, fights: number): Odds {
  const [win, fall] = [rateOf(won, fights), rateOf(fell, fights)];
  const isSettled = fights >= FEWEST_FIGHTS && verdictOf(win.low, fall.high) === verdictOf(win.high, fall.low);
  const verdict = isSettled || fights >= ENOUGH_FIGHTS ? verdictOf(win.rate, fall.rate) : null;
  return { fights, verdict, isSettled, win, fall };
}

export const oddsIn = (tally: Tally): Odds => oddsFrom(tally.results.won, tally.falls, fightsIn(tally));

/** More fights would change little that is shown. */
export const isEnough = ({ fights, isSettled }: Odds): boolean => isSettled && fights >= ENOUGH_FIGHTS;
