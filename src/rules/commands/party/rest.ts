import { addCountdown, putCountdown } from "../../core/countdowns.ts";
import { gmGains } from "../../core/fear.ts";
import type { Play } from "../../core/play.ts";
import { closeRest, restDie, restHero } from "../../core/rest.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero, Id } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import { idsOf, without } from "../../model/lists.ts";
import type { Rest, RestLength, RestMove } from "../../model/party.ts";
import { countdownPlan } from "../../model/plans.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { COUNTDOWNS_MAX } from "../../queries/countdowns.ts";
import { who } from "../../queries/labels.ts";
import { allOf, heroOf } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { projectsOf } from "../../queries/rest.ts";
import { partyOf } from "../../queries/sides.ts";
import { isDead } from "../../queries/stats.ts";
import { allow, GONE, impossible, unless, type Verdict } from "../verdict.ts";

/** So that the GM always has room for a Scene's countdowns. */
const PROJECTS_MAX = 8;

const NO_REST = impossible("noRest", "B6");

function namesNothing(table: Table, hero: Id, move: RestMove): boolean {
  if (move.kind === "work") return !idsOf(projectsOf(table)).includes(move.project);
  return move.kind === "tend" && (move.friend === hero || !idsOf(partyOf(table)).includes(move.friend));
}

function movesRefusal({ fight }: Table, hero: Id, length: RestLength, moves: RestMove[] = []): Refusal | null {
  const resting = [hero, ...moves.flatMap((move) => (move.kind === "tend" ? move.friend : []))];
  if (resting.some((id) => fight?.members.includes(id))) return forbid("restInFight", "H6");
  const most = TUNING.restMoves[length];
  return moves.length > most ? forbid("tooManyMoves", "H6", { most }) : null;
}

/** A rest stays open for as long as somebody could still take moves in it. */
function keepOpen(play: Play, rest: Rest): void {
  const isOpen = rest.due.length > 0 || partyOf(play.table).some(({ id }) => !rest.done.includes(id));
  play.patchWorld({ rest: isOpen ? rest : null });
}

/** Begins a rest, and gives the GM Fear for it (H6). */
export function rest(table: Table, { length, heroes: named, ask }: CommandOf<"rest">): Verdict {
  const found = allOf(table, [...new Set(named.map(({ hero }) => hero))], heroOf);
  if (found.length < named.length) return GONE;
  if (named.some(({ hero, moves }) => moves?.some((move) => namesNothing(table, hero, move)))) return GONE;
  const heroes = found.filter((hero) => !isDead(hero));
  if (heroes.length === 0) return impossible("noHeroes", "H6");
  const movesOf = ({ id }: Hero): RestMove[] | undefined => named.find(({ hero }) => hero === id)?.moves;
  const refusal = heroes.map((hero) => movesRefusal(table, hero.id, length, movesOf(hero))).find(Boolean);
  const isWaiting = allOf(table, table.world.rest?.due ?? [], heroOf).length > 0;
  return unless(refusal ?? (isWaiting ? forbid("restUnderWay", "B6") : null), (play) => {
    closeRest(play);
    const card = play.openCard(null, { key: `heading.${length}Rest` });
    const due = heroes.filter((hero) => ask && !movesOf(hero));
    const done = heroes.filter((hero) => !due.includes(hero));
    for (const hero of done) restHero(play, hero.id, length, movesOf(hero));
    gmGains(play, "fear", restDie(play, { key: "heading.forTheGm" }, length === "long" ? heroes.length : 0));
    if (ask) keepOpen(play, { length, card, due: idsOf(due), done: idsOf(done) });
  });
}

/** One hero's moves happen at once, on the rest's own card, whoever else has yet to choose (B6). */
export function restMoves(table: Table, { hero: id, moves }: CommandOf<"restMoves">): Verdict {
  const [hero, open] = [heroOf(table, id), table.world.rest];
  if (!open) return NO_REST;
  if (!hero || moves.some((move) => namesNothing(table, id, move))) return GONE;
  if (isDead(hero)) return impossible("dead", "B9", { who: who(hero) });
  if (open.done.includes(id)) return impossible("rested", "B6", { who: who(hero) });
  return unless(movesRefusal(table, id, open.length, moves), (play) => {
    play.card = open.card;
    restHero(play, id, open.length, moves);
    if (open.length === "long" && !open.due.includes(id)) gmGains(play, "fear", 1);
    keepOpen(play, { ...open, due: without(open.due, id), done: [...open.done, id] });
  });
}

export const endRest = ({ world }: Table): Verdict => (world.rest ? allow(closeRest) : NO_REST);

/** Starts a countdown that outlasts Scenes, and that only work moves (B7). */
export function beginProject(table: Table, { hero: id, name, size, scar }: CommandOf<"beginProject">): Verdict {
  const hero = heroOf(table, id);
  if (!hero || (scar !== undefined && !hero.scars.includes(scar))) return GONE;
  if (!name.trim()) return impossible("projectNeedsName", "B7");
  if (projectsOf(table).length >= PROJECTS_MAX || table.world.countdowns.length >= COUNTDOWNS_MAX)
    return impossible("tooManyProjects", "B7", { most: PROJECTS_MAX });
  const heals = scar === undefined ? null : { hero: id, scar };
  const start = (!heals && size) || TUNING.scarProject;
  return allow((play) => {
    play.openCard(hero, { key: "heading.project" }, hero.img);
    addCountdown(play, countdownPlan({ name: name.trim(), start, kind: "manual", lasting: true }), null);
    const begun = play.table.world.countdowns.at(-1);
    if (begun) putCountdown(play, begun.id, { ...begun, project: { heals } });
  });
}
