import { removableConditions } from "../creatures/conditions.ts";
import { release } from "../creatures/holds.ts";
import { exposureOf, has, statOf } from "../creatures/stats.ts";
import { who, type Play } from "../engine/play.ts";
import { BUSY, forbid, GONE, impossible, unless, type Verdict } from "../engine/verdict.ts";
import { costRefusal, countUse, payCost, type Usable } from "../features/costs.ts";
import { beginUse } from "../features/interpreter.ts";
import { payReaction, reactionRefusal } from "../features/reactions.ts";
import { summonRefusal } from "../features/summon.ts";
import { aimRefusal, missingTarget, styleOf, suggestTargets } from "../features/targets.ts";
import { judgeRoll, rollDuality, spendEdge, tellOutcome } from "../rolls/action-roll.ts";
import { beginRoll } from "../rolls/drive.ts";
import { helpRefusal, invokedBy, payHelp } from "../rolls/help.ts";
import { rollPowerDice } from "../rolls/power-roll.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Hero, Id, Item } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import { adversaryOf, heroOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { ANYTHING } from "../tracker/fear.ts";
import { heroActs } from "../tracker/tokens.ts";
import { grantOf } from "../creatures/passives.ts";
import { usableOf } from "./abilities.ts";
import { loseSetup, payStamina, priceOf, staminaRefusal, type Price } from "./price.ts";
import { spendItem, supplyRefusal } from "./supplies.ts";
import { actingRefusal, isHeldUp, rollRefusal, turnOf } from "./turn.ts";

/** What a `use` would cost and roll, as the table stands. */
export interface Quote extends Price {
  usable: Usable;
  item: Item | undefined;
  targets: Id[];
  complex: boolean;
  /** P3: the most that it can be charged. */
  mostCharge: number;
  /** Everything netted: 1, 0 or -1. `dice` counts it, and any Experiences and Aspects. */
  advantage: number;
  /** T2 */
  losesSetup: boolean;
}

function quote(table: Table, hero: Hero, usable: Usable, command: CommandOf<"use">): Quote {
  const { ability } = usable;
  const item = grantOf(hero, usable.id)?.item;
  const turn = turnOf(table, hero);
  const isEngage = ability.kind === "action";
  const power = isEngage ? Math.max(1, ability.power) : ability.power;
  const isRepeat = item?.kind === "weapon" && item.weight === "superHeavy" && !!turn?.used.includes(usable.id);
  const complex = ability.complex || isRepeat;
  const canCharge = table.fight !== null && ability.roll === "power";
  const charge = canCharge ? (command.charge ?? 0) : 0;
  const price =
    table.fight && !command.colour
      ? priceOf({ power, complex, charge }, hero.stamina.value)
      : { stamina: 0, dice: power, winds: false };
  const targets = command.targets ?? suggestTargets(table, hero, ability);
  // There is one roll for all targets, so the least exposed of them decides.
  let exposure: number | null = null;
  for (const id of targets) {
    const target = adversaryOf(table, id);
    if (target) exposure = Math.min(exposure ?? 1, exposureOf(target));
  }
  const advantage = Math.sign((command.advantage ?? 0) + hero.edge + (exposure ?? 0));
  return {
    usable,
    item,
    targets,
    complex,
    advantage,
    stamina: price.stamina,
    winds: price.winds,
    dice: ability.roll === "power" ? Math.max(0, price.dice + advantage + invokedBy(table, hero, command).length) : 0,
    mostCharge: canCharge ? Math.max(0, hero.stamina.value - (complex ? 2 * power : power)) : 0,
    losesSetup: isEngage && !!turn?.setup && !command.colour,
  };
}

export function quoteOf(table: Table, command: CommandOf<"use">): Quote | null {
  const hero = heroOf(table, command.hero);
  const usable = hero && usableOf(table, hero, command.ability);
  return hero && usable ? quote(table, hero, usable, command) : null;
}

/** P9. A consumable has a limit of its own. */
const isOnceAScene = (table: Table, { usable, item }: Quote): boolean =>
  !table.fight && item?.kind !== "consumable" && usable.ability.effects.some(({ kind }) => kind === "clear");

