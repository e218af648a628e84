import { viewer } from "../../../foundry/sync/viewer.ts";
import { actorOf, cardOf, seat, t, visibleEvents } from "../../host/index.ts";
import { addControls } from "./controls.ts";
import { drawEvents } from "./draw.ts";
import { allyOf } from "../../../rules/index.ts";

/** Draws a card in place of what Foundry made of its rolls. */
export function drawMessage(message: ChatMessage, html: HTMLElement): void {
  const card = cardOf(message);
  const content = html.querySelector(".message-content");
  if (!card || !content) return;
  const make = (tag: string, className: string): HTMLElement =>
    Object.assign(html.ownerDocument.createElement(tag), { className });

  const root = make("div", "wedgelight wl-chat-card");
  content.replaceChildren(root);
  const events = message.isContentVisible ? visibleEvents(card) : [];
  if (events.length === 0) {
    // Not even the number of dice is told.
    root.append(Object.assign(make("p", "wl-dim wl-private"), { textContent: t("card.private") }));
    return;
  }

  const who = events.find((event) => event.type === "heading")?.who;
  const isHeroes = !!who && (actorOf(who.id)?.type === "hero" || !!allyOf(seat.table, who.id));
  root.classList.toggle("wl-gm", !isHeroes);
  drawEvents(root.appendChild(make("div", "wl-story")), events, true);
  if (viewer().gm) {
    for (const event of events) {
      if (event.type !== "note" || event.key !== "manual") continue;
      const buttons = root.appendChild(Object.assign(make("div", "wl-card-controls wl-gm"), { hidden: true }));
      void import("./leftover.ts").then(({ addLeftover }) => addLeftover(buttons, event));
    }
    const entries = [...new Set(events.map(({ entry }) => entry))];
    addControls(root.appendChild(make("div", "wl-card-controls wl-gm")), events[0]?.card ?? "", entries);
  }
}
