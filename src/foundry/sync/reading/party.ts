import { heroOf, type Id, idsOf, partyOf, type Table } from "../../../rules/index.ts";
import { isInPlay } from "../rehearsal.ts";
import { fromHeroes } from "./heroes.ts";
import { actorOf, idOfToken } from "./ids.ts";

const isHero = (id: Id): boolean => isInPlay(id) && actorOf(id)?.type === "hero";
const uuidsOf = (actors: readonly Actor[]): Id[] => actors.map(({ uuid }) => uuid).filter(isHero);

const everyHero = fromHeroes(uuidsOf);

/** For each player who has chosen no character, the heroes that they own. */
const ownedWithoutCharacter = fromHeroes((heroes) =>
  game.users
    .filter(({ isGM, character }) => !isGM && !character)
    .map(({ id }) => heroes.filter(({ ownership }) => ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER))
    .map((own) => new Set(uuidsOf(own))),
);

/**
 * The heroes that the table holds besides those who are `present` on a map or in the Scene: the party, and each player's
 * character. Until there is a party, the rules take the table's heroes for it (H7), so this is where it is presumed.
 */
export function heroesToRead(party: Id[], present: Id[]): Id[] {
  const players = game.users.filter(({ isGM }) => !isGM);
  const characters = uuidsOf(players.flatMap(({ character }) => character ?? []));
  if (party.some(isHero)) return [...party, ...characters];

  // A player may still own every hero that they have ever played.
  const owned = ownedWithoutCharacter().flatMap((own) => (present.some((id) => own.has(id)) ? [] : [...own]));
  const played = [...characters, ...owned];
  return played.length > 0 || present.some(isHero) ? played : everyHero();
}

/** The GM's likely choice of heroes for a Scene (S1): those on its map, or else the running Scene's, or else the party. */
export function likelyHeroesOn(table: Table, map: Scene | null | undefined): Id[] {
  const guesses = [map?.tokens.contents.map(idOfToken) ?? [], table.scene?.heroes ?? [], idsOf(partyOf(table))];
  const living = everyHero().filter((id) => heroOf(table, id)?.fate !== "dead");
  return guesses.map((ids) => living.filter((id) => ids.includes(id))).find((ids) => ids.length > 0) ?? [];
}
