/** Turns the notes that the grammar keeps on its effects into effects. */
import { doubtBans } from "../lasting/bans.ts";
import type { Reading } from "../reading.ts";
import {
  doubtUnmoved,
  doubtCatching,
  drawIn,
  flyThere,
  leapToPoint,
  letFly,
  nameStandardOnce,
  pickNearby,
  standAlone,
  strikeTheHeld,
} from "./aims.ts";
import { clearTokensLast, letGo, outlastScene, stockOnce, watchForEndings } from "./durations.ts";
import {
  checkBesides,
  countWounds,
  doubtPlainRolls,
  guardAgainstAttacks,
  keepOffering,
  keepToAttacks,
  missEveryone,
} from "./occasions.ts";
import { askForPrices, buyWasteFirst, leaveStressToGm, wasteArmorFirst } from "./prices.ts";
import { askForStates, doubtGranted, placeStoryTests } from "./story-tests.ts";

/** Puts the effects into the form that the rules run. */
export function finish(reading: Reading): void {
  for (const step of [
    doubtBans,
    doubtGranted,
    keepToAttacks,
    doubtUnmoved,
    letFly,
    countWounds,
    doubtPlainRolls,
    doubtCatching,
    guardAgainstAttacks,
    keepOffering,
    missEveryone,
    pickNearby,
    watchForEndings,
    letGo,
    outlastScene,
    stockOnce,
    clearTokensLast,
    wasteArmorFirst,
    buyWasteFirst,
    nameStandardOnce,
    leapToPoint,
    flyThere,
    drawIn,
    strikeTheHeld,
    leaveStressToGm,
    askForStates,
    askForPrices,
    standAlone,
    checkBesides,
    placeStoryTests,
  ])
    step(reading);
}
