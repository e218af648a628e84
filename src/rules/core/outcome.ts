import type { Hero, Id } from "../model/creatures.ts";
import { TUNING } from "../model/tuning.ts";
import { isSuccess, isWithFear, type Outcome } from "../model/words.ts";
import { usesFear } from "../queries/currency.ts";
import { because } from "../queries/labels.ts";
import { isForbidden } from "../queries/lasting.ts";
import { addsToken } from "../queries/pairing.ts";
import { rollIsStake } from "../queries/spotlight.ts";
import { usesTension } from "../queries/tension.ts";
import { heroActs } from "./action-tokens.ts";
import { faceComplication } from "./complications.ts";
import { tickForRoll } from "./countdowns.ts";
import { addFear } from "./fear.ts";
import { clear, gain } from "./gauges.ts";
import { expire, expireEverywhere } from "./lasting.ts";
import type { Play } from "./play.ts";
import { settleStake } from "./spotlight.ts";
import { addTension } from "./tension.ts";
import { fireHeroRoll } from "./triggers.ts";

/** N7: the chance to discard ends as the next roll begins. */
export function beginRoll(play: Play): void {
  if (play.table.scene?.discardable) play.patchScene({ discardable: false });
}

/** N3, N4, G3. Returns what went into the Scene's pool. */
function giveTension(play: Play, hero: Hero, outcome: Outcome, kind: "action" | "power"): number {
  const { table } = play;
  if (!usesTension(table)) return 0;
  const counts = kind === "action" || !table.fight?.turn?.powerRolled;
  if (counts && table.scene) addTension(play, hero.id, TUNING.rollTension, because("roll"));
  const standsForFear = !usesFear(table) && isWithFear(outcome);
  if (!standsForFear && (isSuccess(outcome) || !table.scene)) return 0;
  addTension(
    play,
    table.scene ? "scene" : "act",
    TUNING.consequenceTension,
    because(isSuccess(outcome) ? "withFear" : "failure"),
  );
  return table.scene ? TUNING.consequenceTension : 0;
}

/** Everything that a roll's outcome drives: R1, R2, A2, A5, N3, N4, S2, C2, C3. */
export function drive(
  play: Play,
  hero: Hero,
  outcome: Outcome,
  kind: "action" | "power",
  targets: Id[],
  risks = 0,
): void {
  const { table, card } = play;
  play.cause = because("roll");
  play.flow.fired = [];
  if (kind === "action" && !isWithFear(outcome) && !isForbidden(hero, "hope"))
    gain(play, hero.id, "hope", 1, because("withHope"));
  if (kind === "action" && outcome === "critical") clear(play, hero.id, "stress", 1, because("critical"));
  if (isWithFear(outcome) && usesFear(table)) addFear(play, 1, because("withFear"));
  const tension = giveTension(play, hero, outcome, kind);
  if (kind === "power" && table.fight?.turn?.powerRolled === false) play.patchTurn({ powerRolled: true });
  heroActs(play, hero.id, kind === "action" || addsToken(table, risks) ? 1 : 0);
  if (rollIsStake(table)) settleStake(play, hero.id);
  const ticks = tickForRoll(play, outcome, faceComplication(play, hero), kind === "power");
  const owes = isWithFear(outcome) || !isSuccess(outcome);
  if (owes && !table.flow.owed) play.note("owesMove");
  play.patchFlow({ owed: owes || table.flow.owed, lastRoll: card === null ? null : { card, outcome, tension, ticks } });
  play.patchScene({ discardable: true });
  if (isWithFear(outcome)) expireEverywhere(play, ["anyFear"]);
  else expire(play, hero.id, "rollsHope");
  if (isSuccess(outcome)) expire(play, hero.id, "succeeds");
  if (isSuccess(outcome) && !isWithFear(outcome)) expire(play, hero.id, "successHope");
  fireHeroRoll(play, hero, outcome, targets);
}
