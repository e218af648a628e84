import { acts } from "../../core/turn-moments.ts";
import { addsToken } from "../../queries/pairing.ts";
import { dualityDiceFor, rollDuality, tellOutcome } from "../../core/action-roll.ts";
import { heroActs } from "../../core/action-tokens.ts";
import { countUse, payCost, payHelp, payReaction } from "../../core/costs.ts";
import { makeRoll, rollPowerDice } from "../../core/hero-rolls.ts";
import { expire, expireForPowerRoll } from "../../core/lasting.ts";
import { beginRoll } from "../../core/outcome.ts";
import type { Play } from "../../core/play.ts";
import { loseSetup, payStamina } from "../../core/stamina.ts";
import { spendItem } from "../../core/supplies.ts";
import { beginUse } from "../../core/uses.ts";
import { pilesUp } from "../../effects/piling-up.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import type { Table } from "../../model/table.ts";
import { grantOf } from "../../queries/abilities.ts";
import { centreRefusal } from "../../queries/aim.ts";
import { approvalRefusal } from "../../queries/approval.ts";
import { removableConditions } from "../../queries/conditions.ts";
import { costRefusal } from "../../queries/costs.ts";
import { ANYTHING } from "../../queries/currency.ts";
import { supplyRefusal } from "../../queries/gear.ts";
import { helpRefusal, withPresumed } from "../../queries/help.ts";
import { usableOf } from "../../queries/hero-abilities.ts";
import { who } from "../../queries/labels.ts";
import { forbiddenRefusal } from "../../queries/lasting.ts";
import { allOf, fighterOf, heroOf } from "../../queries/lookup.ts";
import { edgeOfUse, quote, type Quote } from "../../queries/quote.ts";
import { reactionRefusal } from "../../queries/reactions.ts";
import { forbid } from "../../queries/refusals.ts";
import { staminaRefusal } from "../../queries/stamina.ts";
import { statOf } from "../../queries/stats.ts";
import { aimRefusal, missingTarget, styleOf } from "../../queries/targets.ts";
import { actingRefusal, isHeldUp, rollRefusal, turnOf } from "../../queries/turn.ts";
import { uselessRefusal } from "../../queries/usefulness.ts";
import { BUSY, GONE, impossible, summonRefusal, unless, type Verdict } from "../verdict.ts";

/** P9. A consumable has a limit of its own. */
const isOnceAScene = (table: Table, { usable, item }: Quote): boolean =>
  !table.fight && item?.kind !== "consumable" && pilesUp(usable.ability);

const repeatRefusal = (table: Table, hero: Hero, quoted: Quote): Refusal | null =>
  isOnceAScene(table, quoted) && hero.uses.includes(quoted.usable.id) ? forbid("usedUp", "P9", { most: 1 }) : null;

function countIfOnceAScene(play: Play, hero: Hero, quoted: Quote): void {
  const { id, ability } = quoted.usable;
  if (isOnceAScene(play.table, quoted) && ability.cost.usesPerScene === 0) countUse(play, hero, id);
}

/** Nothing is spent on a use that is sure to do nothing (T3). */
const wasteRefusal = (table: Table, hero: Hero, { usable, item, targets }: Quote): Refusal | null =>
  item ? uselessRefusal(table, hero, usable, allOf(table, targets, fighterOf)) : null;

/** Refuses an ability that the hero's state rules out, such as a Reposition while Winded (T2, T5, T6, P7). */
function fitnessRefusal(table: Table, hero: Hero, { usable: { id, ability }, item }: Quote): Refusal | null {
  if (ability.kind === "setup" && table.fight && !turnOf(table, hero)?.setup) return forbid("setupGone", "T2");
  if (item)
    return (
      (ability.kind === "action" ? forbiddenRefusal(hero, "act") : null) ??
      (ability.roll === "none" ? null : forbiddenRefusal(hero, "roll")) ??
      (item.kind === "weapon" && styleOf(hero, ability) === "ranged"
        ? forbiddenRefusal(hero, "rangedWeapons")
        : null) ??
      supplyRefusal(item)
    );
  if (id === "disrupt") return table.flow.windUps.length > 0 ? null : forbid("nothingToDisrupt", "W10");
  if (id !== "reposition" && id !== "breath")
    return removableConditions(hero).length === 0 ? forbid("noCondition", "T2") : null;
  if (!table.fight) return forbid("noFight", "T2");
  if (id === "breath") return hero.stamina.value < statOf(hero, "staminaMax") ? null : forbid("staminaFull", "T2");
  return forbiddenRefusal(hero, "reposition") ?? forbiddenRefusal(hero, "move");
}

