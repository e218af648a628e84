import { dequal } from "dequal/lite";
import { type Id, scenePlan, readyScene, type ReadyScene, type ScenePlan } from "../../../rules/index.ts";
import { confirm, mapName, preparedScene, prepareScene, t } from "../../host/index.ts";
import { likelyHeroes } from "./maps.ts";

/** A ready Scene, sized for the heroes who would play it on this map. */
export const readyPlan = (id: ReadyScene, map: Id | null): ScenePlan =>
  readyScene(id, likelyHeroes(map).length || 4, t);

/** Makes it the map's prepared Scene. False if the GM would rather keep the one that is there. */
export async function placeReady(id: ReadyScene, map: Id): Promise<boolean> {
  const old = preparedScene(map);
  // An encounter that was placed first has brought only its environment, which stays (G8).
  const environment = old?.environment ?? null;
  const isBare = !old || dequal(old, scenePlan({ environment }));
  const plan = { ...readyPlan(id, map), environment };
  const question = t("ready.replace", { map: mapName(map), name: plan.name });
  if (!isBare && !(await confirm(t("scene.title.ready"), question, t("ready.replaceYes")))) return false;
  await prepareScene(map, plan);
  return true;
}
