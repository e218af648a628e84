import type { Id } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import type { Use } from "../model/flow.ts";
import type { Play } from "./play.ts";

/** Carries out the chosen effect as a part of the use that offered it, on the chooser alone (F23). */
export function takeOption(play: Play, use: Use, chooser: Id, option: Effect): void {
  const aim = use.aims.find(({ id }) => id === chooser);
  const to = chooser === use.user ? "self" : "targets";
  // What the GM agrees to reaches whomever the question was about (V2).
  const effects: Effect[] =
    option.kind === "maybe"
      ? option.effects.map((inner) => ({ ...inner, on: option.on, only: [...option.only, ...inner.only] }))
      : [{ ...option, to, on: "always" }];
  play.queue({
    ...use,
    id: play.chance.id(),
    effects,
    at: 0,
    aims: to === "self" ? use.aims : aim ? [aim] : [],
    attacking: false,
    spotlit: [],
    spotlitMost: 0,
    isOption: true,
  });
}
