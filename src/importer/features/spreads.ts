import { endingOf } from "./endings.ts";
import { isPlainIn } from "./leftovers.ts";
import { rule, type Rule } from "./reading.ts";
import { RANGE, rangeOf, SELF } from "./words.ts";

/** "Fill the area within Close range with fog until the scene ends" leads up to a zone, and says how long it lasts. */
export const SPREADS: Rule[] = [
  rule(
    `(?:fill|cover|flood|shroud|blanket|coat)s? the (?:area|ground) within (?<range>${RANGE}) range(?: of (?:${SELF}|(?<point>that point)))? (?:with|in) (?<what>[a-z -]{3,50}?)(?:(?: (?:that|which) lasts)? until (?<until>.+))?$`,
    (reading, { range, point, what = "" }, { until }) => {
      const lasts = until ? endingOf(until, "self") : null;
      const isNext = /\. [^.]*\b(?:in|within|inside|enters?) th(?:e|at|is) /i.test(reading.masked);
      if (!isNext || (until && !lasts) || !point !== !reading.point || reading.targets || !isPlainIn(reading, what))
        return false;
      Object.assign(reading, { area: rangeOf(range), shape: point ? "aroundPoint" : "aroundOwner", lasts });
    },
  ),
];
