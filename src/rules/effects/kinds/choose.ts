import { askChoice, takeOption } from "../../core/choices.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Effect } from "../../model/effects.ts";
import { leastBy } from "../../model/lists.ts";
import { WORTH } from "../../model/worth.ts";
import { areFriends } from "../../queries/allegiance.ts";
import { roomOn } from "../../queries/stats.ts";
import { predicate } from "../../text/clauses.ts";
import { listed } from "../../text/voice.ts";
import { ableRecipients, defineEffect } from "../define/definition.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = { effects: NESTED_EFFECTS };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    choose: typeof fields;
  }
}

/** Nobody gets off by choosing to lose what they do not have. Stress with no room marks HP (H4). */
function bites(option: Effect, chooser: Creature): boolean {
  if (option.kind === "lose" && option.pool === "hope") return chooser.kind === "hero" && chooser.hope.value > 0;
  if (option.kind !== "mark" || option.track !== "armor") return true;
  return chooser.kind === "hero" && roomOn(chooser, "armor") >= (Number(option.amount) || 1);
}

/** Each recipient picks one of the effects inside, which happens to them alone (F23). */
export const chooseEffect = defineEffect<"choose">({
  fields,
  editor: { group: "control" },
  run(context, { effects }) {
    const { play, use, user } = context;
    for (const chooser of ableRecipients(context)) {
      const options = effects.filter((option) => bites(option, chooser));
      const worth = (option: Effect): number =>
        option.kind === "damage" ? WORTH.hp : context.worthOn(option, chooser);
      const best = leastBy(options, (option) => worth(option) * (areFriends(chooser, user) ? -1 : 1));
      if (!best) continue;
      if (options.length === 1) takeOption(play, use, chooser.id, best);
      else askChoice(play, use, chooser.id, { options, suggested: options.indexOf(best) });
    }
  },
  clause({ effects }, telling) {
    const options = effects.map((option) => telling.inner([option], "ability"));
    return predicate(telling, "choose", { options: listed(telling.voice, options, "or") });
  },
  worth: ({ effects }, { worthOf }) => worthOf(effects) / (effects.length || 1),
});
