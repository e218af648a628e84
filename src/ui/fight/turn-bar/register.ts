import { SYSTEM } from "../../../foundry/versions/system-id.ts";
import { focusNextStep, watchFocus } from "../../controls/focus.ts";
import { seat, SveltePanel } from "../../host/index.ts";
import { registerSlotKeys } from "../action-bar/keys.ts";
import { isRunning } from "../tracker/is-running.ts";

/**
 * An application of its own, so that it does not depend on the sidebar's tracker having drawn. It stays out of `#ui-top`,
 * where Carousel Combat Tracker would hide it.
 */
class TurnBarPanel extends SveltePanel<Record<string, never>> {
  static override DEFAULT_OPTIONS = { id: "wedgelight-turn-bar" };

  protected readonly component = { fetch: () => import("./TurnBar.svelte") };

  protected props(): Record<string, never> {
    return {};
  }
}

export function init(): void {
  // Over the map, Foundry uses Tab to go from token to token, and a question never takes the focus by itself.
  game.keybindings.register(SYSTEM, "nextStep", {
    name: "WEDGELIGHT.fight.bar.key",
    editable: [{ key: "KeyN" }],
    onDown: focusNextStep,
  });
  registerSlotKeys();
}

export function ready(): void {
  watchFocus(document);
  let panel: TurnBarPanel | undefined;
  const showIfNeeded = (): void => {
    if (panel || !(isRunning(seat.table) || (seat.isGM && game.combats.size > 0))) return;
    panel = new TurnBarPanel();
    void panel.render({ force: true });
  };
  seat.onRefresh(showIfNeeded);
  showIfNeeded();
}
