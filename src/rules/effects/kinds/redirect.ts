import { amendIntent } from "../../core/intents.ts";
import { abilityWith } from "../../model/ability.ts";
import type { Creature, Fighter } from "../../model/creatures.ts";
import { leastBy, without } from "../../model/lists.ts";
import { oneOf } from "../../model/schema-parts.ts";
import type { Table } from "../../model/table.ts";
import { WORTH } from "../../model/worth.ts";
import { isSetup } from "../../queries/actions.ts";
import { distanceOf, SPACES } from "../../queries/distance.ts";
import { pendingOf } from "../../queries/intents.ts";
import { who } from "../../queries/labels.ts";
import { fighterOf } from "../../queries/lookup.ts";
import { isUnseen } from "../../queries/sight.ts";
import { candidatesOf } from "../../queries/targets.ts";
import { predicate } from "../../text/clauses.ts";
import { ableRecipients, defineEffect, forHeroes, isHeld, suitsFoes } from "../define/definition.ts";

const fields = { onto: oneOf(["self", "choice", "ally"], "self") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    redirect: typeof fields;
  }
}

const ALLIES = abilityWith({ targets: { who: "allies" } }).targets;

const nearestAllyOf = (table: Table, foe: Creature): Fighter | undefined =>
  leastBy(
    candidatesOf(table, foe, ALLIES).filter(({ id }) => !isUnseen(table, id)),
    ({ place }) => distanceOf(table, foe.place, place) ?? SPACES.far,
  );

/** Switches the recipient's declared target: to the user, to the user's choice, or to its own nearest ally (W3, X4). */
export const redirectEffect = defineEffect<"redirect">({
  fields,
  editor: { group: "control", offered: forHeroes },
  // Only an Interrupt and a Power Roll ask for a choice of target.
  works: (placement, { onto }) =>
    !isHeld(placement) &&
    (onto !== "choice" || placement.ability.kind === "interrupt" || placement.ability.roll === "power"),
  suits: suitsFoes,
  run(context, { onto }) {
    const { play, use, user } = context;
    const chosen = fighterOf(play.table, onto === "choice" && use.redirect ? use.redirect : user.id);
    for (const adversary of ableRecipients(context)) {
      const target = onto === "ally" ? nearestAllyOf(play.table, adversary) : chosen;
      const intent = pendingOf(play.table, adversary.id);
      if (!intent || !target || isSetup(intent)) continue;
      const targets = [target.id, ...without(intent.targets.slice(1), target.id)];
      amendIntent(play, intent, { targets, at: intent.at && target.place });
      play.note("redirected", { who: who(adversary), name: intent.name, target: who(target) });
    }
  },
  clause: ({ onto }, telling) =>
    predicate(telling, onto === "choice" ? "redirect" : `redirectTo.${onto === "ally" ? onto : telling.voice.holder}`),
  worth: () => WORTH.other,
});
