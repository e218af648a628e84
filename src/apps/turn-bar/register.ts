import { SveltePanel } from "../shell/index.ts";
import TurnBar from "./TurnBar.svelte";

/** An application of its own, so that it does not depend on the sidebar's tracker having drawn. */
class TurnBarPanel extends SveltePanel<object> {
  static override DEFAULT_OPTIONS = { id: "wedgelight-turn-bar" };

  protected readonly component = TurnBar;

  protected props(): object {
    return {};
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.getElementById("ui-top") ?? document.body).append(element);
  }
}

export const ready = (): Promise<unknown> => new TurnBarPanel().render({ force: true });
