/** The usual wordings of Horde, Relentless, Minion, Slow and Group Attack. */
import { namesOwner } from "../wording/owner.ts";
import { add, amend, type EffectInput, lastOf, type Reading, type Rule } from "../reading.ts";
import { parameterOf } from "../terms.ts";
import { amountOf, COUNT, DICE, HP, IT, ITS, SELF, TYPES } from "../words.ts";
import { sentence, standing } from "./standing-rule.ts";

const has = (reading: Reading, kind: EffectInput["kind"]) => lastOf(reading, kind) !== undefined;

export const FAMILIES: Rule[] = [
  standing(
    `(?:when|if|while) ${SELF} (?:has|have|marks?) (?=[^,]*mark|(?<=marks? ))(?:marked )?(?:half or more|at least half)(?: of ${ITS})? ${HP}(?: marked)?, ${ITS} standard attacks? deals? (?<amount>${DICE})(?: ${TYPES})? damage instead(?: of (?:${DICE}(?: ${TYPES})?(?: damage)?|${ITS} (?:normal|standard) damage))?`,
    ({ amount }) => [{ kind: "horde", amount: amountOf(amount) }],
  ),
  standing(
    `(?:${SELF} )?can be (?:spotlighted|activated) (?:up to )?(?:(?<count>${COUNT}) times|(?<word>twice)) (?:per|in a single|in one) (?:GM )?(?:turn|move)`,
    ({ count, word }) => [{ kind: "relentless", amount: amountOf(count ?? word) }],
  ),
  // The heroes are counted as it joins the fight.
  sentence(
    `${SELF} can be spotlighted (?:up to )?X times per GM turn, where X (?:is|equals) the number of PCs(?: in the scene)?`,
    (reading) => {
      if (reading.kind !== "passive" || reading.trigger || reading.effects.length > 0) return false;
      reading.trigger = { kind: "appears" };
      add(reading, { kind: "relentless", to: "self", amount: "@heroes" });
    },
  ),
  sentence("spend (?:a )?Fear as usual to spotlight(?: them| it| her| him)?", (reading) => has(reading, "relentless")),
  // Until the text gives its number, that is the one in the feature's name, if there is one.
  standing(`${SELF} (?:is|are) defeated (?:when|if) ${IT} takes? any damage`, (_, __, { name }) => [
    { kind: "minion", amount: amountOf(parameterOf(name) ?? "0") },
  ]),
  sentence(
    `for every (?<amount>\\d+) damage a PC deals to (?:${SELF}|them|it|an? (?<kin>[^,]{1,60})), (?:the PC )?defeats? an additional Minion (?:within range (?:that )?(?:the|their|this) attack would succeed against|in the attack's range)`,
    (reading, { amount, kin = "" }) => namesOwner(kin, reading.owner.name) && amend(reading, "minion", { amount }),
  ),
  standing(
    `when you spotlight ${SELF} and ${IT} (?:don't|doesn't) have a token on ${ITS} stat block, ${IT} can't act(?: yet)?`,
    () => [{ kind: "slow" }],
  ),
  sentence(`place a token on ${ITS} stat block and describe what [\\w' ]{1,30}`, (reading) => has(reading, "slow")),
  sentence(
    `when you spotlight ${SELF} and ${IT} (?:has|have) a token on ${ITS} stat block, clear the token and ${IT} can act`,
    (reading) => has(reading, "slow"),
  ),
  sentence(
    `(?:(?:those|these|the) Minions|${SELF}) move into Melee(?: range)? (?:of|with) the target and make (?:one|a) shared attack(?: roll)?`,
    (reading) => {
      if (reading.effects.at(-1)?.kind !== "gather") return false;
      add(reading, { kind: "attack" });
      Object.assign(reading, { roll: "attack", style: "melee" });
    },
  ),
  sentence(
    "combine (?:this|the|their) damage(?: together)?",
    (reading) => has(reading, "gather") && has(reading, "damage"),
  ),
];
