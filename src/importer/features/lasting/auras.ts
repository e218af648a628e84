/** Sentences that always hold for others than their owner. */
import { singular } from "../../nouns.ts";
import { AGAINST, edgeAgainst, holdsIn } from "./holds.ts";
import { namesOwner } from "../wording/owner.ts";
import type { EffectInput, Pieces, Reading, Rule } from "../reading.ts";
import { testsIn } from "../predicates/tests.ts";
import { conditionIn, edgeOf, type Groups, KIN, RANGE, rangeOf, SELF, STATE, TRAIT, traitsIn } from "../words.ts";
import { standing } from "./standing-rule.ts";

const OTHERS = "(?:all |any )?(?:other )?(?<side>targets|creatures|PCs|enemies|allies|adversaries)";

/** An aura is the whole of its feature, since a feature has one set of targets. */
function aura({ side = "", range }: Groups, { held }: Pieces, reading: Reading): EffectInput[] | null {
  if (reading.effects.length > 0) return null;
  const who = /^(?:allies|adversaries)$/i.test(side)
    ? "allies"
    : /creatures/i.test(side) && !/against adversaries/.test(held?.masked ?? "")
      ? "everyone"
      : "enemies";
  reading.targets = { who, pick: "all", range: rangeOf(range) ?? "melee" };
  // An aura's amounts are its giver's, and "they" here are those who receive it.
  return held && !/ for (?:each|every) (?:HP|Hit|Stress)/i.test(held.masked) ? holdsIn(held) : null;
}

const isInOwnName = ({ owner }: Reading, kin = ""): boolean => /^\p{Lu}/u.test(kin) && namesOwner(kin, owner.name);

export const AURAS: Rule[] = [
  standing(
    `when ${SELF} is within (?<range>${RANGE}) range of a (?:creature|target|PC)(?: and (?<state>[^,]+))?, ${AGAINST("(?:that|the) (?:creature|target|PC)")}`,
    ({ range, edge }, { state }, reading) => {
      const only = state ? testsIn(state) : [];
      if (!only || reading.effects.length > 0) return null;
      reading.targets = { pick: "all", range: rangeOf(range) ?? "melee", only };
      return [edgeAgainst(edge)];
    },
  ),
  // The rules cannot tell what a roll is for, so the roller ticks it (V4).
  standing(
    `(?:all )?(?:(?:PCs|creatures) have (?<first>(?:dis)?advantage) on )?(?:(?<traits>${TRAIT}(?: (?:and|or) ${TRAIT})?) Rolls|(?:action )?rolls(?= to )|(?<social>social (?:actions|rolls)))(?: made)? (?<text>(?:against ${SELF}|to )[a-z§' -]{0,90}?)(?: (?:have|are made with) (?<last>(?:dis)?advantage))?`,
    ({ first, last, traits, social, text = "" }, _, reading) => {
      if (
        !first === !last ||
        reading.effects.length > 0 ||
        !reading.owner.attack ||
        /\b(?:attack|spell|if|unless|while|until)/i.test(text)
      )
        return null;
      reading.targets = { pick: "all", range: "veryFar" };
      return [
        {
          kind: "edgeIf",
          edge: edgeOf(first ?? last),
          traits: traitsIn(traits),
          text: social ? `${social} ${text}` : text,
        },
      ];
    },
  ),
  standing(
    `(?:all )?PCs (?<held>have (?:dis)?advantage on (?:attacks|attack rolls|action rolls) against ${SELF})`,
    (_, pieces, reading) => aura({ side: "PCs", range: "very far" }, pieces, reading),
  ),
  standing(
    `(?:while (?:here|in this environment), )?(?:all )?(?<traits>${TRAIT}(?:,? (?:and |or )?${TRAIT})*) Rolls(?: made)?(?: here| in this environment)? (?:are made with|have) (?<edge>(?:dis)?advantage)(?: here| (?:while )?in this (?:environment|area))?`,
    ({ traits = "", edge = "" }, _, reading) => {
      if (reading.owner.attack || reading.effects.length > 0) return null;
      reading.targets = { pick: "all", range: "veryFar" };
      return traitsIn(traits).map((rolls) => ({
        kind: "edge",
        rolls,
        edge: edgeOf(edge),
      }));
    },
  ),
  standing(`${SELF} and all allies within (?<range>${RANGE}) range (?<held>.+)`, (groups, pieces, reading) => {
    const held = aura({ ...groups, side: "allies" }, pieces, reading);
    reading.targets = { ...reading.targets, includeSelf: true };
    return held;
  }),
  standing(
    `(?:all |any |other )?(?<kin>${KIN}) within (?<range>${RANGE}) range(?: of ${SELF})? (?<held>.+)`,
    (groups, pieces, reading) => {
      // One word at the start of a sentence may be a kind of creature, which no name would show.
      if (
        !(/^(?:\p{Lu}\p{Ll}+ )+\p{Lu}\p{Ll}+s$/u.test(groups.kin ?? "") || isInOwnName(reading, groups.kin)) ||
        /(?:Targets|Creatures|Allies|Adversaries|Minions|Enemies|Foes|Characters|Heroes|Players)$/.test(
          groups.kin ?? "",
        )
      )
        return null;
      const held = aura({ ...groups, side: "allies" }, pieces, reading);
      reading.targets = {
        ...reading.targets,
        only: [{ kind: "named", of: "other", name: singular(groups.kin ?? "") }],
      };
      return held;
    },
  ),
  standing(
    `(?:PCs|targets) (?:who|that) are (?<name>${STATE}) (?<held>have .+ against ${SELF})`,
    ({ name }, pieces, reading) => {
      const having = conditionIn(name);
      const held = having && aura({ side: "PCs", range: "very far" }, pieces, reading);
      reading.targets = { ...reading.targets, having: having ?? "" };
      return held || null;
    },
  ),
  // An aura ends with its giver in any case.
  standing(
    `${OTHERS} within (?<range>${RANGE}) range(?: of ${SELF})? (?<held>.+?)(?: until ${SELF} is defeated(?: or the scene ends)?)?`,
    aura,
  ),
  standing(`${OTHERS} (?<held>.+) while within (?<range>${RANGE}) range(?: of ${SELF})?`, aura),
  standing(
    `(?:while (?:here|in (?:this environment|${SELF})), )?${OTHERS}(?: here| (?:in|inside|within) (?:this environment|${SELF}))? (?<held>.+?)(?: (?:here|(?:while )?in(?:side)? this environment))?`,
    (groups, pieces, reading) =>
      reading.owner.attack ? null : aura({ ...groups, range: "very far" }, pieces, reading),
  ),
];
