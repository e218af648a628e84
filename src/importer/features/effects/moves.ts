/** Clauses that move someone: the targets, or the owner itself. */
import { SPACES } from "../../../rules/index.ts";
import { clause, COMPELLED, OWNER, ownerActs, SUBJECT, subjectOf } from "../clause.ts";
import { STRIDE, strideTo } from "../lasting/holds.ts";
import { add, hasOneTarget, lastOf, type Reading, rule, type Rule } from "../reading.ts";
import { aim, aimAgain, closeIn, WHOM } from "../targeting/targets.ts";
import { type Groups, RANGE, rangeOf, SELF } from "../words.ts";

const PULLS = /^(?:pull|drag|yank|haul|reel)/i;

function shove(reading: Reading, { toward: into, verb = "", how: way = "", distance, own }: Groups): boolean {
  const isPull = PULLS.test(verb) && !into && !/away|back|out/i.test(way);
  // "Drag them up to Close range" is how far, and not where to.
  if (isPull && (own || /up/i.test(way) || /far/i.test(distance ?? ""))) return false;
  const toward = into ?? (isPull ? verb : undefined);
  // A blast elsewhere pushes away from its own middle.
  const fromCentre = !toward && reading.point !== null && reading.targets?.shape === undefined;
  if (fromCentre && (reading.targets?.pick !== "group" || reading.kind !== "action")) return false;
  // An environment has no token to be pushed from or pulled to.
  if (!fromCentre && !reading.owner.attack) return false;
  const range = rangeOf(distance);
  const how = own && range ? { amount: String(SPACES[range]) } : { range };
  add(reading, { kind: "forcedMove", direction: toward ? "toward" : "away", fromCentre, walks: !verb, ...how });
  return true;
}

const WHERE = `(?<how>(?:back|away|backwards?)(?: from ${SELF})?(?: up)? to|(?:up |out )?to|(?<toward>(?<!(?:push|shov|knock|blast|blow|throw|hurl)\\w* (?:\\w+ ){0,2})into(?! (?:Very )?Far))) (?<distance>${RANGE})(?: range(?: away)?(?: (?:of|with|from) (?:${SELF}|(?<whence>where (?:they were|they stood|it stood))))?)?`;
const pushed = (groups: Groups): Groups => ({ ...groups, own: groups.whence });

const GOES =
  "(?:mov|leap|fl[yi]|charg|jump|pounc|drop|div|swoop|rush|lung|spring|dash|gallop|run|slid|burrow|glid|soar|swim)(?:e|es|s|ing)?";
const BESIDE =
  "(?:(?:in)?to (?:Melee|(?<near>Very Close))(?: range)? (?:of|with)|(?:right )?(?:beside|next to|alongside)|adjacent to|behind(?= an? | the (?:target|attacker|PC)))";
const LINE = "(?: in a straight line| in any direction)?";

