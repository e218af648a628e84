import type { Command } from "../model/commands.ts";
import type { Wait } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import { actionsOf } from "../queries/actions.ts";
import { has } from "../queries/conditions.ts";
import { suggestAnswer } from "../queries/hit-choices.ts";
import { intentOf, telegraphsOf } from "../queries/intents.ts";
import { interruptsFor } from "../queries/interrupts.ts";
import { adversaryOf, allOf, foeOf, heroOf } from "../queries/lookup.ts";
import { canBeEngage, canBeSetup } from "../queries/plans.ts";
import { standingFoes, standingHeroes, winnerOf } from "../queries/sides.ts";
import { payersOf } from "../queries/tension.ts";
import { refusalOf } from "./decide.ts";
import { companionOffers, foeOffers, heroOffers } from "./offers.ts";
import { sceneMoves } from "./scene-moves.ts";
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

function heroMoves(table: Table): Command[] {
  return standingHeroes(table).flatMap((hero): Command[] => {
    const { id } = hero;
    const { setup, engage } = heroOffers(table, hero);
    return [
      { type: "takeTurn", hero: id },
      ...(has(hero, "winded") ? [{ type: "takeTurn", hero: id, clearWinded: true } as const] : []),
      ...[...setup, ...engage, ...companionOffers(table, hero)].map(({ command }) => command),
      { type: "actionRoll", hero: id, trait: "agility" },
      ...telegraphsOf(table).flatMap((intent) =>
        interruptsFor(table, hero, intent).map((grant): Command => ({
          type: "readyInterrupt",
          hero: id,
          intent: intent.id,
          ability: grant.id,
        })),
      ),
      { type: "discardTension", hero: id, count: 1 },
      { type: "endTurn", hero: id },
    ];
  });
}

function gmMoves(table: Table): Command[] {
  const activations = standingFoes(table).flatMap(({ id }): Command[] => [
    { type: "activate", adversary: id },
    ...payersOf(table, id, [])
      .slice(0, 1)
      .map((pool): Command => ({ type: "activate", adversary: id, pool })),
  ]);
  const boosts = telegraphsOf(table).flatMap(({ adversary, id: intent }): Command[] => [
    { type: "boost", adversary, intent, boost: "advantage" },
    { type: "boost", adversary, intent, boost: "damage" },
  ]);
  const ending: Command[] = winnerOf(table) ? [{ type: "endFight" }] : [];
  return [
    ...activations,
    ...boosts,
    { type: "endMove" },
    { type: "cutIn" },
    { type: "exchange", buy: "fear" },
    { type: "exchange", buy: "tokens" },
    ...ending,
  ];
}

/** Every kind of move that the rules allow now, each with its defaults. Setting things by hand is not among them. */
export function legalMoves(table: Table): Command[] {
  const { waits } = table.flow;
  const moves =
    waits.length > 0
      ? waits.flatMap((wait) => answersTo(table, wait))
      : [...heroMoves(table), ...gmMoves(table), ...sceneMoves(table)];
  return moves.filter((command) => !refusalOf(table, command));
}
