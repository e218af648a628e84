/** Clauses that pay a cost, or change a track or a pool. */
import { clause, END, COMPELLED, OWNER, ownerActs, SUBJECT, subjectOf } from "../clause.ts";
import { add, amend, type EffectInput, lastOf, type Reading, rule, type Rule } from "../reading.ts";
import { aim, aimAgain, WHOM } from "../targeting/targets.ts";
import {
  AMOUNT,
  amountOf,
  COUNT,
  countOf,
  type Groups,
  HP,
  ITS,
  NUMBER,
  numberOf,
  SELF,
  TRACK,
  trackOf,
} from "../words.ts";
import { FOR_EACH, gateOfEach } from "../predicates/each.ts";

/** "Mark a Stress" is a cost only when it is said to the GM, and leads on to something. */
function pay(reading: Reading, groups: Groups): boolean {
  const { own, they, may, count = "1", price = "" } = groups;
  // A hero is never "it", and one who sets off the owner's feature does not pay for it.
  if (
    they &&
    may &&
    reading.trigger &&
    /^[^,]*(?:when|if|after)(?:ever)? §/i.test(reading.masked) &&
    !reading.targets &&
    (reading.kind === "reaction" || !/^they/i.test(they))
  )
    reading.they = "self";
  if (they ? reading.they !== "self" || !may : !own && reading.subject !== "self") return false;
  const pool = /fear/i.test(price) ? "fear" : /tension/i.test(price) ? "tension" : trackOf(price);
  if (pool === "armor" || reading.standing) return false;
  const isFirst =
    reading.branch.length === 0 && reading.effects.every(({ kind, to }) => kind === "spotlight" && to === "self");
  if (isFirst) {
    reading.cost[pool] += countOf(count);
    reading.subject = "self";
    return true;
  }
  if ((pool !== "stress" && pool !== "fear") || !ownerActs(reading, { own, they })) return false;
  // "On a success, mark a Stress to …" is the price of the rest. Any other later price is the GM's to take or leave.
  const optional = !!may || !reading.roll || reading.gate !== "landed" || reading.branch.length > 0;
  if (optional && reading.kind === "passive" && !reading.trigger) return false;
  if (optional && !may && !groups.buys) return false;
  add(reading, { kind: "pay", [pool]: countOf(count), optional });
  return true;
}

function gainFear(reading: Reading, { amount, each }: Groups): boolean {
  add(reading, { kind: "gain", pool: "fear", to: "self", amount: amountOf(amount), ...(each && { each: true }) });
  reading.subject = null;
  return true;
}

const GETS = `(?:(?:you )?gain (?<fear>${AMOUNT}) Fear|(?:(?<own>${SELF}) )?clears? (?<amount>${COUNT}) (?<track>${HP}|Stress))`;

function forEach(reading: Reading, groups: Groups): boolean {
  const on = gateOfEach(reading, groups);
  if (!on || (!groups.fear && !groups.own && reading.subject !== "self")) return false;
  reading.gate = on;
  const counted = groups.fails ?? groups.saves ?? groups.marks ?? groups.hits ?? groups.whom ?? "";
  const heroesOnly = /^(?:PC|character)/i.test(counted);
  if (groups.fear)
    return (
      gainFear(reading, { amount: groups.fear, each: "each" }) &&
      (!heroesOnly || amend(reading, "gain", { heroesOnly }))
    );
  if (heroesOnly && reading.targets?.who === "everyone") return false;
  const amount = `${countOf(groups.amount)}*@reached`;
  add(reading, { kind: "clear", to: "self", on, track: trackOf(groups.track), amount });
  reading.subject = "self";
  return true;
}

/** These name their own targets, so they can follow a roll without an "On a success". */
export const ONCE_FOR_EACH: Rule[] = [clause(`${GETS} ${FOR_EACH}`, forEach), clause(`${FOR_EACH}, ${GETS}`, forEach)];

