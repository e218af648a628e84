import { admit, admitVisible } from "../../core/arrivals.ts";
import { closeScene, openAct, openScene } from "../../core/scene.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Refusal } from "../../model/events.ts";
import { idsOf } from "../../model/lists.ts";
import type { Table } from "../../model/table.ts";
import { allOf, environmentOf, heroOf, isBusy } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { winnerOf } from "../../queries/sides.ts";
import { unfinishedRefusal } from "../../queries/unfinished.ts";
import { allow, impossible, NO_SCENE, unless, type Verdict } from "../verdict.ts";
import { startRefusal } from "./countdowns.ts";
import { isDead } from "../../queries/stats.ts";

/** Ending a Scene ends whatever is under way in it, so that is the GM's to insist on. */
function leavingRefusal(table: Table): Refusal | null {
  const unfinished = table.scene && unfinishedRefusal(table);
  if (unfinished) return unfinished;
  if (table.fight && !winnerOf(table)) return forbid("fightRunning", "S9");
  return table.scene && isBusy(table) ? forbid("busy", "S8") : null;
}

export function beginScene(table: Table, { plan, heroes, map }: CommandOf<"beginScene">): Verdict {
  const present = idsOf(allOf(table, heroes, heroOf).filter((hero) => !isDead(hero)));
  if (present.length === 0) return impossible("noHeroes", "S1");
  if (table.settings.spotlight && plan.clock !== "none" && !plan.consequence.trim())
    return impossible("needsConsequence", "S8");
  const badStart = plan.countdowns.map(startRefusal).find(Boolean);
  if (badStart) return badStart;
  return unless(leavingRefusal(table), (play) => {
    play.openCard(null, plan.name || { key: "heading.scene" });
    openScene(play, plan, present, map ?? null);
  });
}

export function endScene(table: Table): Verdict {
  const { scene } = table;
  if (!scene) return NO_SCENE;
  return unless(leavingRefusal(table), (play) => {
    play.openCard(null, scene.name || { key: "heading.scene" });
    closeScene(play);
    play.note("sceneEnds", { name: scene.name, map: scene.map ?? "" });
  });
}

export function editScene(table: Table, command: CommandOf<"editScene">): Verdict {
  const { scene, fight } = table;
  if (!scene) return NO_SCENE;
  const {
    name = scene.name,
    aspects = scene.aspects,
    environment = scene.environment,
    map = scene.map,
    consequence,
  } = command;
  const heroes = idsOf(allOf(table, command.heroes ?? scene.heroes, heroOf));
  if (allOf(table, fight?.members ?? [], heroOf).some(({ id }) => !heroes.includes(id)))
    return impossible("leaveFightFirst", "S1");
  if (scene.clock && consequence?.trim() === "") return impossible("needsConsequence", "S8");
  return allow((play) => {
    const clock = scene.clock && { size: scene.clock.size, consequence: consequence ?? scene.clock.consequence };
    play.patchScene({ name, aspects, heroes, map, clock, environment: environmentOf(table, environment)?.id ?? null });
    play.patchScene({ complications: scene.complications.filter((_, at) => at !== command.dismiss) });
    play.note("sceneEdited");
    for (const id of environment ? [...heroes, environment] : heroes) admit(play, id);
    admitVisible(play);
  });
}

/** Starts a new Act, which resets its Tension (N2). */
export function beginAct(table: Table): Verdict {
  return allow((play) => {
    play.openCard(null, { key: "heading.act" });
    play.note("actBegins", { act: table.world.act + 1 });
    openAct(play);
  });
}