export const MOVES: Rule[] = [
  clause(
    `${COMPELLED}${SUBJECT}(?:(?:(?:is|are|be) )?(?<verb>knocked|pushed|shoved|blown|blasted|launched|thrown|pulled|dragged|hurled|flung|tossed|yanked|hauled|swept|sent flying|forced)|(?<=must |or |, )move(?= (?:away|into Melee range (?:of|with) §))) ${WHERE}`,
    (reading, groups) => subjectOf(reading, groups) === "targets" && shove(reading, pushed(groups)),
  ),
  clause(
    `${OWNER}(?<verb>knock|push|shov|blow|throw|pull|drag|hurl|fling|toss|yank|launch|blast|reel|haul)(?:e|s|es|ing|ging)? ${WHOM} ${WHERE}`,
    (reading, groups) => {
      if (!ownerActs(reading, groups) || !aim(reading, groups)) return false;
      reading.they = "targets";
      return shove(reading, pushed(groups));
    },
  ),
  clause(
    `${COMPELLED}${SUBJECT}(?:(?<walks>moves?)|(?:(?:is|are|be) )?(?:pulled|pushed|dragged)) (?:up to )?(?<distance>${RANGE}) range (?:(?<toward>towards?|closer to)|away from) ${SELF}`,
    (reading, groups) =>
      reading.owner.attack !== undefined &&
      subjectOf(reading, groups) === "targets" &&
      add(reading, {
        kind: "forcedMove",
        direction: groups.toward ? "toward" : "away",
        walks: groups.walks !== undefined,
        amount: String(SPACES[rangeOf(groups.distance) ?? "close"]),
      }),
  ),
  rule("each target (?:knocked back|pushed|pulled|moved) (?:(?:in )?this way|by this)(?= )", (reading) => {
    reading.subject = "targets";
    reading.branch = [...reading.branch, { kind: "struck", how: "moved" }];
    return reading.effects.at(-1)?.kind === "forcedMove" && aimAgain(reading);
  }),

  clause(`move ${STRIDE}`, (reading, { stride }) => {
    const [speed] = strideTo(stride) ?? [];
    return (
      reading.subject === "self" &&
      speed?.kind === "modify" &&
      add(reading, { ...speed, to: "self", until: ["turnEnds"] })
    );
  }),
  // Whatever the verb, what ends up beside its target has closed in.
  clause(
    `${OWNER}(?:${GOES}(?: down)? (?:onto|upon|on|at|to(?= an? (?:target|PC|creature)))|(?!pull|drag|push|throw|knock|summon|teleport the)(?<verb>[a-z]+)(?: ${SELF}| down| up| over)? ${BESIDE}) ${WHOM}`,
    (reading, groups) => {
      if (reading.subject !== "self" && !groups.own) return false;
      if (/^(?:all|adv)/i.test(groups.noun ?? "") || !ownerActs(reading, groups) || !aim(reading, groups)) return false;
      if (reading.targets?.pick !== undefined && reading.targets.pick !== "count") return false;
      reading.they = "targets";
      add(
        reading,
        closeIn(
          reading,
          groups.near ? "veryClose" : "melee",
          /^(?:teleport|blink|(?:re)?appear)/i.test(groups.verb ?? ""),
        ),
      );
    },
  ),
  clause(`${OWNER}${GOES} up to (?<far>${RANGE}) range (?:towards?|closer to) ${WHOM}`, (reading, groups) => {
    if (!groups.again || reading.subject !== "self" || !ownerActs(reading, groups) || !aim(reading, groups))
      return false;
    const amount = String(SPACES[rangeOf(groups.far) ?? "close"]);
    return hasOneTarget(reading) && add(reading, { kind: "forcedMove", to: "self", direction: "toward", amount });
  }),
  // Whoever set it off is who it closes on.
  clause(`${OWNER}${GOES} (?:${SELF} )?(?:in)?to Melee range(?= and (?:make|attack))`, (reading, groups) => {
    if (!reading.trigger || !reading.cause || !ownerActs(reading, groups) || !aimAgain(reading, "that creature"))
      return false;
    reading.they = "targets";
    add(reading, closeIn(reading, "melee"));
  }),
  clause(`${OWNER}${GOES} (?:${SELF} )?to that point${LINE}`, (reading, groups) => {
    if (!reading.point || reading.targets || !ownerActs(reading, groups)) return false;
    add(reading, { kind: "move", to: "self", range: reading.point });
    reading.point = null;
  }),
  clause(
    `${OWNER}(?:${GOES}|(?<teleports>teleports?)) (?:(?:${SELF}|(?<it>them|it)) )?(?:in a (?:straight )?line )?(?:anywhere (?:with)?in|up to|to (?:a|any|another) (?:point|location|spot|space|position) (?:with)?in|to(?! Melee)) (?<range>${RANGE}) range(?: away(?: from the PCs)?)?(?<through> through solid objects)?${LINE}`,
    (reading, groups) => {
      if (lastOf(reading, "move") || (reading.subject !== "self" && !groups.own) || !ownerActs(reading, groups))
        return false;
      if (groups.it && (reading.they !== "self" || reading.targets)) return false;
      // A move between choosing a target and striking it is no retreat.
      if (reading.targets && !reading.roll && reading.effects.length === 0) return false;
      const teleports = groups.teleports !== undefined;
      add(reading, {
        kind: "move",
        to: "self",
        range: rangeOf(groups.range) ?? "close",
        teleports,
        throughWalls: !!groups.through,
      });
    },
  ),
];
