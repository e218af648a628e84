import { onHook } from "../../../foundry/versions/hooks.ts";
import { clamp } from "../../../rules/index.ts";
import { seat, SvelteWindow } from "../../host/index.ts";
import { type Holder, holderAt } from "./documents.ts";
import Library from "./Library.svelte";
import { dropOnMap } from "./place.ts";

/** The sidebar stays in view, where there is room for that. */
const widthFor = (hasBuilder: boolean): number => (hasBuilder ? clamp(innerWidth - 360, 960, 1200) : 700);

class LibraryWindow extends SvelteWindow<{ holder: Holder | null; close: () => void }> {
  static override DEFAULT_OPTIONS = {
    id: "wedgelight-library",
    window: { title: "WEDGELIGHT.library.open", resizable: true },
  };

  protected readonly component = Library;
  readonly holder: Holder | null;

  constructor(holder: Holder | null) {
    const position = {
      width: widthFor(seat.isGM && !holder),
      height: clamp(innerHeight - 88, 480, 900),
      left: 16,
      top: 16,
    };
    super({ position, classes: seat.isGM && !holder?.isHero ? ["wl-gm"] : [] });
    this.holder = holder;
  }

  protected props(): { holder: Holder | null; close: () => void } {
    return { holder: this.holder, close: () => void this.close() };
  }
}

let shown: LibraryWindow | undefined;
// Nothing can be dragged from the library before this file has loaded.
onHook("dropCanvasData", dropOnMap);

/** With an actor's UUID, it lists only what that actor can hold, and adds to it. */
export async function openLibrary(uuid?: string): Promise<void> {
  const holder = uuid ? await holderAt(uuid) : null;
  if (!shown?.rendered || shown.holder?.uuid !== holder?.uuid) {
    await shown?.close({ animate: false });
    shown = new LibraryWindow(holder);
  }
  await shown.render({ force: true });
  shown.bringToFront();
  const { element } = shown;
  // After the window has taken the focus for itself.
  setTimeout(() => element.querySelector<HTMLElement>("input[type=search]")?.focus());
}
