import { standingHeroes } from "../creatures/cast.ts";
import { isInUse, passivesOf, type Grant } from "../creatures/passives.ts";
import { has, roomOn } from "../creatures/stats.ts";
import { afterDefences, hpMarkedBy } from "../damage/thresholds.ts";
import { reactionRefusal } from "../features/reactions.ts";
import { isNear, isOfType } from "../features/triggers.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Boon, Hero, Item } from "../table/creatures.ts";
import type { Blow } from "../table/flow.ts";
import type { Table } from "../table/table.ts";
import { ANYTHING } from "../tracker/fear.ts";
import type { Effect } from "../vocabulary/effects.ts";
import { formulaOf, formulaText, leastOf } from "../vocabulary/formula.ts";
import { SEVERITIES, type Severity } from "../vocabulary/words.ts";

export interface Block {
  id: string;
  name: string;
  power: number;
  /** It is not made for blocking. */
  winds: boolean;
}

/** X1 to X3, D3: the legal answers to one hit. */
export interface HitChoices {
  /** The most Stamina that a Dodge could usefully spend; 0 if the hero cannot Dodge this. */
  dodge: number;
  blocks: Block[];
  armor: boolean;
  /** `key` is what `answerHit` takes. */
  reactions: (Grant & { key: string })[];
}

export type HitAnswer = Omit<CommandOf<"answerHit">, "type" | "wait">;

function blockWith(item: Item, { style }: Blow): Block[] {
  const { id, name } = item;
  if (item.kind === "shield" && (style === "melee" || item.blocksRanged))
    return [{ id, name, power: item.power, winds: false }];
  return item.kind === "weapon" && style === "melee"
    ? [{ id, name, power: item.ability?.power ?? 0, winds: !item.blocks }]
    : [];
}

function reactionsTo(table: Table, hero: Hero, blow: Blow): HitChoices["reactions"] {
  const holders = [hero, ...standingHeroes(table).filter(({ id }) => id !== hero.id)];
  return holders.flatMap((holder) =>
    passivesOf(holder).triggered.flatMap((grant) => {
      const { trigger } = grant;
      if (
        trigger.kind !== "incomingDamage" ||
        (trigger.style ?? blow.style) !== blow.style ||
        !isOfType(trigger.types, blow.types)
      )
        return [];
      if (holder !== hero && (trigger.grants === null || !isNear(table, holder, hero, trigger.grants))) return [];
      return reactionRefusal(table, hero, grant, ANYTHING) ? [] : [{ ...grant, key: `${holder.id} ${grant.id}` }];
    }),
  );
}

export function hitChoices(table: Table, hero: Hero, blow: Blow): HitChoices {
  const stamina = has(hero, "winded") ? 0 : hero.stamina.value;
  const worn = hero.items.filter(isInUse);
  const dodges = blow.style === "ranged" || worn.some((item) => item.kind === "armor" && item.dodgesMelee);
  return {
    dodge: dodges ? Math.min(stamina, blow.amount) : 0,
    blocks: worn.flatMap((item) => blockWith(item, blow)).filter(({ power }) => power > 0 && power <= stamina),
    armor: !blow.direct && roomOn(hero, "armor") > 0 && !has(hero, "shreddedArmor"),
    reactions: reactionsTo(table, hero, blow),
  };
}

export const isDefence = (effect: Effect): effect is Exclude<Boon, { kind: "modify" }> =>
  effect.kind === "resistance" || effect.kind === "immunity" || effect.kind === "reduction";

export interface HitResult {
  /** All that the answer spends. */
  stamina: number;
  /** X3 */
  regained: number;
  damage: number;
  /** With no answer, and with this one. */
  from: Severity;
  to: Severity;
  marked: number;
  /** False if there is nothing left for an Armor Slot to stop. */
  usesArmor: boolean;
  winds: boolean;
  /** X2 */
  freeMove: boolean;
}

const severityOf = (marked: number): Severity => SEVERITIES[marked] ?? "severe";

/** D2, X2, X3. A preview counts a Reaction's dice at their least; `valueOf` rolls them for the real thing. */
export function previewHit(
  table: Table,
  hero: Hero,
  blow: Blow,
  answer: HitAnswer,
  choices = hitChoices(table, hero, blow),
  valueOf = (formula: string): number => leastOf(formulaOf(formula)),
): HitResult {
  const reactions = choices.reactions.filter(({ key }) => answer.reactions?.includes(key));
  const blocks = choices.blocks.filter(({ id }) => answer.blocks?.includes(id));
  const defences = reactions.flatMap(({ ability: { effects, x } }) =>
    effects
      .filter(isDefence)
      .map((each) => ("amount" in each ? { ...each, amount: formulaText(formulaOf(each.amount, x)) } : each)),
  );
  const softened = afterDefences(defences, blow.amount, blow.types, valueOf);
  const dodge = answer.dodge ?? 0;
  const blocked = blocks.reduce((sum, { power }) => sum + power, 0);
  const stamina = dodge + blocked + (table.fight ? reactions.reduce((sum, { ability }) => sum + ability.power, 0) : 0);
  const damage = Math.max(0, softened - dodge - blocked);
  const bare = hpMarkedBy(hero, damage);
  const usesArmor = !!answer.armor && bare > 0;
  const marked = bare - Number(usesArmor);
  return {
    stamina,
    regained: damage === 0 ? Math.floor(blocked / 2) : 0,
    damage,
    from: severityOf(hpMarkedBy(hero, blow.amount)),
    to: severityOf(marked),
    marked,
    usesArmor,
    winds: blocks.some(({ winds }) => winds) || (dodge > 0 && stamina >= hero.stamina.value),
    freeMove: dodge > 0 && damage === 0,
  };
}

/** The answer that marks the least HP without winding, at the least Stamina, and with an Armor Slot only if it helps. */
export function suggestAnswer(
  table: Table,
  hero: Hero,
  blow: Blow,
  choices = hitChoices(table, hero, blow),
): HitAnswer {
  const safe = choices.blocks.filter(({ winds }) => !winds).map(({ id }) => id);
  const blockings = [[], ...safe.map((id) => [id]), ...(safe.length > 1 ? [safe] : [])];
  let best: HitAnswer = {};
  let least = Infinity;
  for (const blocks of blockings) {
    for (let dodge = 0; dodge <= choices.dodge; dodge++) {
      const result = previewHit(table, hero, blow, { dodge, blocks, armor: choices.armor }, choices);
      if (result.winds || result.stamina > hero.stamina.value) break;
      const cost = 1000 * result.marked + 100 * Number(result.usesArmor) + result.stamina - result.regained;
      if (cost < least) [best, least] = [{ dodge, blocks, armor: result.usesArmor }, cost];
    }
  }
  return best;
}
