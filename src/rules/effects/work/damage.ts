import { queueLanding, rollDamage, withTerms } from "../../core/damage.ts";
import { amendUse, type EffectContext, endAttack } from "../../core/uses.ts";
import type { Creature } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Blow, Use } from "../../model/flow.ts";
import { idsOf } from "../../model/lists.ts";
import { grantOf } from "../../queries/abilities.ts";
import { damageTerms, damageTypesOf } from "../../queries/damage.ts";
import { because } from "../../queries/labels.ts";
import { useOf } from "../../queries/lookup.ts";
import { halved } from "../../queries/terms.ts";
import { armorTollOf } from "./armor-toll.ts";

/** What an attack brings to its damage counts once for each target, and a 20 only for those that it was thrown against. */
function scopeAgainst(use: Use, other?: Creature): Use {
  const isFirst = other ? !use.dealtTo?.includes(other.id) : !use.dealtTo;
  if (!isFirst) return { ...use, natural20: false, strength: 0, boost: null };
  return use.aims.some(({ id, critical }) => id === other?.id && critical === false)
    ? { ...use, natural20: false }
    : use;
}

/** A later effect may deal its damage to the targets that have had none yet. */
const goesOnToOthers = ({ effects, at, aims, dealtTo }: Use): boolean =>
  effects.slice(at).some(({ kind, to }) => kind === "damage" && to === "targets") &&
  aims.some(({ id, result }) => result !== "out" && !dealtTo?.includes(id));

/** X1: what befalls the bearers of its condition as its own turn comes round is that condition's doing. */
function isAffliction(user: Creature, { ability: id, answers }: Use): boolean {
  const ability = ["activated", "turnStarts", "turnEnds"].includes(answers ?? "") && grantOf(user, id)?.ability;
  return (
    !!ability &&
    ability.kind === "passive" &&
    ability.targets.only.some((test) => test.kind === "status" && test.fromHolder)
  );
}

export function dealDamage({ play, use, user, recipients }: EffectContext, effect: EffectOf<"damage">): void {
  const types = damageTypesOf(user, effect);
  const isStandard = effect.amount === null;
  const direct = effect.direct || (isStandard && user.kind === "adversary" && user.attack.direct);
  const sums = (recipients.length > 0 ? recipients : [undefined]).map((other) =>
    damageTerms(user, effect, scopeAgainst(use, other), { table: play.table, other }),
  );
  const afflicts = isAffliction(user, use);
  const isAttack = !afflicts && (recipients.length === 0 || recipients.some(({ id }) => id !== user.id));
  // D4: those who have had none of its damage share the dice of those who have.
  const whole = useOf(play.table, use.partOf ?? null) ?? use;
  const isShared = isAttack && recipients.length > 0 && recipients.every(({ id }) => !whole.dealtTo?.includes(id));
  const thrown = isShared ? { ...whole.thrown } : {};
  const rolled = rollDamage(play, sums, types, thrown);
  const { joined } = use;
  if (isAttack) {
    const dealt = { dealtTo: [...(whole.dealtTo ?? []), ...idsOf(recipients)], thrown };
    amendUse(play, use.partOf ?? null, (each) => Object.assign(each, dealt));
    Object.assign(use, dealt, { bonuses: [], joined: undefined });
    use.attacking = user.kind !== "hero" && goesOnToOthers(use);
    if (recipients.length === 0) endAttack(play, use);
  }
  const armorToll = armorTollOf(user, use);
  const blows = recipients.map(({ id }, index) => {
    const blow: Blow = {
      source: afflicts ? id : user.id,
      name: use.name,
      use: use.id,
      target: id,
      amount: 0,
      terms: [],
      ...rolled[index],
      types,
      direct,
      style: use.style,
      ...(armorToll > 0 && { armorToll }),
      ...(user.kind === "hero" && use.answers === "incomingDamage" && { isReprisal: true }),
    };
    const avoided = effect.half && use.aims.some((aim) => aim.id === id && aim.result === "avoided");
    return avoided ? withTerms(play, blow, [halved(because("avoided"))]) : blow;
  });
  use.damage = rolled[0]?.amount ?? 0;
  use.aims = use.aims.map((aim) =>
    isShared && !blows.some(({ target }) => target === aim.id) ? aim : { ...aim, marked: 0, over: 0, armored: false },
  );
  queueLanding(play, blows, {
    standard: isStandard && use.standard,
    joins: effect.joins,
    endsAttack: isAttack && !use.attacking,
    ...(isAttack && joined && { joined }),
  });
}
