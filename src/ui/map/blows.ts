import { t, tokenOf } from "../host/index.ts";
import { gapBetween, type Id, placeAt, type Point, samePlace, sideOf, SPACES, type Table } from "../../rules/index.ts";
import { type Act, burst, float, type Float, type Scale, shot, skid, slash, topple } from "./acts.ts";
import type { Cue } from "./cues.ts";
import { COLOURS } from "./marks.ts";
import { isStill } from "./overlay.ts";
import type { Sight } from "./sight.ts";

/** When a strike arrives, and how long after it the next one begins. */
const IMPACT_MS = 220;
const NEXT_STRIKE_MS = 140;
const LATEST_STRIKE_MS = 700;

interface Floating {
  at: Point;
  row: number;
}

/** Words are wider than a space, so those over neighbours would run together. */
const isAbreast = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) < 2 && Math.abs(a.y - b.y) < 1;

/** Plays cues on one drawing of one map. Nothing waits for them. */
export class Blows {
  #playing: { act: Act; from: number; floats?: Floating }[] = [];
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly layer: PIXI.Container) {}

  /** `before` is the table before the command. Only what happens to visible tokens is shown. */
  play(cues: Cue[], { table, spots, floor }: Sight, before: Table, scale: Scale): void {
    const [now, still] = [performance.now(), isStill()];
    const impacts = new Map<Id, number>();
    let strikes = 0;
    for (const cue of cues) {
      const [at, was] = [table.creatures[cue.on]?.place, before.creatures[cue.on]?.place];
      if (!at || !spots.has(cue.on)) continue;
      const struck = was?.map === at.map ? was : at;
      const from = impacts.get(cue.on) ?? now;
      const say = (text: Omit<Float, "row">): void => {
        let row = 0;
        while (this.#playing.some(({ floats }) => floats?.row === row && isAbreast(floats.at, at))) row++;
        this.#add(float(scale, at, { ...text, row }, still), from, { at, row });
      };
      if (cue.kind === "word")
        say({ title: t(`map.blow.${cue.word}`), colour: cue.word === "missed" ? COLOURS.paper : COLOURS.safe });
      if (cue.kind === "wound") {
        const { marked, damage } = cue;
        say({ title: t("map.blow.hp", { marked }), detail: t("map.blow.damage", { damage }), colour: COLOURS.danger });
      }
      if (still) continue;
      if (cue.kind === "wound") this.#add(burst(scale, struck, cue.marked), from);
      if (cue.kind === "slide" && !samePlace(struck, at)) this.#add(skid(scale, struck, at), now);
      const art = cue.kind === "fall" && tokenOf(cue.on)?.texture.src;
      const texture = art && foundry.canvas.getTexture(art);
      if (texture instanceof PIXI.Texture) this.#add(topple(scale, at, texture), from);
      const attacker = cue.kind === "strike" && spots.has(cue.by) && table.creatures[cue.by];
      if (!attacker || !attacker.place) continue;
      const start = now + Math.min(LATEST_STRIKE_MS, strikes++ * NEXT_STRIKE_MS);
      const colour = sideOf(attacker) === "heroes" ? COLOURS.paper : COLOURS.danger;
      const isMelee = gapBetween(floor.grid, attacker.place, struck) <= SPACES.melee;
      const aside = cue.hits ? struck : placeAt(struck, struck.x + 0.25, struck.y - 0.45);
      this.#add(
        isMelee ? slash(scale, attacker.place, aside, colour) : shot(scale, attacker.place, struck, colour, cue.hits),
        start,
      );
      impacts.set(cue.on, start + IMPACT_MS);
    }
    this.#step();
  }

  /** Ends everything at once. */
  stop(): void {
    for (const each of this.#playing) each.from = -Infinity;
    this.#step();
  }

  #add(act: Act, from: number, floats?: Floating): void {
    this.#playing.push({ act, from, floats });
    // Words lie over everything else.
    this.layer.addChildAt(act.view, floats ? this.layer.children.length : 0);
  }

  #step(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    const now = performance.now();
    this.#playing = this.#playing.filter(({ act, from }) => {
      const part = (now - from) / act.ms;
      if (part >= 1 && !act.view.destroyed) act.view.destroy({ children: true });
      if (act.view.destroyed) return false;
      act.view.visible = part >= 0;
      if (part >= 0) act.pose(part);
      return true;
    });
    if (this.#playing.length === 0) return;
    const nextEnd = Math.min(...this.#playing.map(({ act, from }) => from + act.ms));
    if (isStill()) this.#timer = setTimeout(() => this.#step(), nextEnd - now);
    else this.#frame = requestAnimationFrame(() => this.#step());
  }
}
