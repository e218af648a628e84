import {
  choosersOf,
  discardableOf,
  handedOf,
  type Hero,
  interruptsFor,
  standingHeroes,
  type Table,
  telegraphsOf,
  turnOf,
  usesFear,
  usesTension,
  type Wait,
} from "../../../rules/index.ts";
import { seat } from "../../host/index.ts";
import { suggestion } from "../gm-turn/suggestion.svelte.ts";
import { now } from "../tracker/now.svelte.ts";

/** What a first-time hint could be about just now, the most pressing first. */

/** The game's four moments, for someone who plays alone. */
export function momentsOf(table: Table, seen: readonly string[]): string[] {
  const own = standingHeroes(table).filter(({ id }) => !handedOf(table, id));
  const isAsked = (kind: Wait["kind"]): boolean =>
    table.flow.waits.some((wait) => wait.kind === kind && own.some(({ id }) => choosersOf(wait).includes(id)));
  const telegraphs = telegraphsOf(table);
  const canInterrupt = telegraphs.some((intent) => own.some((hero) => interruptsFor(table, hero, intent).length > 0));
  return [
    isAsked("hit") && "hit",
    isAsked("powerRoll") && "powerRoll",
    (isAsked("interrupt") || (canInterrupt && seen.includes("telegraph"))) && "interrupt",
    telegraphs.length > 0 && "telegraph",
  ].filter((moment) => moment !== false);
}

/** The currencies that this user can use. */
export function currenciesOf(table: Table, hero: Hero | undefined) {
  const isGmsMove = seat.isGM && (now.status.side === "gm" || !!suggestion.plan);
  const isOwnTurn = !!hero && !!turnOf(table, hero);
  const all = [
    { name: "stamina", shape: "stamina", is: isOwnTurn || (!!hero && now.status.phase === "choose") },
    { name: "momentum", shape: "momentum", is: !!hero?.momentum.value },
    { name: "letOut", shape: "tension", is: !!hero && usesTension(table) && discardableOf(table) > 0 },
    { name: "hope", shape: "hope", is: isOwnTurn && hero.hope.value > 0 },
    { name: "fear", shape: "fear", is: isGmsMove && usesFear(table) && table.world.fear > 0 },
    { name: "tension", shape: "tension", is: isGmsMove && usesTension(table) && !!table.scene?.tension },
    { name: "actionTokens", shape: "action", is: isGmsMove && !!table.world.tracker?.length },
  ] as const;
  return all.filter(({ is }) => is);
}
