import type { Id } from "../../rules/table/creatures.ts";
import type { Gauge } from "../../rules/table/events.ts";
import { wordTip } from "../kit/words.ts";
import { labelText, seat, t } from "../shell/index.ts";

/** K18: the last change to a gauge that this user may know of. */
export function lastChange(gauge: Gauge, holder?: Id, name = ""): string {
  for (const { events, who, undone } of seat.log.toReversed()) {
    const change = events.findLast(
      (event) => event.type === "change" && event.gauge === gauge && event.who?.id === holder && event.name === name,
    );
    if (change?.type === "change" && !undone) {
      return t("hud.lastChange", { from: change.from, to: change.to, cause: labelText(change.cause), who });
    }
  }
  return "";
}

export const paragraphs = (...texts: (string | false)[]): string => texts.filter(Boolean).join("\n\n");

/** What a pool is for, and why it last changed. */
export function poolTip(gauge: Gauge, holder?: Id): { title: string; text: string } {
  const { title, text } = wordTip("gauge", gauge);
  return { title, text: paragraphs(text, lastChange(gauge, holder)) };
}
