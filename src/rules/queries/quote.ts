import type { Ability } from "../model/ability.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Creature, Hero, Id, Item, Place } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { grantOf } from "./abilities.ts";
import { centreOf, groupAround } from "./aim.ts";
import { isAlly } from "./allegiance.ts";
import type { Usable } from "./costs.ts";
import { type Help, invokedBy, signsIn, withPresumed } from "./help.ts";
import { usableOf } from "./hero-abilities.ts";
import { edgeOf, signsOf } from "./lasting.ts";
import { adversaryOf, allOf, heroOf } from "./lookup.ts";
import { type Price, priceOf } from "./stamina.ts";
import { suggestTargets } from "./targets.ts";
import { turnOf } from "./turn.ts";

/** What a `use` would cost and roll, as the table stands. */
export interface Quote extends Price {
  usable: Usable;
  item: Item | undefined;
  targets: Id[];
  /** D4: the point that a group is aimed at. */
  centre: Place | null;
  complex: boolean;
  /** P3: the most that it can be charged. */
  mostCharge: number;
  /** Everything netted: 1, 0 or -1. `dice` counts it, and any Experiences and Aspects. */
  advantage: number;
  /** Its dice with neither advantage nor disadvantage. */
  plainDice: number;
  /** Engaging now gives up an unused Setup Action (T2). */
  losesSetup: boolean;
}

/** There is one roll for all targets, so the least exposed of them decides (T6). `more` is a further sign. */
export function edgeOfUse(table: Table, hero: Hero, ability: Ability, targets: Id[], help: Help, more = 0): number {
  const foes = allOf(table, targets, adversaryOf).filter((each) => !isAlly(each));
  const onTrait = ability.roll === "action" ? signsOf(hero, ability.trait) : [];
  const given = signsIn(hero, withPresumed(hero, help, ability.roll === "action" ? ability.trait : null));
  const edgeOn = (foe: Creature | undefined): number => edgeOf(table, hero, foe, more, ...given, ...onTrait);
  return Math.min(...(foes.length > 0 ? foes : [undefined]).map(edgeOn));
}

export function quote(table: Table, hero: Hero, usable: Usable, command: CommandOf<"use">): Quote {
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
  const centre = centreOf(table, hero, ability, command.at);
  const targets = centre
    ? groupAround(table, hero, ability, centre)
    : (command.targets ?? suggestTargets(table, hero, ability));
  const advantage = edgeOfUse(table, hero, ability, targets, command);
  const plainDice = ability.roll === "power" ? price.dice + invokedBy(table, hero, command).length : 0;
  return {
    usable,
    item,
    targets,
    centre,
    complex,
    advantage,
    stamina: price.stamina,
    winds: price.winds,
    plainDice,
    dice: ability.roll === "power" ? Math.max(0, plainDice + advantage) : 0,
    mostCharge: canCharge ? Math.max(0, hero.stamina.value - (complex ? 2 * power : power)) : 0,
    losesSetup: isEngage && !!turn?.setup && !command.colour,
  };
}

export function quoteOf(table: Table, command: CommandOf<"use">): Quote | null {
  const hero = heroOf(table, command.hero);
  const usable = hero && usableOf(table, hero, command.ability);
  return hero && usable ? quote(table, hero, usable, command) : null;
}
