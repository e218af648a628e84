import type { Component } from "svelte";
import { ITEM_KINDS } from "../../rules/vocabulary/words.ts";
import { itemHandle, registerSheet, SvelteItemSheet, t, type ItemHandle } from "../shell/index.ts";
import { MODE_EVENT } from "./mode.ts";

const HEIGHTS = { reading: 380, editing: 660 };

class WedgelightItemSheet extends SvelteItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: HEIGHTS.reading } };

  declare protected component: Component<{ sheet: ItemHandle }>;

  /** The sheet and its editor are fetched when the first one opens. */
  protected override async _renderHTML(): Promise<null> {
    this.component ??= (await import("./ItemSheet.svelte")).default;
    return null;
  }

  protected override _replaceHTML(...[result, content, options]: Parameters<SvelteItemSheet["_replaceHTML"]>): void {
    // Adding the same listener again does nothing.
    content.addEventListener(MODE_EVENT, this.#fit);
    super._replaceHTML(result, content, options);
  }

  readonly #fit = (event: Event): void => {
    const height = event instanceof CustomEvent && event.detail ? HEIGHTS.editing : HEIGHTS.reading;
    // After the first render has placed the window.
    setTimeout(() => {
      const { top, height: old } = this.position;
      if (this.rendered) this.setPosition({ height, top: typeof old === "number" ? top + (old - height) / 2 : top });
    });
  };

  /** K9: a feature's name is in its own heading, which can be hidden again. A window's title is set only once. */
  override get title(): string {
    const handle = itemHandle(this.document);
    return handle.item.kind === "feature" && !handle.owner ? t("word.itemKind.feature.name") : super.title;
  }
}

export const init = (): void => registerSheet(WedgelightItemSheet, ITEM_KINDS, "item.sheet");
