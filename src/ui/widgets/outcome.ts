import { outcomesOf, type Threat } from "../../rules/index.ts";
import { t } from "../host/index.ts";
import { voiceOf } from "./foe-voice.ts";

/** With more than this, four telegraphs at once could not be read. */
const MOST = 3;

/** What a telegraph does to its target beside damage, a line for each effect. */
export function outcomeLines({ foe, action }: Pick<Threat, "foe" | "action">): string[] {
  const lines = outcomesOf(action.ability, voiceOf(foe));
  return lines.length > MOST ? [...lines.slice(0, MOST - 1), t("text.list.more")] : lines;
}