export const TRACKS: Rule[] = [
  rule(
    `${OWNER}(?:mark|spend|^marks|^spends|(?<=^§+ )(?:marks|spends)(?= \\w+ \\w+ to )) (?:(?<count>${COUNT}) )?(?:additional |another )?(?<price>Stress|Fear|Tension|${HP})(?: before the attack roll| as (?:§+|it) [a-z]+s(?= and ))?(?=$| (?<buys>to) | instead of spending | and | then |, | as (?:an?|the|§+|it) )(?! and (?:can )?(?:mark|spend) any)`,
    (reading, groups) => pay(reading, groups),
  ),
  // "Spend a Fear to have the Heron attack" goes on as "attack" would.
  rule(
    `(?:(?:have|let) (?:${SELF}|(?<it>it|them(?= teleport| become Hidden)))|(?:allow|cause) ${SELF} to)(?= [a-z])`,
    (reading, { it }) => reading.subject === "self" && (!it || reading.they === "self"),
  ),
  // "It can rear up." says only that the rest is offered, and how it looks.
  rule(
    `${OWNER}(?<=can |may )(?=[a-z]+(?: up| out)?$)`,
    (reading, groups) => reading.trigger !== null && ownerActs(reading, groups),
  ),
  rule(
    `have(?= (?:each|all|up to|${AMOUNT}|the (?:target|attacker|PC|ally)|that (?:target|PC|ally)|them(?= clear| mark| lose)) )|(?:let|allow)(?= (?:each|all|an|the) all(?:y|ies) | them to clear)`,
    (reading) => reading.subject === "self" && (reading.effects.at(-1)?.kind ?? "pay") === "pay",
  ),
  clause(`${SUBJECT}gains? (?<amount>${AMOUNT}) (?:additional )?Hope`, (reading, groups) => {
    if (subjectOf(reading, groups) !== "targets" || reading.targets?.who === "allies") return false;
    add(reading, { kind: "gain", pool: "hope", amount: amountOf(groups.amount) });
  }),
  ...ONCE_FOR_EACH,
  clause(
    `(?:you )?gain a Fear for (?:each|every) ${HP} (?:they |the target )?mark(?:ed|s)?(?: this way)?`,
    (reading) => {
      if (!lastOf(reading, "damage")) return false;
      add(reading, { kind: "gain", pool: "fear", to: "self", amount: "@dealt", on: "wounded" });
    },
  ),
  clause(`${SUBJECT}clear(?:s|ing)? all(?: of)? (?:${ITS} )?(?:marked )?Stress`, (reading, groups) => {
    return subjectOf(reading, groups) === "self" && add(reading, { kind: "clear", to: "self", amount: "@all" });
  }),
  clause(
    `(?:you |the GM |gives? you )?(?:also )?(?:gains? |(?<=gives? you ))(?<amount>${AMOUNT}) (?:additional )?Fear(?<each> for each)?`,
    gainFear,
  ),
  clause(
    `${COMPELLED}${SUBJECT}(?:(?<marks>marks?)|(?<loses>los(?:e|es))|clears?) (?:a number of )?(?<what>Hope|Stress|${HP}) equal to (?<number>${NUMBER})`,
    (reading, groups, { number }) => {
      const to = subjectOf(reading, groups);
      // For a target, "their" would be its own numbers, which an amount cannot name.
      const isSure = to === "self" || (to === "targets" && !/their|its|they|\bit\b/i.test(number?.masked ?? ""));
      const amount = numberOf(number?.masked);
      if (!to || !isSure || /hope/i.test(groups.what ?? "") !== !!groups.loses) return false;
      add(
        reading,
        groups.loses
          ? { kind: "lose", to, amount }
          : { kind: groups.marks ? "mark" : "clear", to, track: trackOf(groups.what), amount },
      );
    },
  ),
  clause(`(?:you )?gain (?:a number of )?Fear equal to (?<number>${NUMBER})`, (reading, _, { number }) => {
    add(reading, { kind: "gain", pool: "fear", to: "self", amount: numberOf(number?.masked) });
  }),
  clause(
    `${SUBJECT}marks? all(?: of)?(?: ${ITS})? (?:remaining|unmarked) (?<track>${HP}|Stress)`,
    (reading, groups) => {
      const to = subjectOf(reading, groups);
      return to === "targets" && add(reading, { kind: "mark", track: trackOf(groups.track), amount: "@all" });
    },
  ),
  clause(
    `${SUBJECT}(?:clears?|ends?|removes?) (?:(?<all>all|any)(?: of)?(?: ${ITS})?|(?<amount>${COUNT}))(?: temporary)? conditions?(?: (?:it|they) ha(?:s|ve)| (?:on|from|affecting) (?:${SELF}|itself|themsel(?:f|ves)|(?<them>them|th(?:e|at) (?:ally|target))))?`,
    (reading, groups) => {
      const doer = subjectOf(reading, groups);
      const to = groups.them && reading.targets ? doer && "targets" : doer;
      return (
        to !== null && add(reading, { kind: "recover", to, amount: groups.all ? "@all" : amountOf(groups.amount) })
      );
    },
  ),
  clause(`you lose (?<amount>${AMOUNT}) Fear`, (reading, { amount }) => {
    add(reading, { kind: "lose", pool: "fear", to: "self", amount: amountOf(amount) });
  }),
  clause(
    `${COMPELLED}${SUBJECT}mark(?:s|ing)? (?<amount>${AMOUNT}) (?:additional |extra )?(?<track>${TRACK})(?: and (?<more>${AMOUNT}) (?<second>${TRACK}))?` +
      "(?: without (?:receiving|gaining|getting) (?:its|their|the|any) benefits?(?: \\((?:they )?(?:can|may) still use armor to reduce the damage\\))?)?",
    (reading, groups) => {
      const to = subjectOf(reading, groups);
      if (!to) return false;
      add(reading, { kind: "mark", to, track: trackOf(groups.track), amount: amountOf(groups.amount) });
      if (groups.more) add(reading, { kind: "mark", to, track: trackOf(groups.second), amount: amountOf(groups.more) });
    },
  ),
  clause(
    `${COMPELLED}${SUBJECT}(?:(?<marks>marks?)|los(?:e|es)|(?<clears>clear(?:s|ing)?)) a number of (?<what>Hope|${TRACK})(?: or (?<second>${TRACK}))? equal to the (?:number of )?${HP} (?:(?:they|the target) marked|marked by the target)(?: from this attack)?`,
    (reading, groups) => {
      const to = subjectOf(reading, groups);
      const amount = "@dealt";
      const effectOn = (what = ""): EffectInput =>
        /hope/i.test(what)
          ? { kind: "lose", amount }
          : { kind: groups.marks ? "mark" : "clear", track: trackOf(what), amount };
      const isSeveral =
        to === "self" && ((reading.targets?.pick ?? "count") !== "count" || (reading.targets?.count ?? 1) > 1);
      if (
        !to ||
        isSeveral ||
        !lastOf(reading, "damage") ||
        /hope/i.test(groups.what ?? "") === !!(groups.marks ?? groups.clears)
      )
        return false;
      const one: EffectInput = groups.second
        ? { kind: "choose", effects: [groups.what, groups.second].map(effectOn) }
        : effectOn(groups.what);
      add(reading, { ...one, to, on: "wounded" });
    },
  ),
  clause(
    `${SELF} clears (?:(?:that many|an equal (?:amount|number) of|the same (?:amount|number) of) Stress|a number of Stress equal to the number (?:of Stress the target )?marked)`,
    (reading) => {
      const marked = reading.effects.at(-1);
      if (marked?.kind !== "mark" || marked.track !== "stress" || marked.to === "self") return false;
      const { amount, on, said } = marked;
      reading.effects.splice(-1, 1, { kind: "roll", amount, on, said }, { ...marked, amount: "@rolled" });
      add(reading, { kind: "clear", to: "self", amount: "@rolled", on });
    },
  ),
  clause(
    `${SUBJECT}(?:clear(?:s|ing)? (?:all(?: of)? (?:${ITS} )?|${SELF}'s? )${HP}(?<stress> and Stress)?|re-?forms? with no marked ${HP})`,
    (reading, groups) => {
      if (subjectOf(reading, groups) !== "self") return false;
      for (const track of groups.stress ? (["hp", "stress"] as const) : (["hp"] as const))
        add(reading, { kind: "clear", to: "self", track, amount: "@all" });
    },
  ),
  clause(
    `${OWNER}clears? (?<amount>${AMOUNT}) (?<track>${TRACK}) (?:from|on|for) (?<too>(?:${SELF}|themsel(?:f|ves)|itself) or )?${WHOM}`,
    (reading, groups) => {
      if (!ownerActs(reading, groups) || !aim(reading, groups) || reading.targets?.who !== "allies") return false;
      if (groups.too) reading.targets = { ...reading.targets, includeSelf: true };
      add(reading, { kind: "clear", track: trackOf(groups.track), amount: amountOf(groups.amount) });
    },
  ),
  clause(
    `${COMPELLED}${SUBJECT}clear(?:s|ing)? (?<amount>${AMOUNT}) (?<track>${TRACK})(?: and (?<more>${AMOUNT}) (?<second>${TRACK}))?`,
    (reading, groups) => {
      // One who has just been hurt is not who clears.
      if (groups.they && !reading.they && reading.trigger?.kind === "dealsDamage") reading.they = "self";
      const to = subjectOf(reading, groups);
      // After "choose an ally", a bare "clear" may be the ally's.
      const isUnsure = to === "self" && !groups.own && reading.targets?.who === "allies" && !reading.effects.length;
      if (!to || isUnsure) return false;
      add(reading, { kind: "clear", to, track: trackOf(groups.track), amount: amountOf(groups.amount) });
      if (groups.more)
        add(reading, { kind: "clear", to, track: trackOf(groups.second), amount: amountOf(groups.more) });
    },
  ),
  clause(
    `${COMPELLED}${SUBJECT}los(?:e|es|ing) (?:(?<amount>${AMOUNT})|all(?: of)?(?: their)?) Hope`,
    (reading, groups) => {
      // Only a PC has Hope, so here "they" cannot be the owner.
      if (groups.they && reading.cause === "other") reading.they = "targets";
      return (
        subjectOf(reading, groups) === "targets" &&
        add(reading, { kind: "lose", pool: "hope", amount: groups.amount ? amountOf(groups.amount) : "@all" })
      );
    },
  ),
  clause(`${OWNER}(?:steals?|drains?) (?<amount>${AMOUNT}) Hope from ${WHOM}`, (reading, groups) => {
    return (
      ownerActs(reading, groups) &&
      aim(reading, groups) &&
      add(reading, { kind: "lose", pool: "hope", amount: amountOf(groups.amount) })
    );
  }),
  clause("(?:they )?(?:clears?|ends?) (?:it|th(?:at|e|is) condition)", (reading) => {
    const { trigger, meanwhile: name } = reading;
    if (name) return add(reading, { kind: "condition", name, remove: true });
    const own =
      trigger?.kind === "afflicted" && trigger.own
        ? trigger
        : reading.only.find((test) => test.kind === "status" && test.of !== "other" && !test.not && !test.or);
    const had = own && "name" in own ? own.name : undefined;
    return !!had && had !== "stressed" && add(reading, { kind: "condition", to: "self", name: had, remove: true });
  }),
  clause(
    `${OWNER}(?:remains? standing|survives?|stays? up|re-?forms?|rises?(?: again)?|returns?) with (?<count>${COUNT}) (?:unmarked )?${HP}(?: unmarked| remaining| left)?`,
    (reading, groups) => {
      const isOwn = reading.trigger?.kind === "defeated" && ownerActs(reading, groups);
      return isOwn && add(reading, { kind: "clear", to: "self", track: "hp", amount: amountOf(groups.count) });
    },
  ),
  // Clearing the HP is what does it.
  clause(
    "(?:remains?|stays?) in the (?:fight|battle)|(?:rises?|gets? back up|returns? to the (?:fight|battle))(?: again)?",
    (reading) => {
      const last = reading.effects.at(-1);
      return (
        reading.trigger?.kind === "defeated" && last?.kind === "clear" && last.track === "hp" && last.to === "self"
      );
    },
  ),
  clause(
    `${OWNER}heals? (?<too>(?:${SELF}|itself|themsel(?:f|ves)) or )?${WHOM}(?:, clearing| for| of) (?<amount>${AMOUNT}) (?<track>${HP}|Stress)`,
    (reading, groups) => {
      if (!ownerActs(reading, groups) || !aim(reading, groups) || reading.targets?.who !== "allies") return false;
      reading.targets = { ...reading.targets, includeSelf: !!groups.too };
      add(reading, { kind: "clear", track: trackOf(groups.track), amount: amountOf(groups.amount) });
    },
  ),
  // The next sentence says how much.
  clause(`${OWNER}(?:heal|mend|tend to|restore)s? ${WHOM}`, (reading, groups) => {
    const isTold = /\. (?:They|Th(?:e|at) (?:ally|target)|Each) clears? /.test(reading.masked);
    reading.they = "targets";
    return isTold && !reading.targets && ownerActs(reading, groups) && aim(reading, groups);
  }),
  clause(`(?:(?:defeat|destroy) ${SELF}|${SELF} (?:is (?:then )?(?:defeated|destroyed)|(?:then )?dies))`, (reading) => {
    if (reading.trigger?.kind === "defeated" || !reading.owner.attack || !reading.effects.length) return false;
    add(reading, { kind: "mark", to: "self", track: "hp", amount: "@all", on: reading.roll ? reading.gate : "always" });
  }),
  rule(
    `(?:th(?:e|at) ally is (?:defeated|destroyed)|(?:defeat|destroy|sacrifice) ${WHOM})(?:(?= to (?:clear|gain) )|${END})`,
    (reading, groups) => {
      const isAimed = groups.phrase
        ? reading.subject === "self" && aim(reading, groups)
        : !groups.again && aimAgain(reading, "the ally");
      if (!isAimed || reading.targets?.who !== "allies") return false;
      if (lastOf(reading, "mark")?.amount !== "@all") add(reading, { kind: "mark", track: "hp", amount: "@all" });
      reading.subject = "self";
    },
  ),
];
