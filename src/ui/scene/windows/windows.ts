import type { Component } from "svelte";
import { type CountdownPlan, type Id, READY_SCENES, type ReadyScene, type ScenePlan } from "../../../rules/index.ts";
import { SvelteWindow } from "../../host/index.ts";
import Arrive from "./Arrive.svelte";
import Begin from "./Begin.svelte";
import Call from "./Call.svelte";
import Damage from "./Damage.svelte";
import Edit from "./Edit.svelte";
import Effect from "./Effect.svelte";
import type { CallLink, DamageLink, EffectLink, RewardLink } from "./links.ts";
import { viewedMap } from "./maps.ts";
import NewCountdown from "./NewCountdown.svelte";
import PlaceGround from "./PlaceGround.svelte";
import Prepare from "./Prepare.svelte";
import Ready from "./Ready.svelte";
import { placeReady, readyPlan } from "./ready.ts";
import Reward from "./Reward.svelte";

export type SceneWindow =
  /** With no `map`, it starts from the one in view; null is none. */
  | { kind: "begin"; map?: Id | null; plan?: ScenePlan; heroes?: Id[] }
  | { kind: "prepare"; map: Id }
  /** S9: this map has been activated. */
  | { kind: "arrive"; map: Id }
  | { kind: "edit" }
  | { kind: "ground" }
  | { kind: "ready" }
  | { kind: "call"; given?: CallLink }
  | { kind: "damage"; given?: DamageLink }
  | { kind: "countdown"; given: CountdownPlan }
  | { kind: "reward"; given: RewardLink }
  | { kind: "effect"; given: EffectLink };

type Closing = { close: () => void };

class SetUp<Given extends object> extends SvelteWindow<Given & Closing> {
  static override DEFAULT_OPTIONS = { classes: ["wl-gm"], position: { top: 60 } };
  protected readonly component: Component<Given & Closing>;
  readonly #given: Given;

  constructor(
    id: string,
    kind: string,
    width: number,
    component: Component<Given & Closing>,
    given: Given,
    left?: number,
  ) {
    super({ id, window: { title: `WEDGELIGHT.scene.title.${kind}` }, position: { width, ...(left && { left }) } });
    this.component = component;
    this.#given = given;
  }

  protected props(): Given & Closing {
    return { ...this.#given, close: () => void this.close() };
  }
}

function make(id: string, window: SceneWindow) {
  switch (window.kind) {
    case "begin":
      return new SetUp(id, window.kind, 520, Begin, {
        map: window.map,
        plan: window.plan,
        heroes: window.heroes,
        onready: () => void show({ kind: "ready" }),
      });
    case "prepare":
      return new SetUp(id, window.kind, 520, Prepare, {
        map: window.map,
        onbegin: (plan: ScenePlan) => void show({ kind: "begin", map: window.map, plan }),
      });
    case "arrive":
      return new SetUp(id, window.kind, 520, Arrive, {
        map: window.map,
        onadjust: (plan: ScenePlan | undefined, heroes: Id[]) =>
          void show({ kind: "begin", map: window.map, plan, heroes }),
      });
    case "edit":
      return new SetUp(id, window.kind, 520, Edit, {});
    case "reward":
      return new SetUp(id, window.kind, 380, Reward, { given: window.given });
    case "ground":
      // At the edge, since the map is about to be clicked.
      return new SetUp(id, window.kind, 360, PlaceGround, {}, 12);
    case "damage":
      return new SetUp(id, window.kind, 380, Damage, { given: window.given });
    case "call":
      return new SetUp(id, window.kind, 520, Call, { given: window.given });
    case "countdown":
      return new SetUp(id, window.kind, 340, NewCountdown, { given: window.given });
    case "effect":
      return new SetUp(id, window.kind, 380, Effect, { given: window.given });
    case "ready":
      return new SetUp(id, window.kind, 620, Ready, {
        onbegin: (ready: ReadyScene) => void show({ kind: "begin", map: null, plan: readyPlan(ready, null) }),
        async onplace(ready: ReadyScene) {
          const map = viewedMap();
          if (map) await prepareReady(ready, map);
        },
      });
  }
}

export async function show(window: SceneWindow): Promise<void> {
  const id = `wedgelight-scene-${window.kind}${window.kind === "prepare" ? `-${window.map}` : ""}`;
  const { instances } = foundry.applications;
  // A ready Scene has been chosen.
  if (window.kind === "begin" || window.kind === "prepare")
    await instances.get("wedgelight-scene-ready")?.close({ animate: false });
  const open = instances.get(id);
  // A window that is already open keeps what was typed in it, unless it is now about something else.
  if (open && (window.kind === "prepare" || !("map" in window || "given" in window))) {
    await open.render({ force: true });
    return open.bringToFront();
  }
  await open?.close({ animate: false });
  await make(id, window).render({ force: true });
}

/** Puts a ready Scene on a map, and opens it there. An `id` from a drop may be anything. */
export async function prepareReady(id: unknown, map: Id): Promise<void> {
  const ready = READY_SCENES.find((each) => each === id);
  if (ready && (await placeReady(ready, map))) await show({ kind: "prepare", map });
}
