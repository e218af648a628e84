import { crossGround } from "../../core/ground.ts";
import { amendIntent } from "../../core/intents.ts";
import type { Play } from "../../core/play.ts";
import type { Creature, Id } from "../../model/creatures.ts";
import type { Intent } from "../../model/flow.ts";
import { WORTH } from "../../model/worth.ts";
import { isSetup } from "../../queries/actions.ts";
import { who } from "../../queries/labels.ts";
import { creatureOf } from "../../queries/lookup.ts";
import { canSwap } from "../../queries/swapping.ts";
import { predicate } from "../../text/clauses.ts";
import { ableRecipients, defineEffect, forHeroes, isHeld } from "../define/definition.ts";

const fields = {};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    swap: typeof fields;
  }
}

function swap(play: Play, user: Creature, other: Creature): void {
  const words = { who: who(other), user: who(user) };
  if (!canSwap(play.table, user, other)) return play.note("cannotSwap", words);
  if (user.place && other.place) {
    play.patch(user.id, { place: other.place });
    play.patch(other.id, { place: user.place });
    crossGround(play, user.id, user.place, [other.place], { leaps: true });
    crossGround(play, other.id, other.place, [user.place], { leaps: true, forced: true });
  }
  play.note("swapped", words);
  const traded = (id: Id): Id => (id === user.id ? other.id : id === other.id ? user.id : id);
  // Nobody's own action is turned on them, and a group stays on its point.
  const movable = play.table.flow.intents.filter(
    (intent) => intent.stage !== "planned" && !isSetup(intent) && !intent.at && intent.adversary !== other.id,
  );
  const firstAt = ({ id }: Creature): Intent | undefined => movable.find(({ targets }) => targets.includes(id));
  for (const intent of new Set([firstAt(user), firstAt(other)]))
    if (intent) amendIntent(play, intent, { targets: intent.targets.map(traded) });
}

/** The user and the recipient trade places, and the first Engage at one is aimed at the other (X8). */
export const swapEffect = defineEffect<"swap">({
  fields,
  editor: { group: "control", offered: forHeroes },
  works: (placement, { to }) => !isHeld(placement) && to === "targets" && placement.ability.targets.who !== "self",
  run(context) {
    const { play } = context;
    for (const other of ableRecipients(context)) {
      const user = creatureOf(play.table, context.user.id);
      if (user && user.id !== other.id) swap(play, user, other);
    }
  },
  clause: (_, telling) => predicate({ ...telling, onSelf: false }, "swap"),
  worth: () => WORTH.other,
});
