import { menuEntry } from "../../compat/menus.ts";
import { type Data, onHook } from "../../compat/untyped.ts";
import { mapActivated } from "../../documents/scene.ts";
import type { Id } from "../../rules/table/creatures.ts";
import { beginsPrepared, preparedScene, seat, t } from "../shell/index.ts";
import { likelyHeroes } from "./maps.ts";
import { openWindow } from "./open.ts";

const LABEL = "WEDGELIGHT.scene.prepare";

/** The sidebar and the navigation bar name a row's map differently. A compendium's rows are of no map in the world. */
function mapOfRow(row: HTMLElement): Id | null {
  const id = row.dataset.sceneId ?? row.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "";
  return game.user.isGM && game.scenes.has(id) && !row.closest(".compendium-directory") ? id : null;
}

function addToMenu(_list: unknown, entries: Data[]): void {
  const prepare = (row: HTMLElement): unknown => openWindow({ kind: "prepare", map: mapOfRow(row) ?? "" });
  entries.push(menuEntry(LABEL, "fa-solid fa-hourglass-half", (row) => mapOfRow(row) !== null, prepare));
}

function addToConfiguration({ document: map }: { document: Scene }, html: HTMLElement): void {
  const { id } = map;
  const tab = html.querySelector('.tab[data-tab="basics"]') ?? html.querySelector(".tab, .window-content");
  if (!game.user.isGM || !id || map.pack || !tab || html.querySelector(".wl-prepare")) return;
  const make = (tag: string, given: object, ...children: Node[]): HTMLElement => {
    const element = Object.assign(html.ownerDocument.createElement(tag), given);
    element.append(...children);
    return element;
  };
  const onclick = (): unknown => openWindow({ kind: "prepare", map: id });
  const button = make("button", { type: "button", textContent: t("scene.prepare"), onclick });
  const parts = [
    make("label", { textContent: t("scene.prepared") }),
    make("div", { className: "form-fields" }, button),
    make("p", { className: "hint", textContent: t("scene.prepareHint") }),
  ];
  tab.append(make("div", { className: "form-group wl-prepare" }, ...parts));
}

/** S9 */
async function arriveAt(map: Id): Promise<void> {
  const { scene } = seat.table;
  const plan = preparedScene(map);
  if (scene?.map === map || (!scene && !plan)) return;
  if (plan && beginsPrepared()) {
    const refusal = await seat.send({ type: "beginScene", plan, heroes: likelyHeroes(map), map }, { quiet: true });
    // With a fight running, say, the GM is asked after all.
    if (!refusal) return;
  }
  await openWindow({ kind: "arrive", map });
}

export function init(): void {
  onHook("getSceneContextOptions", addToMenu);
  onHook("renderSceneConfig", addToConfiguration);
}

export function ready(): void {
  mapActivated.on((map) => void arriveAt(map));
}
