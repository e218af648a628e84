import type { CommandOf } from "../model/commands.ts";
import type { Creature, Id } from "../model/creatures.ts";
import type { Call } from "../model/flow.ts";
import { idsOf } from "../model/lists.ts";
import { isSuccess } from "../model/words.ts";
import { calledDifficultyOf, hostileAspectsOf } from "../queries/calls.ts";
import { who } from "../queries/labels.ts";
import type { Play } from "./play.ts";

/** Tells of a call on the card in hand, and leaves it for the heroes to answer (R6, R8). */
export function openCall(
  play: Play,
  heroes: Creature[],
  { traits, kind = "action", secret = false, stake = "", ...given }: Omit<CommandOf<"callRoll">, "type" | "heroes">,
  ofFeature: Pick<Call, "forced" | "sequel"> = {},
): void {
  const { table } = play;
  const difficulty = calledDifficultyOf(table, given.difficulty);
  const hostile = hostileAspectsOf(table);
  const leader = kind === "group" ? heroes[0] : undefined;
  const words = { heroes: heroes.map(who), traits: { either: traits.map((id) => ({ key: `word.trait.${id}.name` })) } };
  if (leader) play.note("callsGroup", { ...words, heroes: words.heroes.slice(1), who: who(leader) });
  else play.note(kind === "action" ? "callsAction" : "callsReaction", words);
  if (hostile.length === 0) play.note("callDifficulty", { difficulty }, { secret });
  else play.note("callRaised", { difficulty, count: hostile.length, aspects: hostile.join(" · ") }, { secret });
  const call = { kind, heroes: idsOf(heroes), traits, difficulty, posted: !secret, stake, leader: leader?.id ?? null };
  play.flow.calls = [...table.flow.calls, { id: play.chance.id(), ...call, support: 0, ...ofFeature }];
}

/** R9: what a feature's call leads to goes on the card of the roll just made, before anything else answers that roll. */
export function followCall(play: Play, { sequel, leader }: Call, roller: Id): void {
  const told = play.events.findLast((event) => event.type === "outcome");
  if (!sequel || !told) return;
  const { outcome } = told;
  const result = isSuccess(outcome) ? ("avoided" as const) : ("landed" as const);
  const aims = sequel.aims.filter(({ id }) => leader ?? id === roller).map(({ id }) => ({ id, result, marked: 0 }));
  play.queued.unshift({ ...sequel, id: play.chance.id(), card: told.card, aims, outcome });
}
