import { t } from "../../versions/text.ts";
import type { Data } from "../../versions/sources.ts";
import { SYSTEM } from "../../versions/system-id.ts";
import type { GameEvent } from "../../../rules/index.ts";
import { isDisguised } from "../reading/creatures.ts";
import { actorOf } from "../reading/ids.ts";
import { tokensInPlay } from "../reading/table.ts";
import { eventText, labelText, whoText } from "../wording.ts";

/** What a card's message holds for Foundry and for modules, which cannot read its events. Give only the open ones. */

function linesOf(event: GameEvent): string[] {
  switch (event.type) {
    case "heading":
      return [labelText(event.name)];
    case "note":
      return [eventText(event)];
    case "powerResult":
      return [t("card.hits", { count: event.hits })];
    case "outcome":
      return [t(`word.outcome.${event.outcome}.name`)];
    case "attackRoll":
      return event.results.map(({ who, total, hit }) =>
        t(hit ? "fight.result.hit" : "fight.result.miss", { who: whoText(who), total }),
      );
    case "wound":
      return [t("fight.result.wound", { who: whoText(event.who), damage: event.damage, marked: event.marked })];
    default:
      return [];
  }
}

/** Foundry rolls whatever it finds between double brackets. */
export const escaped = (text: string): string => foundry.utils.escapeHTML(text).replaceAll("[", "&#91;");

/** A summary for exported chat logs. The card itself is drawn over it. */
export const contentOf = (open: GameEvent[]): string =>
  open
    .flatMap(linesOf)
    .map((line) => `<p>${escaped(line)}</p>`)
    .join("\n");

/** The speaker, and on a public card the token and item that animation modules look for. */
export function sourceData(open: GameEvent[], isPublic: boolean): Data {
  const heading = open.find((event) => event.type === "heading");
  if (!heading?.who) return { speaker: { alias: t("system.narrator") } };
  const { id, name: alias } = heading.who;
  const [actor, token] = [actorOf(id), tokensInPlay().get(id)];
  // Modules draw the Actor's portrait beside a speaker that leads to one.
  if (!actor || !isPublic || isDisguised(actor, alias)) return { speaker: { alias } };
  const item = actor.items.find(({ name }) => name === heading.name);
  return {
    speaker: { alias, actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null },
    flags: item ? { [SYSTEM]: { itemId: item.id } } : {},
  };
}
