import { onHook } from "../../foundry/versions/hooks.ts";
import { t } from "../host/index.ts";

/** Puts a button at the top of sidebar tabs: by default the Actors tab, for the GM alone. `label` is a language key. */
export function addDirectoryButton(
  name: string,
  label: string,
  onclick: () => unknown,
  { tabs = ["Actor"], forPlayers = false } = {},
): void {
  const className = `wedgelight-${name}-button`;
  function add(_directory: unknown, element: HTMLElement): void {
    const actions = element.querySelector(".header-actions");
    if (!(forPlayers || game.user.isGM) || !actions || actions.querySelector(`.${className}`)) return;
    const button = element.ownerDocument.createElement("button");
    Object.assign(button, { type: "button", className, textContent: t(label) });
    button.style.flexBasis = "100%";
    button.addEventListener("click", () => void onclick());
    actions.append(button);
  }
  for (const tab of tabs) onHook(`render${tab}Directory`, add);
}
