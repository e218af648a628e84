import type { Command } from "../model/commands.ts";
import type { Wait } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import { actionsOf } from "../queries/actions.ts";
import { suggestAnswer } from "../queries/hit-choices.ts";
import { intentOf } from "../queries/intents.ts";
import { interruptsFor } from "../queries/interrupts.ts";
import { adversaryOf, allOf, foeOf, heroOf } from "../queries/lookup.ts";
import { canBeEngage, canBeSetup } from "../queries/plans.ts";
import { foeOffers } from "./offers.ts";
import { suggestAct, suggestPlan } from "./suggest.ts";

/** The ways to answer a wait, the obvious one first. */
export function answersTo(table: Table, wait: Wait): Command[] {
  const { id } = wait;
  const pass: Command = { type: "pass", wait: id };
  switch (wait.kind) {
    case "powerRoll":
      return [{ type: "confirm", wait: id }];
    case "ruling":
      return [true, false].map((success) => ({ type: "rule", wait: id, success }));
    case "choice":
      return wait.options.map((_, option) => ({ type: "choose", wait: id, option }));
    case "reactionRoll":
      return [{ type: "reactionRoll", wait: id }];
    case "hit": {
      const hero = heroOf(table, wait.hero);
      return [
        { type: "answerHit", wait: id, ...(hero && suggestAnswer(table, hero, wait.blow)) },
        { type: "answerHit", wait: id },
      ];
    }
    case "reaction":
      return [pass, { type: "react", wait: id }];
    case "interrupt": {
      const intent = intentOf(table, wait.intent);
      const own = allOf(table, wait.heroes, heroOf).flatMap((hero): Command[] => [
        { type: "pass", wait: id, hero: hero.id },
        ...(intent ? interruptsFor(table, hero, intent) : []).map((grant): Command => ({
          type: "interrupt",
          wait: id,
          hero: hero.id,
          ability: grant.id,
        })),
      ]);
      return [pass, ...own];
    }
    case "plan": {
      const adversary = adversaryOf(table, wait.adversary);
      const actions = adversary ? actionsOf(adversary) : [];
      const plans = actions.filter(canBeSetup).flatMap((setup) =>
        actions.filter(canBeEngage).map((engage): Command => ({
          type: "plan",
          wait: id,
          setup: { ability: setup.id },
          engage: { ability: engage.id },
        })),
      );
      return [suggestPlan(table, wait), ...plans];
    }
    case "activation": {
      const foes = allOf(table, wait.adversaries, foeOf);
      const actions = foes
        .flatMap((foe) => foeOffers(table, foe))
        .filter(({ action }) => action.ability.kind === "action");
      return [...foes.slice(0, 1).map((foe) => suggestAct(table, foe)), ...actions.map(({ command }) => command), pass];
    }
  }
}

/** The roll that each called hero would make, oldest call first. */
export const answersToCalls = ({ flow }: Table): Command[] =>
  flow.calls.flatMap(({ id, heroes }) => heroes.map((hero): Command => ({ type: "answerCall", call: id, hero })));
