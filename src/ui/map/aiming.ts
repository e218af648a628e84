import { pointing, t } from "../host/index.ts";
import {
  type Ability,
  areaAimedAt,
  candidatesOf,
  centreOf,
  type Creature,
  groupAround,
  hindranceOf,
  type Id,
  isInRange,
  isWithin,
  reachOf,
  type Table,
} from "../../rules/index.ts";
import { areaCovered, rangeAreaOf } from "./ground.ts";
import { COLOURS, type Picture } from "./marks.ts";
import { remember } from "./remember.ts";
import type { Sight } from "./sight.ts";

const rangeOf = remember(rangeAreaOf);
const blastOf = remember(areaCovered);

/** Why the creature under the pointer cannot be picked. */
function addHindrance(
  picture: Picture,
  { spots, hovered }: Sight,
  table: Table,
  user: Creature,
  ability: Ability,
): void {
  const target = candidatesOf(table, user, ability.targets).find(({ id }) => id === hovered && id !== user.id);
  const at = target && spots.get(target.id);
  const hindrance = target && hindranceOf(table, user.place, target.place, reachOf(user, ability));
  if (at && hindrance) picture.labels.push({ at, title: t(`map.aim.${hindrance}`), colour: COLOURS.faded });
}

/** The ability that this user is aiming: its range, who could be picked, and who is. `table` has every drag ended. */
export function addAim(picture: Picture, sight: Sight, table: Table): void {
  const { aim } = pointing.shown;
  if (!aim) return;
  const { floor, spots, hovered } = sight;
  const { ability } = aim;
  const user = table.creatures[aim.user.id] ?? aim.user;
  const range = rangeOf(table, floor, user, ability);
  if (range) picture.zones.push({ area: range, kind: "range" });

  const legal = candidatesOf(table, user, ability.targets)
    .filter((target) => isInRange(table, user, ability, target))
    .map(({ id }) => id);
  let chosen: readonly Id[] = ability.targets.pick === "all" ? legal : (aim.targets ?? []);
  const centre = centreOf(table, user, ability, aim.at);
  const from = spots.get(user.id);
  if (centre?.map === floor.map) {
    const isNear = isWithin(table, user.place, centre, reachOf(user, ability));
    chosen = isNear ? groupAround(table, user, ability, centre) : [];
    picture.zones.push({
      area: blastOf(table, floor, areaAimedAt(user, ability, centre)),
      kind: isNear ? "blast" : "range",
    });
    if (from) picture.arrows.push({ key: "aim", from, to: centre, colour: COLOURS.aim, isWhole: isNear });
    if (!isNear) picture.labels.push({ at: centre, title: t("map.aim.outOfRange"), colour: COLOURS.faded });
  } else addHindrance(picture, sight, table, user, ability);

  for (const id of new Set([...legal, ...chosen])) {
    const at = spots.get(id);
    if (!at) continue;
    const isChosen = chosen.includes(id);
    picture.rings.push({ at, colour: COLOURS.aim, kind: isChosen || (id === hovered && !centre) ? "chosen" : "legal" });
    if (from && isChosen && ability.targets.pick === "count" && id !== user.id)
      picture.trails.push({ from, to: at, colour: COLOURS.aim });
  }
}
