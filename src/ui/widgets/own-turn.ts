import { type Command, type Hero, previewCommand, refusalOf, type Table } from "../../rules/index.ts";

/** A hero who may take the turn takes it by acting, so what they could do is judged as if they had. */

export function takingTurn(table: Table, hero: Hero): Command | undefined {
  const command: Command = { type: "takeTurn", hero: hero.id };
  return refusalOf(table, command) ? undefined : command;
}

export function onOwnTurn(table: Table, hero: Hero): { table: Table; hero: Hero } {
  const taking = takingTurn(table, hero);
  const after = taking && previewCommand(table, taking);
  const refreshed = after?.creatures[hero.id];
  return after && refreshed?.kind === "hero" ? { table: after, hero: refreshed } : { table, hero };
}
