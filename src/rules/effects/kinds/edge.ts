import type { Creature } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import { CHANGE_FIELDS, lastingFields } from "../../model/lasting.ts";
import { TRAITS } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { who } from "../../queries/labels.ts";
import { changesOf } from "../../queries/lasting.ts";
import { predicate } from "../../text/clauses.ts";
import { word } from "../../text/voice.ts";
import { applyChanges, defineLasting, lastingOf } from "../define/lasting.ts";

const fields = { ...CHANGE_FIELDS.edge, ...lastingFields("nextRoll") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    edge: typeof fields;
  }
}

const isForNextRoll = ({ rolls, until, rounds }: EffectOf<"edge">): boolean =>
  rolls === "own" && until.length === 1 && until[0] === "nextRoll" && rounds === null;

/** Advantage or disadvantage, on the recipient's own rolls or on those against it. */
export const edgeEffect = defineLasting<"edge">({
  fields,
  editor: { group: "help" },
  changes: ({ edge, rolls }) => [{ kind: "edge", edge, rolls }],
  run(context, effect) {
    const { edge, rolls } = effect;
    const tell = (recipient: Creature): void => context.play.note(edge, { who: who(recipient) });
    applyChanges(
      context,
      { ...lastingOf(effect), changes: [{ kind: "edge", edge, rolls }] },
      isForNextRoll(effect) && effect.when.length === 0 ? tell : undefined,
    );
  },
  clause(effect, telling) {
    if (isForNextRoll(effect) && !telling.held) return { ...predicate(telling, effect.edge), hasEnding: true };
    const { voice } = telling;
    const trait = TRAITS.find((each) => each === effect.rolls);
    return predicate(telling, `edge.${trait ? "trait" : effect.rolls}`, {
      edge: word(voice, "term", effect.edge).toLowerCase(),
      trait: trait ? word(voice, "trait", trait) : "",
    });
  },
  worth: ({ rolls }, { recipient }) =>
    recipient && changesOf(recipient, "edge").some(({ change }) => change.rolls === rolls) ? 0 : WORTH.edge,
});
