import { adversaryOf, type Command, type Hero, TUNING, SPACES } from "../rules/index.ts";
import { type BotContext, ifLegal } from "./context.ts";
import { closeIn, shortOf } from "./footwork.ts";
import { meansToBreak } from "./harm.ts";
import { firstOf } from "./ranking.ts";

/** A hero's part in breaking a great move that the party means to break (W10). */
export function disruptCommand(context: BotContext, hero: Hero): Command | undefined {
  const { table } = context;
  const spare = hero.stamina.value - TUNING.disrupt.power;
  return firstOf(spare < 0 ? [] : table.flow.windUps, (windUp) => {
    const boss = adversaryOf(table, windUp.intent.adversary);
    if (!boss || !meansToBreak(context, windUp)) return undefined;
    if (shortOf(table, hero, boss, SPACES.close) > 0) {
      const walk = closeIn(table, hero, boss, SPACES.close, spare);
      return walk && ifLegal(table, walk.command);
    }
    // Stamina that would not pay for another roll buys dice for the last chance.
    const charge = windUp.turns === 0 && spare < TUNING.disrupt.power ? spare : 0;
    return ifLegal(table, { type: "use", hero: hero.id, ability: "disrupt", targets: [boss.id], charge });
  });
}
