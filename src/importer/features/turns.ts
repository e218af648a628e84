/** Clauses that give someone a turn, or use another feature. */
import { clause, OWNER, ownerActs } from "./clause.ts";
import { add, isAboutAlly, type Reading, type Rule } from "./reading.ts";
import { aimAgain } from "./targets.ts";
import { ITS, SELF } from "./words.ts";

const AGAIN = "(?: again| a second time)?(?: this (?:GM )?turn)?";

const isAlly = (reading: Reading): boolean =>
  reading.targets?.who === "allies" || (isAboutAlly(reading) && aimAgain(reading));

export const TURNS: Rule[] = [
  clause(
    `(?:(?:allow|cause) (?:them|the ally) to |(?:have|let) (?:them|the ally) |(?<bare>(?<= and )))(?:immediately )?takes? the spotlight${AGAIN}|(?:immediately )?spotlight them${AGAIN}`,
    (reading, { bare }) =>
      (bare === undefined ? reading.they : reading.subject) === "targets" &&
      isAlly(reading) &&
      add(reading, { kind: "spotlight" }),
  ),
  clause(
    `${SELF} can (?:then |immediately )?(?:be spotlighted|take the spotlight)(?= again| a second)${AGAIN}`,
    (reading) => reading.effects.length > 0 && add(reading, { kind: "spotlight", to: "self" }),
  ),
  // It is used by hand, and what it gives takes no token or Fear (F5).
  clause(
    `(?:(?<=Stress )instead of spending (?:a )?Fear to spotlight ${SELF}|spotlight ${SELF}(?: as an additional GM move)? instead of spending (?:a )?Fear)`,
    (reading) =>
      reading.kind !== "action" && reading.cost.stress > 0 && add(reading, { kind: "spotlight", to: "self" }),
  ),
  clause(
    `${OWNER}(?:uses?|activates?) (?:${ITS} |the )?"?(?<name>[\\w'!-]+(?: [\\w'!-]+){0,4}?)"?(?: (?:action|feature|attack))?(?<whom> (?:on|against) (?:them|(?:the|that) (?:PC|target|attacker)))?(?<free> without (?:spending|marking|paying) (?:a |its |the )?(?:Fear|Stress|cost))?`,
    (reading, groups) => {
      const { name = "", whom, free } = groups;
      const used = reading.owner.features?.find((feature) => feature.name?.toLowerCase() === name.toLowerCase());
      // V3 asks no price, so a feature that has one is left to the GM unless the text waives it.
      const isPriced = /^[^.]*\b(?:spend|mark|once per|countdown)/i.test(used?.text ?? "");
      if (!used || name === reading.name || (isPriced && !free) || !ownerActs(reading, groups)) return false;
      return (!whom || aimAgain(reading, whom.replace(/^ \w+ /, ""))) && add(reading, { kind: "invoke", name });
    },
  ),
];
