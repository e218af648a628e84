import { because, type Play } from "../engine/play.ts";
import { allow, forbid, impossible, unless, type Verdict } from "../engine/verdict.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Id } from "../table/creatures.ts";
import type { Label } from "../table/events.ts";
import { clamp } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { ANYTHING, FEAR_MAX, gmGains, gmPriceRefusal, ONE_FEAR, payGmPrice, usesFear } from "./fear.ts";

/** A6, A7 */
const TOKENS_PER_FEAR = 2;
const TOKENS_MAX = 99;

/** O1 */
export const usesTracker = ({ settings }: Table): boolean =>
  settings.order === "wedgeTracker" || settings.order === "tracker";

/** New tokens belong to `owner`. A negative amount takes the oldest off. */
export function addTokens(play: Play, amount: number, owner: Id | null = null, cause?: Label): void {
  const { tracker } = play.table.world;
  if (!tracker) return;
  const added = clamp(amount, -tracker.length, TOKENS_MAX - tracker.length);
  if (added === 0) return;
  // Nearly every call adds one, and `fill` showed in the forecast's profile.
  play.patchWorld({
    tracker:
      added > 0 ? tracker.concat(added === 1 ? [owner] : Array<Id | null>(added).fill(owner)) : tracker.slice(-added),
  });
  play.changed("actionTokens", null, tracker.length, tracker.length + added, cause);
}

/** A2, A4: a hero's action puts their token on the tracker, and lets every adversary be activated again. */
export function heroActs(play: Play, hero: Id): void {
  addTokens(play, 1, hero);
  if (play.table.flow.activated.length > 0) play.flow.activated = [];
}

export function bringTrackerOut(play: Play): void {
  if (play.table.world.tracker) return;
  play.patchWorld({ tracker: [] });
  play.note("trackerOut");
}

/** A7 */
export function putTrackerAway(play: Play): void {
  const { tracker } = play.table.world;
  if (!tracker) return;
  play.note("trackerAway");
  addTokens(play, -tracker.length, null, because("tokensLeft"));
  play.patchWorld({ tracker: null });
  gmGains(play, "fear", Math.floor(tracker.length / TOKENS_PER_FEAR), because("tokensLeft"));
}

/** A1 */
export function tracker(table: Table, { out }: CommandOf<"tracker">): Verdict {
  if (table.fight) return impossible("trackerFollowsOrder", "O1");
  if (out === (table.world.tracker !== null)) return impossible(out ? "trackerOut" : "trackerAway", "A1");
  return allow(out ? bringTrackerOut : putTrackerAway);
}

/** A6, A8 */
export function exchange(table: Table, { buy }: CommandOf<"exchange">): Verdict {
  const have = table.world.tracker?.length;
  if (have === undefined) return impossible("trackerAway", "A6");
  if (buy === "tokens") {
    return unless(gmPriceRefusal(table, ONE_FEAR, ANYTHING, "A6"), (play) => {
      play.cause = because("exchange");
      payGmPrice(play, ONE_FEAR, ANYTHING);
      addTokens(play, TOKENS_PER_FEAR);
    });
  }
  if (usesFear(table) && table.world.fear >= FEAR_MAX) return impossible("fearFull", "A8", { most: FEAR_MAX });
  return unless(
    have < TOKENS_PER_FEAR ? forbid("needsTokens", "A6", { need: TOKENS_PER_FEAR, have }) : null,
    (play) => {
      play.cause = because("exchange");
      addTokens(play, -TOKENS_PER_FEAR);
      gmGains(play, "fear", 1);
    },
  );
}
