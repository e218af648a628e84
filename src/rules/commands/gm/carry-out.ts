import * as v from "valibot";
import { beginUse } from "../../core/uses.ts";
import { EffectSchema } from "../../effects/schemas.ts";
import { abilityWith } from "../../model/ability.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Table } from "../../model/table.ts";
import { grantOf } from "../../queries/abilities.ts";
import { distanceOf, SPACES } from "../../queries/distance.ts";
import { allOf, creatureOf } from "../../queries/lookup.ts";
import { missingTarget } from "../../queries/targets.ts";
import { allow, GONE, impossible, type Verdict } from "../verdict.ts";

/** One effect out of the text that an ability leaves to the GM. It is that ability's doing, and costs nothing more (F25). */
export function carryOut(table: Table, command: CommandOf<"carryOut">): Verdict {
  const user = creatureOf(table, command.creature);
  const grant = user && grantOf(user, command.ability);
  if (!user || !grant || missingTarget(table, command.targets)) return GONE;
  const parsed = v.safeParse(EffectSchema, command.effect);
  if (!parsed.success) return impossible("badEffect", "F25", { path: v.getDotPath(parsed.issues[0]) ?? "" });
  const effect = parsed.output;
  if (effect.to === "targets" && command.targets.length === 0) return impossible("noTarget", "D4");
  const { targets } = grant.ability;
  // With no range of its own, it is as far as it goes (D5).
  const isFar = ({ place }: Creature): boolean => (distanceOf(table, user.place, place) ?? 0) > SPACES.veryClose;
  const isRanged = targets.who === "self" && allOf(table, command.targets, creatureOf).some(isFar);
  const style = grant.ability.style ?? (isRanged ? "ranged" : null);
  return allow((play) => {
    play.openCard(user, grant.name, grant.img);
    play.flow.fired = [];
    beginUse(play, user, { ...grant, ability: abilityWith({ targets, style }, [effect]) }, command.targets);
  });
}
