import { canvas } from "../../canvas/canvas.ts";
import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-mixin.ts";
import type { Context, GivenOptions, RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { core } from "../host.ts";
import { menuEntry, type MenuEntry } from "../ux/context-menu.ts";
import { TEMPLATE_ROOT } from "./combat-templates.ts";
import { AbstractSidebarTab } from "./tab.ts";

const ROW = ".combatant[data-combatant-id]";

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: GivenOptions = {
    actions: {
      createCombat: CombatTracker.#createCombat,
      activateCombatant: CombatTracker.#onRowClick,
      toggleHidden: CombatTracker.#onRowControl,
      toggleDefeated: CombatTracker.#onRowControl,
      pingCombatant: CombatTracker.#onRowControl,
      rollInitiative: CombatTracker.#onRowControl,
    },
  };
  static override PARTS: Record<string, Part> = {
    header: { template: `${TEMPLATE_ROOT}/header.hbs` },
    tracker: { template: `${TEMPLATE_ROOT}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATE_ROOT}/footer.hbs` },
  };

  /** The combat of the map in view, so looking at another map can empty the tracker. */
  get viewed(): core.Combat | null {
    return core.game.combats.viewed ?? null;
  }

  set viewed(combat: core.Combat | null) {
    core.game.combats.viewed = combat;
  }

  override async _prepareContext(_options: RenderOptions): Promise<Context> {
    return { user: core.game.user };
  }

  override async _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Context, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, { combat, hasCombat: Boolean(combat), control: Boolean(combat?.combatant?.isOwner) });
  }

  async _prepareTrackerContext(context: Context, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns = combat.turns.map((one, index) => one.visible && this._prepareTurnContext(combat, one, index));
    context.turns = await Promise.all(turns.filter(Boolean));
  }

  async _prepareTurnContext(combat: core.Combat, combatant: core.Combatant, index: number): Promise<Context> {
    const { id, name, img, hidden, initiative, isOwner, isDefeated } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const canPing = Boolean(combatant.token?.object);
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isOwner,
      isDefeated,
      active,
      css,
      canPing,
      hasRolled: initiative !== null,
    };
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this._createContextMenu(this._getEntryContextOptions, ROW, { hookName: "getCombatTrackerContextOptions" });
    this._createContextMenu(this._getCombatContextOptions, ".encounter-context-menu", { eventName: "click" });
    const tokenAt = (event: Event) => canvas.tokens?.get(this.#combatantAt(closest(event, ROW))?.tokenId ?? "");
    this.element.addEventListener("pointerover", (event) => tokenAt(event)?._onHoverIn());
    this.element.addEventListener("pointerout", (event) => tokenAt(event)?._onHoverOut());
  }

  /** Foundry's own fault, which a system's subclass inherits. */
  override async _onRender(_context: Context, { renderContext, renderData }: RenderOptions): Promise<void> {
    if (renderContext !== "updateCombat" || !Array.isArray(renderData)) return;
    if (!renderData.some(({ _id }: core.Source) => _id === this.viewed?.id))
      throw new TypeError("The tracker was told of an update to a combat that it is not viewing.");
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [menuEntry("Remove participant", (row) => this.#combatantAt(row)?.delete(), core.game.user.isGM)];
  }

  _getCombatContextOptions(): MenuEntry[] {
    return [
      menuEntry("Reset initiative", () => this.viewed?.resetAll()),
      menuEntry("Delete encounter", () => this.viewed?.endCombat()),
    ];
  }

  /** A `.combat-control` with no handler calls the Combat's method of the same name. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const combat = this.viewed;
    if (!combat || event.button !== 0 || !target.matches(".combat-control")) return;
    const method: unknown = Reflect.get(combat, target.dataset.action ?? "");
    if (typeof method === "function") void method.call(combat);
  }

  #combatantAt(element: HTMLElement | null): core.Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  static async #createCombat(): Promise<void> {
    await core.getDocumentClass("Combat").create({ scene: canvas.scene?.id ?? null, active: true });
  }

  static async #onRowClick(this: CombatTracker, event: MouseEvent, row: HTMLElement): Promise<void> {
    const combatant = this.#combatantAt(row);
    if (!combatant?.actor?.testUserPermission(core.game.user, "OBSERVER")) return;
    if (event.detail === 2) await combatant.actor.sheet?.render({ force: true });
    else canvas.tokens?.get(combatant.tokenId ?? "")?.control();
  }

  static async #onRowControl(this: CombatTracker, _event: MouseEvent, control: HTMLElement): Promise<unknown> {
    const combatant = this.#combatantAt(control);
    if (!combatant) return undefined;
    const token = canvas.tokens?.get(combatant.tokenId ?? "");
    switch (control.dataset.action) {
      case "toggleHidden":
        return combatant.update({ hidden: !combatant.hidden });
      case "rollInitiative":
        return this.viewed?.rollInitiative([String(combatant.id)]);
      case "pingCombatant":
        return token && canvas.ping(token.center);
      default:
        return this._onToggleDefeatedStatus(combatant);
    }
  }

  async _onToggleDefeatedStatus(combatant: core.Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    const status = core.CONFIG.specialStatusEffects.DEFEATED ?? "dead";
    await combatant.actor?.toggleStatusEffect(status, { overlay: true, active: defeated });
  }
}
