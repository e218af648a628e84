import { endingOf } from "../../../foundry/sync/reading/boards.ts";
import { likelyHeroesOn } from "../../../foundry/sync/reading/party.ts";
import { floorInView } from "../../../foundry/versions/floors.ts";
import type { Id } from "../../../rules/index.ts";
import type { Option } from "../../widgets/words.ts";
import { activeMap, mapAt, seat, t } from "../../host/index.ts";

/** What the set-up windows need to know of Foundry's maps and actors. */

export const viewedMap = (): Id | null => canvas.scene?.id ?? activeMap();

/** The floor in view, with its height in spaces. */
export function viewedFloor(): { level: string | null; elevation: number } {
  const { level, elevation } = floorInView();
  return { level, elevation: elevation / (canvas.scene?.grid.distance ?? 1) };
}

/** S9: how the map's last Scene ended, or nothing. */
export function endingText(id: Id | null): string {
  const map = mapAt(id);
  const ending = map && endingOf(map);
  if (!ending) return "";
  const { how, spent, size } = ending;
  const name = ending.name || t("scene.unnamed");
  if (size === null) return t("scene.ending.open", { name });
  return t(`scene.ending.${how}`, { name, spent, size });
}

export function mapOptions(): Option<Id | null>[] {
  void seat.revision;
  const options = game.scenes.contents.map(({ id, name }) => ({ value: id, label: name }));
  return [{ value: null, label: t("scene.noMap") }, ...options.sort((a, b) => a.label.localeCompare(b.label))];
}

export const likelyHeroes = (map: Id | null): Id[] => likelyHeroesOn(seat.table, mapAt(map));
