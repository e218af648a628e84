import { brief } from "../controls/brief.ts";
import { pointing, seat, t } from "../host/index.ts";
import {
  allOf,
  allyOf,
  fighterOf,
  heroOf,
  type Id,
  idsOf,
  type Place,
  sideOf,
  standingAllies,
  type Table,
} from "../../rules/index.ts";
import { addAim } from "./aiming.ts";
import { type Ground, groundOf } from "./ground.ts";
import { blankPicture, COLOURS, type Picture } from "./marks.ts";
import { outlookOf, type Plan, withMoves, withPlan } from "./outlook.ts";
import { remember } from "./remember.ts";
import type { Sight } from "./sight.ts";
import { addTerrain } from "./terrain.ts";
import { addThreats } from "./threats.ts";
import { priceLabel } from "./wording.ts";
import { onOwnTurn } from "../widgets/own-turn.ts";

/** Puts together all that this user's map shows. */

const supposing = (table: Table, drags: [Id, Place][], plans: readonly Plan[]): Table =>
  plans.reduce(withPlan, withMoves(table, drags));

const outlookNow = remember((...given: Parameters<typeof supposing>) => outlookOf(supposing(...given)));
const outlookThen = remember(outlookOf);
const tableForGround = remember(supposing);
/** A hero who may take the turn is shown the safe spaces that it would let them reach. */
const ownTurnOf = remember(onOwnTurn);
const groundFor = remember(groundOf);
const hoveredGround = remember(groundOf);

/** The hero for whom the ground is marked: the one being dragged, whose turn it is, who is selected, or the player's own. */
function heroInQuestion({ table, drags, spots }: Sight): Id | null {
  const own = [...seat.controlled, ...(seat.isGM ? [] : seat.myHeroes)];
  // As on the turn bar, a player's hero who has yet to act comes before one who can no longer step away.
  const due = seat.isGM ? [] : own.filter((id) => !table.fight?.acted.includes(id));
  const ids = [...drags.map(([id]) => id), table.fight?.turn?.hero, ...due, ...own];
  return ids.find((id) => id && spots.has(id) && heroOf(table, id)) ?? null;
}

interface Marking extends Ground {
  /** The table that the ground was worked out from. */
  marked: Table;
  hero: Id | null;
  isDragged: boolean;
}

function markingOf(sight: Sight): Marking {
  const { table, floor, spots, drags, moves } = sight;
  const { supposed, plans } = pointing.shown;
  const hero = heroInQuestion(sight);
  // A dragged hero changes no space's danger, so the ground stays as it is for the whole drag.
  const foeDrags = drags.filter(([id]) => !heroOf(table, id));
  const isDragged = drags.some(([id]) => id === hero) && !moves.some(({ waived }) => waived);
  const taker = drags.length === 0 && heroOf(table, hero);
  const marked = supposed ?? tableForGround(taker ? ownTurnOf(table, taker).table : table, foeDrags, plans ?? []);
  return { ...groundFor(marked, floor, [...spots.keys()], hero, isDragged), marked, hero, isDragged };
}

function addGround(picture: Picture, { table, floor, spots, drags, hovered }: Sight, marking: Marking): void {
  const { danger, longShots, great, others, havens, range, marked, hero, isDragged } = marking;
  const { aim, supposed } = pointing.shown;
  if (great.tiles.length > 0) picture.terrain.push({ area: great, kind: "great", signs: [] });
  if (range) picture.zones.push({ area: range.paid, kind: "paid" }, { area: range.free, kind: "free" });
  picture.zones.push(...others.map((area) => ({ area, kind: "other" as const })));
  picture.zones.push({ area: longShots, kind: "longShot" }, { area: danger, kind: "danger" });
  if (aim || supposed) return;
  if (hovered && drags.length === 0 && marked.flow.intents.some(({ adversary }) => adversary === hovered)) {
    const heroes = idsOf(allOf(table, [...spots.keys()], fighterOf).filter((each) => sideOf(each) === "heroes"));
    const own = hoveredGround(marked, floor, [...heroes, hovered], null, false);
    picture.zones.push({ area: own.danger, kind: "hovered" }, { area: own.longShots, kind: "hovered" });
  }
  picture.havens = havens;
  const [nearest] = havens;
  if (!nearest || isDragged) return;
  const title = t("map.haven.free", { name: brief(heroOf(table, hero)?.name ?? "") });
  const detail = nearest.stamina > 0 ? t("map.haven.paid", { stamina: nearest.stamina }) : "";
  picture.labels.push({ at: { ...nearest.at, width: 0.45, height: 0.45 }, title, detail, colour: COLOURS.safe });
}

/** An adversary with a badge needs no ring as well. */
function addActing(picture: Picture, { table, spots }: Sight): void {
  const { fight, flow } = table;
  const paired = fight?.wedge.filter((id) => !allyOf(table, id)) ?? [];
  const activated = flow.waits.flatMap((wait) => (wait.kind === "activation" ? wait.adversaries : []));
  const hero = fight?.turn?.hero;
  for (const id of new Set([...paired, ...activated, hero ?? ""])) {
    const at = spots.get(id);
    if (at && !flow.intents.some(({ adversary, stage }) => adversary === id && stage !== "planned"))
      picture.rings.push({ at, colour: id === hero ? COLOURS.safe : COLOURS.gm, kind: "acting" });
  }
}

/** An ally's token may well have an adversary's picture (L1). */
function addAllies(picture: Picture, { table, spots }: Sight): void {
  for (const at of standingAllies(table).flatMap(({ id }) => spots.get(id) ?? []))
    picture.rings.push({ at, colour: COLOURS.safe, kind: "ally" });
}

export function pictureOf(sight: Sight | null): Picture {
  const picture = blankPicture();
  if (!sight) return picture;
  const { table, spots, drags, moves } = sight;
  const { supposed, plans } = pointing.shown;
  for (const move of moves) {
    const at = spots.get(move.command.hero);
    const label = at && priceLabel(table, move, at);
    if (label) picture.labels.push(label);
  }
  addAllies(picture, sight);
  addTerrain(picture, sight);
  const now = outlookNow(table, drags, supposed ? [] : (plans ?? []));
  const marking = markingOf(sight);
  addThreats(picture, sight, now, supposed ? outlookThen(supposed) : now, marking.isCornered ? marking.hero : null);
  addGround(picture, sight, marking);
  addActing(picture, sight);
  addAim(picture, sight, now.table);
  const ghosts = picture.rings.flatMap(({ at, kind }) => (kind === "ghost" ? at : []));
  if (picture.labels.length > 0) picture.tokens = [...sight.tokens, ...ghosts];
  return picture;
}
