import type { Component } from "svelte";
import { layout, SvelteWindow } from "../../host/index.ts";

type Closing = { close: () => void };

interface WindowPlan {
  /** Its id is this after `wedgelight-`, and its title is at `party.title.` and this. */
  name: string;
  width: number;
  /** A window that is given a height can be resized. */
  height?: number;
}

/** A hero's sheet opens at the left, this wide with its margins. Things are dragged from it, so it stays in view. */
const SHEET_REM = 24.5;

const leftFor = (width: number): number =>
  Math.min(Math.max((innerWidth - width) / 2, SHEET_REM * layout().rem), innerWidth - width);

class PlainWindow<Given extends object> extends SvelteWindow<Given & Closing> {
  protected readonly component: Component<Given & Closing>;
  readonly #given: Given;

  constructor({ name, width, height }: WindowPlan, component: Component<Given & Closing>, given: Given) {
    super({
      id: `wedgelight-${name}`,
      window: { title: `WEDGELIGHT.party.title.${name}`, resizable: height !== undefined },
      position: { top: 60, left: leftFor(width), width, height: height ?? "auto" },
    });
    this.component = component;
    this.#given = given;
  }

  protected props(): Given & Closing {
    return { ...this.#given, close: () => void this.close() };
  }
}

/** Opens a window, in place of any that has its name. One that is given nothing is only brought to the front. */
export async function showWindow<Given extends object>(
  plan: WindowPlan,
  component: Component<Given & Closing>,
  given: Given,
): Promise<void> {
  const open = foundry.applications.instances.get(`wedgelight-${plan.name}`);
  if (open && Object.keys(given).length === 0) {
    await open.render({ force: true });
    return open.bringToFront();
  }
  await open?.close({ animate: false });
  await new PlainWindow(plan, component, given).render({ force: true });
}
