import { Stage } from "../shell/index.ts";
import Tracker from "./Tracker.svelte";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Core = foundry.applications.sidebar.tabs.CombatTracker;

const HOST = ".wl-tracker";

/** The sidebar tab and its popout. It shows the fight, whichever map or Combat is being viewed (K8). */
export class WedgelightTracker extends CombatTracker {
  static override PARTS = { tracker: { template: "systems/wedgelight/templates/tracker.hbs" } };

  readonly #stage = new Stage<Record<string, never>>();

  /** Foundry renders on every change to a Combat. Drawing the part only once keeps focus, scroll and open menus (K10). */
  protected override _replaceHTML(...[parts, content, options]: Parameters<Core["_replaceHTML"]>): void {
    if (!content.querySelector(HOST)) super._replaceHTML(parts, content, options);
    const host = content.querySelector(HOST);
    try {
      if (host) this.#stage.show(host, Tracker, {});
    } catch (error) {
      // A failed render would take the rest of the sidebar with it. The turn bar can run the fight alone.
      console.error("Wedgelight: the tracker could not be drawn.", error);
    }
  }

  protected override _onClose(...given: Parameters<Core["_onClose"]>): void {
    super._onClose(...given);
    this.#stage.clear();
  }
}
