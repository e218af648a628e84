/** Tells a thing or a place from a creature by its name, since only a creature can be summoned. */
import { singular } from "../../nouns.ts";

const THINGS = new Set(
  [
    "door doorway gate gateway portal rift arch archway window passage passageway tunnel corridor path road trail stair",
    "staircase stairway ladder bridge exit entrance opening crack fissure chasm pit hole sinkhole crater cave room chamber",
    "wall barrier barricade fence cage prison pillar column obelisk monolith altar shrine tower house hut cottage castle",
    "temple tent camp shop stall market inn tavern island oasis mirage pool pond lake river stream spring fountain well",
    "chest box crate barrel coffer book tome scroll letter note map message key coin gem ring crown potion bottle chalice",
    "lantern torch candle bell table chair throne feast gift treasure reward clue sign symbol sigil rune glyph mark circle",
    "omen vision image light glow shadowfall darkness fog mist haze smoke cloud storm thunderstorm blizzard sandstorm rain",
    "wind gale gust tornado whirlpool wave tide flood avalanche rockslide earthquake fire wildfire fireball bolt beam",
    "meteor comet star moon sun eclipse rainbow aurora boat raft ferry cart wagon trap net web shield ward aura zone field",
    "countdown token die complication obstacle hazard opportunity",
  ].flatMap((line) => line.split(" ")),
);

/** Words that bring a thing to life. */
const ALIVE = /\b(?:Living|Animated|Awakened|Possessed|Sentient|Walking|Hungry)\b/;

/** It goes by the noun that the name is about: a "Wall of Wasps" is a thing, and a "Door Warden" is not. */
export function namesThing(name: string): boolean {
  const head =
    name
      .replace(/(?: of |: ).*/, "")
      .split(" ")
      .at(-1) ?? "";
  return !ALIVE.test(name) && [head, singular(head)].some((word) => THINGS.has(word.toLowerCase()));
}

/** "A Shape appears" may be anything. What is placed at a range, counted or spotlighted is a creature. */
export const speaksOfCreatures = (text: string): boolean =>
  /\b(?:range|spotlight\w*|adversar\w+|summon\w*|attacks?|confront|reinforcements|\d*d\d+|number of|per PC|for each PC)\b/i.test(
    text,
  );

const PLACES = new Set(
  [
    "corpse body carcass remains bones grave tomb coffin sarcophagus crypt egg cocoon nest hive lair den burrow web pit",
    "water sea swamp marsh bog shore bank reeds tree forest woods bush undergrowth roots rubble ruins debris ashes flames",
    "ceiling roof rafters balcony ledge cliff deck stern bow mast edge corner centre center middle side top bottom",
    "statue idol mirror painting cauldron brazier pyre forge furnace vat machine crystal stone rock boulder shadow spot point",
  ].flatMap((line) => line.split(" ")),
);
/** Things that say how a creature comes, or when, more often than where. */
const NO_PLACE = /^(?:cloud|smoke|storm|light|glow|wave|vision|image|sign|symbol|countdown|token|die|omen|message)$/;

/** Whether a phrase such as "at the foot of the altar" is about somewhere that a creature could stand. */
export function namesPlace(words: string): boolean {
  const [before = ""] = words.replace(/^out of /i, "").split(" of ");
  const heads = [before, ...(/ (?:foot|base|mouth|heart|end)$/.test(before) ? [words] : [])].map((each) =>
    (each.split(" ").at(-1) ?? "").toLowerCase(),
  );
  return heads
    .flatMap((head) => [head, singular(head)])
    .some((head) => PLACES.has(head) || (THINGS.has(head) && !NO_PLACE.test(head)));
}
