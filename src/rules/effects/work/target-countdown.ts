import { followMaximums } from "../../core/conditions.ts";
import { addCountdown, putCountdown } from "../../core/countdowns.ts";
import type { EffectOf } from "../../model/effects.ts";
import { lastingFrom } from "../../model/lasting.ts";
import { withOne } from "../../model/lists.ts";
import { isCalled } from "../../queries/countdowns.ts";
import { writtenName } from "../../queries/labels.ts";
import { isUnseen } from "../../queries/sight.ts";
import { ableRecipients, type RunContext } from "../define/definition.ts";
import { fixedAmount, lastingOf, sourceOfUse } from "../define/lasting.ts";

export function startOnTargets(context: RunContext, effect: EffectOf<"targetCountdown">): void {
  const { play, use, user } = context;
  const { countdown: plan, effects, rules } = effect;
  const title = plan.name || writtenName(use.name);
  const until = plan.lasting ? effect.until : withOne(effect.until, "sceneEnds");
  const start = fixedAmount(context, plan.start);
  for (const { id, name, effects: held } of ableRecipients(context)) {
    if (play.table.world.countdowns.some((each) => each.on?.target === id && isCalled(each, title))) continue;
    const hidden = plan.hidden || isUnseen(play.table, user.id) || isUnseen(play.table, id);
    const source = { creature: user.id, ability: use.ability, delayed: null };
    const begun = addCountdown(play, { ...plan, name: `${title} (${name})`.trim(), start, hidden }, source);
    if (!begun) return;
    putCountdown(play, begun.id, { ...begun, on: { target: id, title, effects, x: use.x, counter: use.counter } });
    const given = { ...lastingOf(effect), until, changes: context.changesIn(rules) };
    play.patch(id, { effects: [...held, lastingFrom(begun.id, sourceOfUse(context), given)] });
    followMaximums(play, id);
    play.flow.fired = [...play.table.flow.fired, begun.id];
  }
}
