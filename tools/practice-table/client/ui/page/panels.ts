import type { GivenOptions } from "../api/options.ts";
import { Panel } from "../api/panel.ts";
import { actionButton, closest, h, type Child } from "../dom.ts";
import { core } from "../host.ts";
import { sceneEntries } from "../sidebar/directory.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { TextEditor } from "../ux/text-editor.ts";

const FRAMELESS = { frame: false, positioned: false };

export class Players extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "players", tag: "aside", window: FRAMELESS };

  draw(): Child[] {
    const rows = core.game.users
      .filter((user) => user.active)
      .map((user) =>
        h(
          "li",
          {
            class: `player ${user.isSelf ? "self" : ""}`,
            "data-user-id": user.id,
            style: `--player-color: ${user.color}`,
          },
          h("span", { class: "player-name" }, user.name),
          user.character && h("span", { class: "hint" }, user.character.name),
        ),
      );
    return [
      h("div", { id: "players-active" }, h("ol", { class: "players-list plain", "aria-label": "Players" }, ...rows)),
    ];
  }
}

export class SceneNavigation extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "scene-navigation",
    tag: "nav",
    window: FRAMELESS,
    actions: {
      viewScene: (_event: MouseEvent, row: HTMLElement) => core.game.scenes.get(row.dataset.sceneId ?? "")?.view(),
    },
  };

  draw(): Child[] {
    const { scenes } = core.game;
    return scenes
      .filter((scene) => scene.active || scene === scenes.viewed || (scene.navigation && scene.visible))
      .toSorted((a, b) => Number(a._source.navOrder ?? 0) - Number(b._source.navOrder ?? 0))
      .map((scene) =>
        actionButton(String(scene._source.navName || scene.name), "viewScene", {
          class: `scene ${scene.active ? "active" : ""} ${scene === scenes.viewed ? "view" : ""}`,
          "data-scene-id": scene.id,
        }),
      );
  }

  /** The directory fires the same hook, but its rows carry `data-entry-id` instead. */
  override async _onFirstRender(): Promise<void> {
    const entries = sceneEntries((row) => row.dataset.sceneId);
    this._createContextMenu(() => entries, ".scene", { hookName: "getSceneContextOptions" });
  }
}

export function macroIn(slot: string | undefined): core.Macro | undefined {
  return core.game.macros.get(core.game.user.hotbar[slot ?? ""] ?? "");
}

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "hotbar",
    tag: "aside",
    window: FRAMELESS,
    actions: { execute: (_event: MouseEvent, slot: HTMLElement) => macroIn(slot.dataset.slot)?.execute() },
  };

  draw(): Child[] {
    const slots = Array.from({ length: 10 }, (_, index) => {
      const slot = String(index + 1);
      const macro = macroIn(slot);
      const label = { "aria-label": macro?.name ?? `Empty slot ${slot}`, "data-tooltip-text": macro?.name };
      const face = h(
        "button",
        { type: "button", tabindex: macro ? 0 : -1, ...label },
        macro?.img && h("img", { class: "slot-icon", src: macro.img, alt: "" }),
        h("span", { class: "key" }, slot.slice(-1)),
      );
      return h("li", { class: `slot ${macro ? "full" : "open"}`, "data-slot": slot, "data-action": "execute" }, face);
    });
    return [h("menu", { id: "action-bar", "data-tooltip-direction": "UP" }, ...slots)];
  }

  override async _onFirstRender(): Promise<void> {
    const clear = (slot: HTMLElement): unknown => core.game.user.assignHotbarMacro(null, Number(slot.dataset.slot));
    this._createContextMenu(() => [menuEntry("Remove", clear)], ".slot.full");
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  /** Unless a hook claims the drop at once, a document becomes a macro that opens its sheet. */
  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const slot = closest(event, "[data-slot]")?.dataset.slot;
    const data = TextEditor.getDragEventData(event);
    if (!slot || core.Hooks.call("hotbarDrop", this, data, slot) === false) return;
    const dropped = typeof data.uuid === "string" ? await core.fromUuid(data.uuid) : null;
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const opener = { name: `Display ${dropped.name}`, type: "script", command };
    const macro = dropped instanceof core.Macro ? dropped : await core.getDocumentClass("Macro").create(opener);
    if (macro instanceof core.Macro) await core.game.user.assignHotbarMacro(macro, Number(slot));
  }
}
