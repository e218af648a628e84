import { clamp, ITEM_KINDS } from "../../../rules/index.ts";
import { itemHandle, registerSheet, SvelteItemSheet, t } from "../../host/index.ts";
import { MODE_EVENT } from "./mode.ts";

const READING = { width: 560, height: "auto" } as const;
const EDITING = { width: 840, height: clamp(innerHeight - 108, 480, 960) };

class WedgelightItemSheet extends SvelteItemSheet {
  static override DEFAULT_OPTIONS = { position: { ...READING, top: 80 } };

  protected readonly component = { fetch: () => import("./ItemSheet.svelte") };

  protected override _replaceHTML(...[result, content, options]: Parameters<SvelteItemSheet["_replaceHTML"]>): void {
    // Adding the same listener again does nothing.
    content.addEventListener(MODE_EVENT, this.#fit);
    super._replaceHTML(result, content, options);
  }

  readonly #fit = (event: Event): void => {
    const size = event instanceof CustomEvent && event.detail ? EDITING : READING;
    // After the first render has placed the window. It grows to the left, which keeps it clear of the sidebar.
    setTimeout(() => {
      if (!this.rendered) return;
      const { left, width } = this.position;
      this.setPosition({ ...size, left: typeof width === "number" ? left + width - size.width : left });
    });
  };

  /** A feature's name is in its own heading, which can be hidden again. A window's title is set only once. */
  override get title(): string {
    const handle = itemHandle(this.document);
    return handle.item.kind === "feature" && !handle.owner ? t("word.itemKind.feature.name") : super.title;
  }
}

export const init = (): void => registerSheet(WedgelightItemSheet, ITEM_KINDS, "item.sheet");
