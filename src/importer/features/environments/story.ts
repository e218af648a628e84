/** Tells words that are only story from words that hold a rule. */
import { add, type Reading, type Sentence } from "../reading.ts";

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const TERMS = anyOf(`
  (?:re)?roll\\w* dice (?:an?|the|their)_die stress hp hit_points? armor damage (?:dis)?advantages? spotlight\\w* tokens?
  countdowns? tick\\w* difficulty evasion thresholds? bonus\\w* penalty range (?:close|far)_distance melee scars?(?!_can) domain cards?
  loadout features?(?!_(?:an?|several)) reactions? actions?(?!_of) attack(?:s|ed)? summon\\w* spawn\\w* appears? adversar\\w+ enem(?:y|ies) minions?
  gold coins? money bets? tier (?:an?|long|short|they|party|pcs?)_rests? downtime conditions? (?:is|are|becomes?)_hidden vulnerable restrain\\w* spell(?:s|cast\\w*)?
  consumables? (?:un)?common_(?:item|piece|loot) (?:rare|legendary)_(?:item|or) trigger\\w* activat\\w+ shifts?_to per once twice thrice
  (?:one|two|three|first|second|next|each|every|this)_time rounds? (?:their|next|one|each|gm)_turn session marks?_(?:an?|all|their|one|two)
  clears clear_(?:an?|all|their) los(?:e|es) spends?_(?:an?|hope|fear) heals? teleport\\w* immune resistan(?:t|ce) can't cannot unable must until instead
  dies? kill(?:s|ed)? drowns? defeat(?:s|ed) automatic\\w* fail(?:s|ed|ure)? critical\\w* ambush(?:es)? surprised prone impassable slots? traits? abilit(?:y|ies)
  (?:in|de)creas(?:e|es|ed) reduc(?:e|es|ed) doubled? halved? random\\w* temporarily permanently invisible environment's
`);
const RULE = new RegExp(`\\d|\\b${TERMS}\\b`, "i");
/** Only a capital tells these from everyday words. After "a" or "become", any capital is a creature or a condition. */
const NAMED_RULE =
  /\b(?:Hope|Fear|Experiences?|Far|Close|Cover|Agility|Strength|Finesse|Instinct|Presence|Knowledge)\b|\b(?:an?|two|three|four|some|several|be|is|are|becomes?|becoming) (?!N?PCs?\b|VIP\b)\p{Lu}|"/u;

/** Whether words name nothing of the rules. That is enough for what only leads up to a rule, or says what it is for. */
export const namesNoRule = (words: string): boolean => !RULE.test(words) && !NAMED_RULE.test(words);

/** What a hero can do, or have happen, with no rule following from it. */
const STORY_VERB = anyOf(`
  learn discover uncover find identif(?:y|ie) recall remember recogni[sz]e reali[sz]e know understand notice spot see hear detect
  sense glean gather read translate decipher determine reveal ask answer pick(?=_(?:one|two|three)) choose(?=_(?:one|two|three)) witness meet
  make_(?:an?_(?:\\w+_)?(?:connection|friend|contact|impression)|it|it_to|their_way) made_it reach(?:e)? arrive escape cross(?:e)? complete achieve acquire obtain get receive gain
  create craft resolve win convince persuade impress(?:e)? befriend stumble_(?:up)?on come_(?:across|upon) draw_(?:the_)?(?:ire|attention|notice)
  attempt seek tr(?:y|ie) hope want need look search(?:e)? think feel grapple_with sail use(?=_(?:it|this|these)) exchange break_something
  fall_(?:into|through|overboard) slip stumble
  (?:is|are|be)_(?:only_)?(?:\\w+ly_)?(?:able_to_find|given|spotted|noticed|seen|discovered|recognized|overheard|accused|implicated|exposed|threatened|overwhelmed_by|caught_in|held_up|close|nowhere|on_target)
  (?:does|do|did)(?:_not|n't)_(?:find|gain|learn|notice)
`);
const HERO = "(?:(?:the|an?|each|that|this|all) (?:PCs?|party|target|characters?|group)|PCs|they|everyone)";
const HELPERS = "(?:(?:can|may|might|will|has|have|also|only|then|still|each|all|do|[a-z]+ly|be able to) )*";
const KNOWN_DEED = new RegExp(`^${HELPERS}${STORY_VERB}(?:s|d|ed)?\\b`, "i");
const HERO_ACTS = new RegExp(`(?:^|[,;:] |\\b(?:and|but|then|or|as) )(?:and |but )?${HERO}(?:'re(?= )| )`, "gi");
/** A word before an article or a possessive is a verb, unless it is one of these. */
const NO_VERB =
  /^(?:of|in|on|at|to|for|from|with|about|into|by|as|if|not|only|even|how|what|why|where|who|when|that|perhaps|then|is|are|the|an?|all|only)$/i;