function useRefusal(table: Table, hero: Hero, quoted: Quote, command: CommandOf<"use">): Refusal | null {
  const { usable, targets, centre, mostCharge, winds } = quoted;
  const { ability } = usable;
  const isStake = ability.roll === "action" || (ability.roll === "power" && table.fight !== null);
  return (
    approvalRefusal(table, hero, usable.id) ??
    actingRefusal(table, hero) ??
    fitnessRefusal(table, hero, quoted) ??
    (isStake ? rollRefusal(table, hero) : null) ??
    (winds ? staminaRefusal(table, hero) : null) ??
    ((command.charge ?? 0) > mostCharge
      ? forbid("chargeTooHigh", table.fight ? "P3" : "P9", { most: mostCharge })
      : null) ??
    repeatRefusal(table, hero, quoted) ??
    costRefusal(table, hero, usable, ANYTHING) ??
    (ability.roll === "none" ? null : helpRefusal(table, hero, command, ability.cost.hope)) ??
    (centre
      ? centreRefusal(table, hero, ability, centre)
      : aimRefusal(table, hero, ability, targets, !command.targets)) ??
    wasteRefusal(table, hero, quoted)
  );
}

function payFor(play: Play, hero: Hero, quoted: Quote): void {
  const { usable } = quoted;
  const turn = turnOf(play.table, hero);
  if (turn) play.patchTurn({ setup: false, used: [...turn.used, usable.id] });
  if (usable.ability.kind === "action") {
    loseSetup(play, hero);
    acts(play, hero.id);
  }
  countIfOnceAScene(play, hero, quoted);
  payStamina(play, hero, quoted);
  payCost(play, hero, usable, ANYTHING);
  if (quoted.item?.kind === "consumable") spendItem(play, hero.id, usable.id);
}

function carryOut(play: Play, before: Table, hero: Hero, quoted: Quote, command: CommandOf<"use">): void {
  const { usable, targets, advantage } = quoted;
  const { id, name, ability } = usable;
  const { conditions = [], blind = false } = command;
  const aim = quoted.centre && { centre: quoted.centre };
  const card = play.openCard(hero, name, usable.img || hero.img);
  payFor(play, hero, quoted);
  if (id === "reposition") {
    play.patch(hero.id, { freeMove: statOf(hero, "speed") });
    return play.note("mayMove", { who: who(hero), spaces: statOf(hero, "speed") });
  }
  if (ability.roll === "none") {
    if (ability.kind === "action" || ability.usesAction)
      heroActs(play, hero.id, ability.usesAction || addsToken(play.table, 0) ? 1 : 0);
    play.flow.fired = [];
    return beginUse(play, hero, usable, targets, { conditions, ...aim });
  }
  const inFight = play.table.fight !== null;
  if (inFight || ability.roll === "action") beginRoll(play);
  payHelp(play, hero, withPresumed(hero, command, ability.roll === "action" ? ability.trait : null));
  if (ability.roll === "power") expireForPowerRoll(play, hero.id, "rolled");
  else expire(play, hero.id, "nextRoll");
  const roll = {
    id: play.chance.id(),
    card,
    hero: hero.id,
    ability: id,
    name,
    targets,
    conditions,
    colour: false,
    blind,
    ...aim,
  };
  const dice =
    ability.roll === "power"
      ? { dice: quoted.plainDice, edge: advantage }
      : dualityDiceFor(play.table, hero, ability.trait, command, advantage);
  makeRoll(play, hero, { roll, dice, judge: null }, () => edgeOfUse(before, hero, ability, targets, command, -1));
}

/** S2: only the dice, for show. */
function rollForColour(play: Play, hero: Hero, { usable, dice, advantage }: Quote, command: CommandOf<"use">): void {
  const { roll, trait } = usable.ability;
  play.openCard(hero, usable.name, usable.img || hero.img);
  play.note("colour");
  if (roll === "power") rollPowerDice(play, dice, false);
  if (roll === "action") tellOutcome(play, rollDuality(play, hero, trait, command, advantage, false), undefined);
}

export function use(table: Table, command: CommandOf<"use">): Verdict {
  const hero = heroOf(table, command.hero);
  if (!hero || missingTarget(table, command.targets)) return GONE;
  const usable = usableOf(table, hero, command.ability);
  if (!usable)
    return hero.items.some(({ id, ability }) => id === command.ability && ability)
      ? impossible("notEquipped", "H3")
      : GONE;
  const quoted = quote(table, hero, usable, command);
  if (command.colour) return unless(null, (play) => rollForColour(play, hero, quoted, command));
  const { kind, trigger, ask } = usable.ability;
  const grant = grantOf(hero, usable.id);
  if (grant && !trigger && (kind === "reaction" || (kind === "passive" && ask))) {
    return unless(
      reactionRefusal(table, hero, grant, ANYTHING) ??
        repeatRefusal(table, hero, quoted) ??
        aimRefusal(table, hero, grant.ability, quoted.targets, !command.targets) ??
        wasteRefusal(table, hero, quoted),
      (play) => {
        play.openCard(hero, grant.name, grant.img);
        countIfOnceAScene(play, hero, quoted);
        payReaction(play, hero, grant, ANYTHING);
        beginUse(play, hero, grant, quoted.targets);
      },
    );
  }
  if (kind !== "action" && kind !== "setup") return impossible(kind === "passive" ? "passive" : "offeredWhenDue", "X5");
  if (isHeldUp(table, hero)) return BUSY;
  return (
    summonRefusal(table, usable.ability) ??
    unless(useRefusal(table, hero, quoted, command), (play) => carryOut(play, table, hero, quoted, command))
  );
}
