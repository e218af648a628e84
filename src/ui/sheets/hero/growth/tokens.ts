import { HERO_COLOURS } from "../../../../foundry/models/tokens.ts";
import type { Hero } from "../../../../rules/index.ts";
import glyphs from "../../../controls/icons.json" with { type: "json" };

const FOLDER = "systems/wedgelight/tokens/hero";
/** Its pictures have no folder of their own. */
const PLAIN = "teal";

export const TOKEN_ICONS = glyphs.hero;
export const TOKEN_COLOURS = [PLAIN, ...HERO_COLOURS];

export interface TokenLook {
  icon: string;
  colour: string;
}

/** The build draws every icon in every colour, so a token needs no upload. */
export const tokenPath = ({ icon, colour }: TokenLook): string =>
  colour === PLAIN ? `${FOLDER}/${icon}.svg` : `${FOLDER}/${colour}/${icon}.svg`;

const LOOKS = TOKEN_COLOURS.flatMap((colour) => TOKEN_ICONS.map((icon) => ({ icon, colour })));

/** For a picture that is not one of ours, the first. */
export const lookOf = (img: string): TokenLook =>
  LOOKS.find((look) => tokenPath(look) === img) ?? { icon: "cowled", colour: PLAIN };

export const hasOwnToken = ({ img }: Hero): boolean => img !== tokenPath(lookOf(""));

/** It follows from the hero's id, so that players who take what is offered still differ. */
export function suggestToken({ id }: Hero): string {
  const at = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % LOOKS.length, 0);
  return tokenPath(LOOKS[at] ?? lookOf(""));
}
