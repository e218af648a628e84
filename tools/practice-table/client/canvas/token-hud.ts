import type { GivenOptions } from "../ui/api/options.ts";
import { Panel } from "../ui/api/panel.ts";
import { actionButton, clamp, find, h, type Child } from "../ui/dom.ts";
import { core, localize } from "../ui/host.ts";
import { canvas } from "./canvas.ts";
import type { Token } from "./token.ts";

/** What a right click on a token opens: its bars, its conditions, and whether it is hidden or in combat. */
export class TokenHUD extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "token-hud",
    classes: ["placeable-hud", "themed", "theme-dark"],
    window: { frame: false, positioned: false },
    actions: {
      combat: TokenHUD.#toggleCombat,
      visibility: TokenHUD.#toggleHidden,
      target: TokenHUD.#toggleTarget,
      effect: TokenHUD.#toggleStatus,
    },
  };

  object: Token | null = null;

  async bind(token: Token): Promise<void> {
    this.object = token;
    await this.render({ force: true });
  }

  clear(): void {
    if (this.object) void this.close();
    this.object = null;
  }

  override _canRender(): boolean {
    return Boolean(this.object);
  }

  override _insertElement(element: HTMLElement): void {
    find("#hud").append(element);
  }

  draw(): Child[] {
    const token = this.object;
    if (!token) return [];
    const toggle = (text: string, action: string, on: boolean, more = {}): HTMLElement =>
      actionButton(text, action, { class: "control-icon", "aria-pressed": String(on), ...more });
    const statuses = [...core.CONFIG.statusEffects]
      .filter((status) => status.hud !== false)
      .map(({ id, name }) =>
        toggle(localize(name ?? id), "effect", Boolean(token.actor?.statuses.has(id)), { "data-status-id": id }),
      );
    const controls = [
      toggle("In combat", "combat", token.inCombat),
      toggle("Target", "target", token.isTargeted),
      core.game.user.isGM && toggle("Hidden", "visibility", token.document.hidden),
    ];
    return [
      h("strong", {}, token.document.name),
      h("div", { class: "col middle" }, barInput(token, "bar1"), barInput(token, "bar2")),
      h("div", { class: "col right" }, ...controls),
      token.actor && h("div", { class: "palette status-effects" }, ...statuses),
    ];
  }

  override async _onRender(): Promise<void> {
    if (!this.object || this.object.destroyed) return;
    const { left, right, top } = this.object.bounds;
    const { offsetWidth, offsetHeight, style } = this.element;
    const beside = canvas.clientCoordinatesFromCanvas({ x: right, y: top });
    const fits = beside.x + offsetWidth + 8 < find("#sidebar").getBoundingClientRect().left;
    const x = fits ? beside.x + 8 : canvas.clientCoordinatesFromCanvas({ x: left, y: top }).x - offsetWidth - 8;
    style.left = `${Math.max(0, x)}px`;
    style.top = `${clamp(beside.y, 0, innerHeight - offsetHeight - 70)}px`;
  }

  /** Applies to every controlled token, as hiding does. */
  static async #toggleCombat(this: TokenHUD): Promise<void> {
    const active = !this.object?.inCombat;
    for (const token of canvas.tokens?.controlled ?? []) await token.document.toggleCombatant({ active });
  }

  static async #toggleHidden(this: TokenHUD): Promise<void> {
    const hidden = !this.object?.document.hidden;
    const updates = canvas.tokens?.controlled.map(({ id }) => ({ _id: id, hidden })) ?? [];
    await canvas.scene?.updateEmbeddedDocuments("Token", updates);
  }

  static #toggleTarget(this: TokenHUD): void {
    this.object?.setTarget(!this.object.isTargeted, { releaseOthers: false });
  }

  static async #toggleStatus(this: TokenHUD, _event: MouseEvent, control: HTMLElement): Promise<void> {
    await this.object?.actor?.toggleStatusEffect(control.dataset.statusId ?? "");
  }
}

/** "5" sets a value, "+2" and "-2" change it, and "=-2" sets a negative one. */
function barInput({ actor, document }: Token, name: string): Child {
  const bar = actor && document.getBarAttribute(name);
  if (!actor || !bar) return null;
  const input = h("input", { type: "text", name, value: String(bar.value), disabled: !bar.editable });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => event.key === "Enter" && input.blur());
  input.addEventListener("change", () => {
    const text = input.value.trim();
    const value = Number(text.replace(/^=/, ""));
    input.value = String(bar.value);
    if (!text || !Number.isFinite(value)) return;
    void actor.modifyTokenAttribute(String(bar.attribute), value, /^[+-]/.test(text), bar.type === "bar");
  });
  return h("label", { class: `attribute ${name}` }, String(bar.attribute).split(".").at(-1), input);
}

let instance: TokenHUD | undefined;

export function tokenHud(): TokenHUD {
  return (instance ??= new TokenHUD());
}
