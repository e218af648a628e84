import { update } from "../../../foundry/versions/writes.ts";
import { allOf, heroOf, idsOf } from "../../../rules/index.ts";
import { idOfActor, notify, seat, t } from "../../host/index.ts";

export interface Player {
  id: string;
  name: string;
  /** The id of their character. */
  hero: string | null;
}

export function players(): Player[] {
  void seat.revision;
  return game.users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name, character }) => ({ id: id ?? "", name, hero: character?.id ?? null }));
}

export function heroes(): { id: string; name: string }[] {
  void seat.revision;
  return game.actors.filter(({ type }) => type === "hero").map(({ id, name }) => ({ id: id ?? "", name }));
}

/** The hero becomes the player's character, and the one that they had is no longer theirs. */
async function assign(player: string, hero: string | null): Promise<void> {
  const user = game.users.get(player);
  if (!user) return;
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const actor = hero ? game.actors.get(hero) : undefined;
  const previous = user.character;
  await update(user, { character: hero });
  if (previous && previous !== actor) await update(previous, { ownership: { [player]: NONE } });
  if (actor) await update(actor, { ownership: { [player]: OWNER } });
}

/** Gives a player a hero. Whoever had that hero gets this player's in exchange, and the GM is told. */
async function swapIn(player: string, hero: string | null): Promise<void> {
  const own = players().find(({ id }) => id === player)?.hero ?? null;
  const holders = players().filter((other) => hero !== null && other.hero === hero && other.id !== player);
  const nameOf = (id: string | null): string => heroes().find((each) => each.id === id)?.name ?? "";
  await assign(player, hero);
  for (const [at, { id, name }] of holders.entries()) {
    const given = at === 0 && own !== hero ? own : null;
    await assign(id, given);
    notify(
      "info",
      t(given ? "welcome.swapped" : "welcome.taken", { player: name, hero: nameOf(hero), given: nameOf(given) }),
    );
  }
}

/** Once the party has been named, a newcomer would miss its rests, gifts and levels until their first Scene (H7). */
async function joinParty(hero: string): Promise<void> {
  const [actor, { table }] = [game.actors.get(hero), seat];
  const party = idsOf(allOf(table, table.world.party, heroOf));
  if (!actor || party.length === 0 || party.includes(idOfActor(actor))) return;
  await seat.send({ type: "setParty", heroes: [...party, idOfActor(actor)] });
}

/** Gives a player a hero, who joins the party. */
export async function handOut(player: string, hero: string | null): Promise<void> {
  await swapIn(player, hero);
  if (hero) await joinParty(hero);
}

/** Gives one of these heroes to each player who has none. */
export async function deal(ids: string[]): Promise<void> {
  const free = ids.filter((id) => !players().some(({ hero }) => hero === id));
  const waiting = players().filter(({ hero }) => hero === null);
  await Promise.all(waiting.slice(0, free.length).map(({ id }, at) => swapIn(id, free[at] ?? null)));
}
