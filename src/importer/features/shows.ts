/** What an owner may do on the way to a rule without that being one. Any other deed is left to the GM. */

const VERBS = [
  // Sounds and gestures.
  "roar howl scream screech shriek wail keen bellow growl snarl hiss hoot croak caw bark yell shout cry call sing chant hum",
  "speak say whisper murmur mutter utter intone recite pray laugh cackle jeer taunt mock insult threaten boast play ring",
  "sound rattle clap beat drum echo let glare stare gaze look point gesture wave flap spread bare flex dance pose grin",
  // Sending something out.
  "release emit unleash exhale breathe spray spew radiate project send belch blast spit fire shoot vomit launch expel",
  "throw hurl lob toss fling sling drop pour rain shower scatter squirt issue loose discharge exude secrete ooze gush cast",
  "conjure create form channel gather draw focus concentrate invoke summon manifest produce activate ignite light blow",
  // Blows.
  "slam smash stomp stamp pound strike hit swing sweep swipe slash lash whip thrash flail whirl spin bite snap claw rake",
  "stab thrust lunge pummel batter pelt bombard shake crack crash charge rampage reach aim wield brandish tear rip pick leap",
  "kick punch ram butt peck gore lance thump hammer jab cleave hack chop squeeze flick pounce swoop rear latch target",
  // Getting ready, where the rule that follows says what comes of it.
  "brace harden steel tense crouch bless shield guard ward encourage praise goad urge order savor relish",
  // How it looks.
  "boom thunder toll drip heave churn bubble seethe steam smolder glitter gleam flicker throb shudder quiver writhe buzz",
  "erupt explode burst rupture detonate flare flash glow shine blaze burn boil pulse surge swirl billow ripple spark",
  "tremble quake rumble shimmer crackle bristle swell fill cover coat shroud wreathe envelop engulf flood bathe bury wash",
  "feed feast drink show present reveal lead inspire rally remind unnerve torment weigh intensify affect use have flung",
].flatMap((line) => line.split(" "));

const KNOWN = new Set(VERBS);

function isKnown(word: string): boolean {
  const bare = word.toLowerCase();
  const stem = bare.replace(/(?:ing|ed|es|s)$/, "");
  return [bare, stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")].some((each) =>
    KNOWN.has(each),
  );
}

/** Phrases that are harmless, though their verb alone may not be. */
const IDIOMS =
  /\b(?:fl(?:y|ies) into a|opens? (?:its|their|her|his)|raises? (?:its|their|her|his)|dons? an?|grapples the minds|transforms? the area|becomes? (?:slick|hot|cold)|choose (?:it )?to focus on|takes? to the air|turns? (?:its|their|her|his) (?:\w+ )?(?:gaze|head|eyes?|attention)|sets? the \w+ (?:alight|ablaze)|pulls? an?|encases? (?:itself|themselves))\b/gi;

/** Whatever the verb, these change what someone has, where they can go, what they can see or who is there. */
const STAKES = new RegExp(
  [
    "(?:target|PC|attacker|creature|party)(?:'s|s') (?!(?:\\w+ )?(?:soul|mind|face|eyes?|ears?|head|feet|flesh|skin|body|blood|heart|fears?|name|presence|direction)\\b)",
    "\\b(?:doors?|doorway|gates?|exits?|bridges?|stairs|ladders?|escape|barriers?|barricades?|(?:a|the) pit|chasm|overboard|underground)\\b",
    "\\bwall of (?!fire|flame|sound|water|wind)|\\b(?:torch|lantern|candle|lamp)e?s\\b|\\b(?:darkness|potions?|rations|supplies|gold|coins)\\b",
    "\\b(?:cop(?:y|ies)|clones?|doubles?|decoys?|reinforcements|guards|for (?:help|aid)|alarm)\\b",
    "\\b(?:out of (?:reach|sight)|off (?:of )?the|away|apart|(?:its|their|her|his) (?:weapon|shield|sword)s?$)",
    "\\b(?:throw|hurl|toss|fling|drop|pick|bur[yi]|blow|sweep|send|cast|draw|lead)\\w* (?:up )?(?:them(?! at| toward)|the (?:target|attacker|PC)|a (?:target|PC))\\b",
    "\\b(?:blow|drink|burn|tear|rip|draw|stamp)\\w* (?:out|down|up|off)\\b|\\bto sleep\\b",
  ].join("|"),
  "i",
);

/** A place may do anything to its own scenery, but not to what the heroes carry or where they stand. */
export const takesFromHeroes = (words: string): boolean =>
  /(?:target|PC|party)(?:'s|s') (?:\w+ )?(?:shield|weapon|pack|potion|gear|suppl|ration|belonging|item|torch|lantern|memor)|\b(?:throw|hurl|toss|fling|sweep)s? (?:an?|the|each) (?:PC|target) (?:overboard|off|into|out)\b|\b(?:blows? out|puts? out|snuffs?|douses?|extinguish(?:es)?) (?:\w+ ){0,2}(?:torch|lantern|campfire)/i.test(
    words,
  );

const ADVERBS = /\b(?:\w{3,}(?<!\bf|ral|bel|al)ly|then|also|now)\b ?/gi;
const HAS_SUBJECT = /^(?:§+'|(?:the|an?|its|their|some|each|all|this)\b)/i;

/** `words` have had their targets taken out, and `isGlossed` says that the feature names a condition for them. */
export function isShow(words: string, isGlossed: boolean): boolean {
  const text = words.replace(IDIOMS, "show").replace(ADVERBS, "").replace(/^as /, "").trim();
  if (STAKES.test(text)) return false;
  // A noun's own clause has a deed of its own: "a mist that rusts iron".
  const further = [
    ...text.matchAll(
      /\b(?:which|that(?! point| area| target)|to(?! (?:the|an?|its?|their|them|all|each)\b)) (\p{Ll}+)/gu,
    ),
  ];
  if (!further.every(([, verb = ""]) => isKnown(verb))) return false;
  const [first = "", second = "", ...rest] = text.replace(/^(?:§+|it|they|s?he|you) (?:can )?/i, "").split(/[ ,]+/);
  if (isKnown(first) || first === "" || second === "of") return true;
  if (isGlossed && /^(?:grab|wrap|drag|knock|seize|pin|coil|bind|snare|trap)s?$/i.test(first)) return true;
  // Where the subject is a thing, its verb is somewhere after it.
  if (HAS_SUBJECT.test(text)) return rest.some((word) => isKnown(word) && /s$|^\w{4,}$/.test(word));
  // With no article, the first word is a thing only if a verb agrees with it: "mud bursts up", "icy winds erupt".
  const agrees = /s$/.test(first) !== /s$/.test(second) && isKnown(second);
  return (
    !/^(?:§|it |they )/i.test(text) &&
    (agrees || (/(?:ing|en|y)$/.test(first) && [second, rest[0] ?? ""].some(isKnown)))
  );
}
