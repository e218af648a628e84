/** Reads the sentences that follow a call for a roll: its results, and the story that goes with them (R9). */
import { ENDING_SENTENCES } from "../lasting/endings.ts";
import { MEANWHILE } from "../lasting/meanwhile.ts";
import { applyFirst, attempt, lastOf, leave, type Sentence, slice } from "../reading.ts";
import { readBody } from "./body.ts";
import { CIRCUMSTANCES } from "./circumstances.ts";
import { type Line, type Part, BESIDES, GOES_ON, tellAlways } from "./lines.ts";
import { branchAt, INSTEAD, otherwiseAt } from "./outcomes.ts";
import { isStory, markAs, tell } from "./story.ts";

const INTRODUCES =
  /^(?:what they learn|the (?:result|outcome)) depends on (?:the (?:outcome|result) of )?(?:their|the) roll(?:, based on the following(?: criteria)?)?(?::?$|: )/i;

/** A result that is not understood is left to the GM whole, and the others still run. */
function leaveResult(part: Part, line: Sentence): true {
  const { reading } = part;
  const [test] = reading.branch;
  if (reading.effects.some(({ only }) => only?.[0] === test)) reading.undone = true;
  reading.effects = reading.effects.filter(({ only }) => !test || only?.[0] !== test);
  leave(reading, `${line.text}.`);
  markAs(reading, line, "left");
  part.inside = "unread";
  return true;
}

/** The rest of a result, read apart from any that were left to the GM. */
function readResult(part: Part, line: Sentence, from: number): boolean {
  const { reading } = part;
  const { unread } = reading;
  const isRead = attempt(reading, (trial) => {
    Object.assign(trial, { unread: [], subject: "targets", they: "targets" });
    const at = applyFirst([BESIDES], trial, line, from) ?? from;
    const isWhole =
      from === 0 &&
      attempt(
        trial,
        (inner) =>
          applyFirst([...ENDING_SENTENCES, ...MEANWHILE], inner, line, 0) !== null && inner.unread.length === 0,
      );
    return isWhole || readBody(trial, line, at);
  });
  reading.unread = unread;
  return isRead || leaveResult(part, line);
}

/** A sentence after a call for a roll. */
export function readAfterCall(part: Part, line: Line): boolean {
  const { reading } = part;
  const opened = branchAt(line) ?? otherwiseAt(line, part.branches);
  if (opened) {
    part.branches.push(opened.branch);
    part.inside = "result";
    const { outcomes } = opened.branch.test;
    const gate = outcomes.every((each) => each.startsWith("failure")) ? "landed" : "avoided";
    Object.assign(reading, { gate, branch: [opened.branch.test], lost: false });
    markAs(reading, slice(line, 0, opened.end), "when");
    const end = line.masked.replace(INSTEAD, "").length;
    markAs(reading, slice(line, end), "when");
    return opened.branch.isInstead
      ? readResult(part, slice(line, 0, end), opened.end) && part.inside === "result"
      : readResult(part, line, opened.end);
  }
  const lead = INTRODUCES.exec(line.masked)?.[0].length;
  if (lead) {
    markAs(reading, slice(line, 0, lead), "colour");
    return lead === line.masked.length || readAfterCall(part, { ...line, ...slice(line, lead) });
  }
  if (applyFirst(CIRCUMSTANCES, reading, line, 0) !== null) return true;
  const isDetail = /^details:/i.test(line.masked) || line.isListed || (part.inside === "details" && line.goesOn);
  if (isDetail) part.inside = "details";
  // A detail that names a countdown is told with the others, and is then read again for its rule.
  if (isDetail && /Countdown \(/.test(line.masked)) tellAlways(reading, line);
  // With no result for a failure, a list is what a success finds.
  const isFound =
    line.isListed && reading.effects.slice(1).every(({ kind, on }) => kind === "tell" && on === "avoided");
  if (isFound && reading.effects.length > 1 && isStory(line.masked, false)) {
    Object.assign(reading, { gate: "avoided", branch: [] });
    tell(reading, line);
    return true;
  }
  if (isDetail) return isStory(line.masked, false) && tellAlways(reading, line);
  const isInRow = line.goesOn && !!part.branches.at(-1)?.isRow;
  if (part.inside === "unread") return isInRow || GOES_ON.test(line.masked) ? leaveResult(part, line) : false;
  if (part.inside === "result" && (isInRow || GOES_ON.test(line.masked) || lastOf(reading, "condition")))
    return readResult(part, line, 0);
  if (!isStory(line.masked, false)) return false;
  if (part.inside === "result" && line.goesOn && /^(?:this|it|s?he) /i.test(line.masked)) tell(reading, line);
  else tellAlways(reading, line);
  return true;
}
