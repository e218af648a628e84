import { untrack } from "svelte";
import { signal } from "../../foundry/sync/signal.ts";
import {
  type Ability,
  type Choice,
  type Creature,
  type Id,
  isScenery,
  isUp,
  type Point,
  type Table,
} from "../../rules/index.ts";
import { tokenOf } from "./people.ts";
import { seat } from "./seat.svelte.ts";

/** What a panel asks the map to draw, for this user alone. */
interface Shown {
  /** An ability that is being aimed: its range, who could be picked, and who is. `at` is a group's centre. */
  aim: { user: Creature; ability: Ability; targets?: readonly Id[]; at?: Point } | null;
  /** The table as a Crit or an Interrupt would leave it. The map shows how the telegraphs would differ. */
  supposed: Table | null;
  /** What the GM is about to telegraph. With `approach`, the adversary first closes in, or walks to `engage.to`. */
  plans: readonly { adversary: Id; engage: Choice; approach: boolean }[] | null;
}

/** What is under the pointer: the centre of a space, counted in spaces, and any creature that this user sees there. */
interface Spot {
  at: Point;
  creature: Id | null;
}

interface Listener {
  /** Null when the pointer is off the map. */
  hover?: (spot: Spot | null) => void;
  /** True takes the click from Foundry. False leaves it to select or drag a token. */
  click: (spot: Spot) => boolean;
  /** Takes Escape from Foundry. */
  cancel?: () => void;
}

function spotOf({ target, clientX: x, clientY: y }: PointerEvent): Spot | null {
  const map = canvas.ready && target instanceof HTMLElement && target.id === "board" ? canvas.scene : null;
  if (!map) return null;
  const { grid } = map;
  const point = canvas.canvasCoordinatesFromClient({ x, y });
  const centre = grid.getCenterPoint(point);
  const here = Object.values(seat.table.creatures).filter(
    ({ id, place }) =>
      place?.map === map.id &&
      Math.abs(point.x / grid.size - place.x) <= place.width / 2 &&
      Math.abs(point.y / grid.size - place.y) <= place.height / 2 &&
      tokenOf(id)?.object?.visible,
  );
  // Someone may be standing on a defeated adversary, or on a trap.
  const standing = here.filter(isUp);
  const under = standing.findLast((each) => !isScenery(each)) ?? standing.at(-1) ?? here.at(-1);
  return { at: { x: centre.x / grid.size, y: centre.y / grid.size }, creature: under?.id ?? null };
}

/** Joins the panels to the map: they say what to draw, and hear what is pointed at. */
class Pointing {
  /** Not state, since an effect's teardown reads state as it was before, and would put back another part's old value. */
  #latest: Shown = { aim: null, supposed: null, plans: null };
  #shown: Shown = $state.raw(this.#latest);
  readonly changed = signal<void>();

  /** Reactive. */
  get shown(): Shown {
    return this.#shown;
  }

  /** Returns the way to take it off the map again, so an effect can return this. */
  show<Part extends keyof Shown>(part: Part, value: Shown[Part]): () => void {
    const set = (next: Shown[Part] | null): void => {
      this.#latest = { ...this.#latest, [part]: next };
      this.#shown = this.#latest;
      this.changed.send();
    };
    untrack(() => set(value));
    return () => untrack(() => void (this.#latest[part] === value && set(null)));
  }

  /** Hears the pointer and left clicks on the map before Foundry does. Returns the way to stop. */
  listen({ hover, click, cancel }: Listener): () => void {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const press = (event: PointerEvent): void => {
      const spot = event.button === 0 && spotOf(event);
      if (spot && click(spot)) event.stopImmediatePropagation();
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !cancel) return;
      event.stopImmediatePropagation();
      cancel();
    };
    window.addEventListener("pointermove", (event) => hover?.(spotOf(event)), options);
    window.addEventListener("pointerdown", press, options);
    window.addEventListener("keydown", escape, options);
    return () => listening.abort();
  }
}

export const pointing = new Pointing();