const NEXT_DEED = /\b(?:and|but|then) (?=([a-z]+) (?:their|them|themselves|an?|the|no|it|back|away|down|off)\b)/gi;
const DONE_TO_HERO = /\b([a-z]+) (?:(?:the|an?|each|that|all) (?:PCs?|party|target|characters?)|PCs|them)\b(?!')/gi;
const HARMLESS =
  /^(?:(?:spot|notice|see|hear|confront|greet|approach|watch|thank|tell|ask|offer|point|lead|warn|help|aid|show|allow|give|question|recognize|identify|encourage|join)(?:s|es|ing)?|of|to|for|from|with|about|at|on|around|near|behind|before|toward|among|between|against|by|and|but|or|as|if|when|that|then|something|what|which|while|so)$/i;

/** Whether some words begin with something that a hero does in the story. */
export const isDeed = (words: string): boolean => KNOWN_DEED.test(words);

/**
 * Whether words are only story, where no rule follows to say what they mean. Whatever a hero does or suffers in them
 * must be known to be harmless. `ofHero` says that a hero is their subject, if they name none.
 */
export function isStory(words: string, ofHero: boolean): boolean {
  if (!namesNoRule(words)) return false;
  const acts = [...words.matchAll(HERO_ACTS)];
  const hasSubject = /^(?:the|an?|this|these|that|it|its|there|some\w*|their|no|\w+[^s]s (?!an? |the |their ))\b/i.test(
    words,
  );
  const isUnnamed = ofHero && acts[0]?.index !== 0 && (!hasSubject || isDeed(words));
  const deeds = acts.map(
    ({ 0: subject, index }) => (subject.endsWith("'re") ? "are" : "") + words.slice(index + subject.length),
  );
  if (isUnnamed) deeds.push(words);
  if (deeds.length > 0)
    for (const { 0: joint, 1: verb = "", index } of words.matchAll(NEXT_DEED))
      if (!NO_VERB.test(verb)) deeds.push(words.slice(index + joint.length));
  return deeds.every(isDeed) && [...words.matchAll(DONE_TO_HERO)].every(([, verb = ""]) => HARMLESS.test(verb));
}

export const asSentence = (words: string): string =>
  `${words.charAt(0).toUpperCase()}${words.slice(1)}${/[.!?:]$/.test(words) ? "" : "."}`;

/** Has these words shown to the GM at this point of the feature (V1). */
export function tell(reading: Reading, { text, at }: Sentence): void {
  add(reading, { kind: "tell", text: asSentence(text), said: at });
  const [before, last] = reading.effects.slice(-2);
  const isJoined =
    before?.kind === "tell" && last?.kind === "tell" && before.on === last.on && before.only?.[0] === last.only?.[0];
  if (isJoined) reading.effects.splice(-2, 2, { ...before, text: `${before.text} ${last.text}` });
  reading.spans = [
    ...reading.spans,
    { from: at, to: at + text.length, role: "effect", said: isJoined ? before.said : at },
  ];
}

export function markAs(reading: Reading, { text, at }: Sentence, role: "colour" | "when" | "left"): void {
  reading.spans = [...reading.spans, { from: at, to: at + text.length, role }];
}
