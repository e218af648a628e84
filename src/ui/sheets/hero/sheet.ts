import { clamp } from "../../../rules/index.ts";
import { idOfActor, layout, notify, seat, SvelteActorSheet, t, uncover } from "../../host/index.ts";
import { places } from "../../widgets/places.svelte.ts";
import { receive } from "./receive.ts";
import { acceptDrops } from "../belongings/drops.ts";

/** As tall as the screen allows above the list of players, up to what the Actions tab needs. */
const HEIGHT = clamp(innerHeight - 78, 480, 900);

const LEAST_HEIGHT = 320;
/** The sheet's width, the room that the turn bar likes beside it, and the least that it can do with. */
const [WIDTH_REM, BAR_REM, LEAST_BAR_REM] = [23.5, 42, 37];

function startingPlace(): { left: number; width: number } {
  const { rem, scale, sidebar } = layout();
  const width = Math.min(WIDTH_REM * rem, innerWidth - 16);
  // Beside the HUD, if that leaves room for the turn bar. If not, the GM's HUD steps aside.
  const beside = (document.querySelector("#wedgelight-hud section")?.getBoundingClientRect().right ?? 0) + 8;
  return { left: beside + width + BAR_REM * rem * scale <= sidebar ? beside : 8, width };
}

export class HeroSheet extends SvelteActorSheet {
  /** At the side, so that the map stays in view. */
  static override DEFAULT_OPTIONS = { classes: ["wl-hero-sheet"], position: { height: HEIGHT, top: 8 } };

  constructor(options: ConstructorParameters<typeof SvelteActorSheet>[0]) {
    super(options && { position: startingPlace(), ...options });
  }

  protected readonly component = { fetch: () => import("./HeroSheet.svelte") };

  /** The sheet opens where a party often stands. A GM who is preparing keeps their view. */
  protected override async _onFirstRender(...given: Parameters<SvelteActorSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...given);
    if (!this.document.pack) acceptDrops(this.element, () => idOfActor(this.document), false);
    if (seat.isGM && !seat.table.fight) return;
    // The window has no place until it is drawn.
    requestAnimationFrame(() => {
      if (!this.rendered) return;
      const box = this.element.getBoundingClientRect();
      uncover(idOfActor(this.document), box);
      // The turn bar steps aside if it has room to. If not, the sheet ends above it.
      const [{ rem, scale, sidebar }, bar] = [layout(), places.turnBar];
      const height = bar && sidebar - box.right < LEAST_BAR_REM * rem * scale ? bar.top - box.top - 8 : 0;
      if (height >= LEAST_HEIGHT && height < box.height) this.setPosition({ height });
    });
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    // A row on its way to the hotbar is easily let go too soon.
    if (item.actor?.uuid === this.document.uuid) return null;
    if (item.type === "feature") {
      notify("warn", t("hero.noFeatures"));
      return null;
    }
    return receive(this.document, item);
  }
}