/** T2, T5, T6, P7 */
function fitnessRefusal(table: Table, hero: Hero, { usable: { id, ability }, item }: Quote): Refusal | null {
  if (ability.kind === "setup" && table.fight && !turnOf(table, hero)?.setup) return forbid("setupGone", "T2");
  if (item)
    return item.kind === "weapon" && has(hero, "outOfAmmo") && styleOf(hero, ability) === "ranged"
      ? forbid("outOfAmmo", "P7")
      : supplyRefusal(item);
  if (id !== "reposition" && id !== "breath")
    return removableConditions(hero).length === 0 ? forbid("noCondition", "T2") : null;
  if (!table.fight) return forbid("noFight", "T2");
  if (id === "breath") return hero.stamina.value < statOf(hero, "staminaMax") ? null : forbid("staminaFull", "T2");
  return has(hero, "winded")
    ? forbid("winded", "T5")
    : has(hero, "restrained")
      ? forbid("restrained", "T6", { who: who(hero) })
      : null;
}

function useRefusal(table: Table, hero: Hero, quoted: Quote, command: CommandOf<"use">): Refusal | null {
  const { usable, targets, mostCharge, winds } = quoted;
  const { ability } = usable;
  const isStake = ability.roll === "action" || (ability.roll === "power" && table.fight !== null);
  return (
    actingRefusal(table, hero) ??
    fitnessRefusal(table, hero, quoted) ??
    (isStake ? rollRefusal(table, hero) : null) ??
    (winds ? staminaRefusal(table, hero, ability.power) : null) ??
    ((command.charge ?? 0) > mostCharge
      ? forbid("chargeTooHigh", table.fight ? "P3" : "P9", { most: mostCharge })
      : null) ??
    (isOnceAScene(table, quoted) && hero.uses.includes(usable.id) ? forbid("usedUp", "P9", { most: 1 }) : null) ??
    costRefusal(table, hero, usable, ANYTHING) ??
    (ability.roll === "none" ? null : helpRefusal(table, hero, command, ability.cost.hope)) ??
    aimRefusal(table, hero, ability, targets, !command.targets)
  );
}

function payFor(play: Play, hero: Hero, quoted: Quote): void {
  const { usable } = quoted;
  const turn = turnOf(play.table, hero);
  if (turn) play.patchTurn({ setup: false, used: [...turn.used, usable.id] });
  if (usable.ability.kind === "action") {
    loseSetup(play, hero);
    release(play, hero.id, "acts");
  }
  if (isOnceAScene(play.table, quoted) && usable.ability.cost.usesPerScene === 0) countUse(play, hero, usable.id);
  payStamina(play, hero, quoted);
  payCost(play, hero, usable, ANYTHING);
  if (quoted.item?.kind === "consumable") spendItem(play, hero.id, usable.id);
}

function carryOut(play: Play, hero: Hero, quoted: Quote, command: CommandOf<"use">): void {
  const { usable, targets, advantage, dice } = quoted;
  const { id, name, ability } = usable;
  const { conditions = [], blind = false } = command;
  const card = play.openCard(hero, name, usable.img || hero.img);
  payFor(play, hero, quoted);
  if (id === "reposition") {
    play.patch(hero.id, { freeMove: statOf(hero, "speed") });
    return play.note("mayMove", { who: who(hero), spaces: statOf(hero, "speed") });
  }
  if (ability.roll === "none") {
    if (ability.kind === "action" || ability.usesAction) heroActs(play, hero.id);
    play.flow.fired = [];
    return beginUse(play, hero, usable, targets, { conditions });
  }
  const inFight = play.table.fight !== null;
  if (inFight || ability.roll === "action") beginRoll(play);
  payHelp(play, hero, command);
  spendEdge(play, hero);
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
  };
  if (ability.roll === "power") {
    const faces = rollPowerDice(play, dice, inFight);
    return play.ask(Object.assign(roll, { kind: "powerRoll", faces, inFight } as const));
  }
  judgeRoll(
    play,
    hero,
    Object.assign(roll, rollDuality(play, hero, ability.trait, command, advantage, false)),
    undefined,
  );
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
        aimRefusal(table, hero, grant.ability, quoted.targets, !command.targets),
      (play) => {
        play.openCard(hero, grant.name, grant.img);
        payReaction(play, hero, grant, ANYTHING);
        beginUse(play, hero, grant, quoted.targets);
      },
    );
  }
  if (kind !== "action" && kind !== "setup") return impossible(kind === "passive" ? "passive" : "offeredWhenDue", "X5");
  if (isHeldUp(table, hero)) return BUSY;
  return (
    summonRefusal(table, usable.ability) ??
    unless(useRefusal(table, hero, quoted, command), (play) => carryOut(play, hero, quoted, command))
  );
}
