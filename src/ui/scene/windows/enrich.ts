import { SHAPES, type Shape } from "../../controls/shapes.ts";
import { conditionName, signed, wordName } from "../../widgets/words.ts";
import { listText, mapName, preparedScene, t } from "../../host/index.ts";
import { type EffectLink, type Link, readLink } from "./links.ts";
import { openWindow } from "./open.ts";
import { readyPlan } from "./ready.ts";

/** Draws our links in rich text. Each opens a window that shows what it will do, so a label can mislead nobody. */

const SHAPE: Record<Link["kind"], Shape> = {
  call: "hope",
  damage: "hp",
  countdown: "countdown",
  effect: "risk",
  begin: "clock",
  reward: "counter",
};

const effectName = ({ effects }: EffectLink): string =>
  listText(
    effects.map((effect) => {
      if (effect.kind === "modify") return `${wordName("stat", effect.stat ?? "")} ${signed(Number(effect.amount))}`;
      if (effect.kind === "edge") return wordName("term", effect.edge ?? "");
      return effect.kind === "condition" ? conditionName(effect.name ?? "") : "";
    }),
  );

/** What a link does, in a few words. A player is not told what it keeps from them. */
function summaryOf(link: Link, isGM: boolean): string {
  switch (link.kind) {
    case "call": {
      const { traits = [], difficulty, kind = "action", secret } = link.given;
      const named = listText(
        traits.map((trait) => wordName("trait", trait)),
        "disjunction",
      );
      return t(`link.call.${kind}`, { roll: difficulty && (isGM || !secret) ? `${named} ${difficulty}` : named });
    }
    case "damage": {
      const { amount, types } = link.given;
      return t("link.damage", { amount, types: listText(types.map((type) => wordName("damageType", type))) });
    }
    case "countdown":
      return isGM || !link.given.hidden ? t("link.countdown", { start: link.given.start }) : "";
    case "effect":
      return effectName(link.given);
    case "reward":
      return isGM ? t("party.reward.link") : "";
    case "begin":
      return "ready" in link ? t(`ready.${link.ready}.name`) : isGM ? mapName(link.map) : "";
  }
}

function follow(link: Link): Promise<void> {
  if (link.kind === "effect")
    return openWindow({ ...link, given: { ...link.given, name: link.given.name || effectName(link.given) } });
  if (link.kind !== "begin") return openWindow(link);
  return openWindow(
    "map" in link
      ? { ...link, plan: preparedScene(link.map) ?? undefined }
      : { kind: "begin", map: null, plan: readyPlan(link.ready, null) },
  );
}

export function elementFor([, type = "", text = "", label = ""]: RegExpMatchArray): HTMLElement | null {
  const link = readLink(type, text, label);
  if (!link || ("map" in link && !game.scenes.has(link.map) && !label)) return null;
  const { isGM } = game.user;
  const summary = summaryOf(link, isGM);
  const isLabelled = label && summary && link.kind !== "begin" && link.kind !== "reward";
  const words = isLabelled ? t("link.labelled", { label, summary }) : label || summary;
  // A map that is not in this world, as before an adventure is imported, has nothing to begin.
  if (!isGM || ("map" in link && !game.scenes.has(link.map)))
    return Object.assign(document.createElement("span"), { textContent: words });
  // Not a button, which Foundry would disable in a sheet that cannot be edited.
  const element = Object.assign(document.createElement("a"), {
    className: "wl-play-link",
    role: "button",
    tabIndex: 0,
  });
  Object.assign(element.dataset, { wlType: type, wlText: text, wlLabel: label });
  element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${SHAPES[SHAPE[link.kind]]}"/></svg>`;
  element.append(words);
  return element;
}

/** Foundry can call this twice for one element, so the handlers are assigned and not added. */
export function listenTo(holder: HTMLElement): void {
  const element = holder.querySelector<HTMLElement>(".wl-play-link");
  const { wlType = "", wlText = "", wlLabel } = element?.dataset ?? {};
  const link = readLink(wlType, wlText, wlLabel);
  if (!element || !link || !game.user.isGM) return;
  element.onclick = () => follow(link);
  element.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    // Space would also pause the game.
    event.preventDefault();
    event.stopPropagation();
    void follow(link);
  };
}
