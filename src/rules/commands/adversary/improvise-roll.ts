import { throwD20 } from "../../core/d20.ts";
import { mark } from "../../core/gauges.ts";
import { payGmPrice } from "../../core/fear.ts";
import { endLasting } from "../../core/lasting.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Table } from "../../model/table.ts";
import { ANYTHING, gmPriceRefusal, ONE_FEAR } from "../../queries/currency.ts";
import { endsAt } from "../../queries/endings.ts";
import { who } from "../../queries/labels.ts";
import { adversaryOf } from "../../queries/lookup.ts";
import { GONE, unless, type Verdict } from "../verdict.ts";
import { hasQuirk } from "../../queries/lasting.ts";
import { forbid } from "../../queries/refusals.ts";
import { roomOn } from "../../queries/stats.ts";

/** Rolls a d20 for something that the GM makes up, with one of the adversary's Experiences for 1 Fear (A3) or 1 Stress (T12). */
export function improviseRoll(table: Table, command: CommandOf<"improviseRoll">): Verdict {
  const adversary = adversaryOf(table, command.adversary);
  const experience = command.experience === undefined ? null : adversary?.experiences[command.experience];
  if (!adversary || experience === undefined) return GONE;
  const { stress = false } = command;
  if (stress && !(experience && hasQuirk(adversary, "practised"))) return GONE;
  const noRoom = roomOn(adversary, "stress") === 0 ? forbid("needsStress", "H4", { need: 1, have: 0 }) : null;
  return unless(stress ? noRoom : experience && gmPriceRefusal(table, ONE_FEAR, ANYTHING, "A3"), (play) => {
    const name = { key: "basic.improvise.name" };
    play.openCard(adversary, name, adversary.img);
    if (stress) mark(play, adversary.id, "stress", 1);
    else if (experience) payGmPrice(play, ONE_FEAR, ANYTHING);
    const face = throwD20(play, adversary);
    // A Stunt's advantage is for an attack, and stays.
    for (const effect of adversary.effects)
      if (effect.status && endsAt(effect, "nextRoll")) endLasting(play, adversary.id, effect);
    const plus = experience?.bonus ?? 0;
    const dice = [{ sides: 20, faces: [face] }];
    play.tell({ type: "roll", dice, name: experience?.name || name, total: face + plus, plus });
    const { difficulty } = command;
    if (difficulty !== undefined)
      play.note(face + plus >= difficulty ? "improviseSucceeds" : "improviseFails", {
        who: who(adversary),
        difficulty,
      });
  });
}
