import { allOf, type Effect, fighterOf, type GameEvent, heroesInPlay, idsOf, type Who } from "../../../rules/index.ts";
import { guardDoubleClicks } from "../../controls/double-click.ts";
import { keepKeys } from "../../controls/focus.ts";
import { conditionName, listText, seat, t } from "../../host/index.ts";
import { wordName } from "../../widgets/words.ts";
import { effectsNamedIn } from "./named.ts";

function labelOf(effect: Effect): string {
  if (effect.kind === "condition") return conditionName(effect.name);
  const types = "types" in effect ? listText(effect.types.map((type) => wordName("damageType", type))) : "";
  const trait = "trait" in effect ? wordName("trait", effect.trait) : types;
  return t(`card.leftover.${effect.kind}`, {
    amount: "amount" in effect ? (effect.amount ?? "") : "",
    what: "track" in effect ? wordName("gauge", effect.track) : trait,
  });
}

/** Fills `element` with a button for each thing that a feature's words leave to the GM, and a choice of whom it befalls (F25). */
export function addLeftover(element: HTMLElement, { words }: Extract<GameEvent, { type: "note" }>): void {
  const { text, item: ability, user, targets } = words;
  if (typeof text !== "string" || typeof ability !== "string" || typeof user !== "string") return;
  const effects = effectsNamedIn(text);
  if (effects.length === 0) return;

  const make = (parent: HTMLElement, tag: "div" | "span" | "button", more: object): HTMLElement =>
    parent.appendChild(Object.assign(element.ownerDocument.createElement(tag), more));
  const button = (parent: HTMLElement, textContent: string, onclick: (event: Event) => unknown): HTMLElement =>
    make(parent, "button", { type: "button", className: "wl-button wl-small", textContent, onclick });

  // A feature whose aim was not read is used on its owner, whom its words seldom mean.
  const aimed: Who[] = Array.isArray(targets) ? targets.filter(({ id }) => id !== user) : [];
  const chosen = new Set(idsOf(aimed));
  if (effects.some(({ to }) => to === "targets")) {
    const label = t("card.leftover.on");
    const row = make(element, "div", { className: "wl-row wl-ticks", role: "group", ariaLabel: label });
    row.style.width = "100%";
    make(row, "span", { className: "wl-label", textContent: label });
    const others = [...heroesInPlay(seat.table), ...allOf(seat.table, [user], fighterOf)];
    for (const { id, name } of [...aimed, ...others.filter((other) => !chosen.has(other.id))]) {
      const toggle = button(row, name, () => {
        if (!chosen.delete(id)) chosen.add(id);
        toggle.ariaPressed = String(chosen.has(id));
      });
      toggle.ariaPressed = String(chosen.has(id));
    }
  }
  for (const effect of effects) {
    button(element, labelOf(effect), () =>
      seat.send({
        type: "carryOut",
        creature: user,
        ability,
        targets: effect.to === "self" ? [] : [...chosen],
        effect,
      }),
    );
  }
  Object.assign(element, { hidden: false, role: "group", ariaLabel: t("card.leftover.title") });
  guardDoubleClicks(element);
  element.addEventListener("keydown", keepKeys);
}
