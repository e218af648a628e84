import { rollDuality } from "../../core/action-roll.ts";
import { openCall } from "../../core/calls.ts";
import { payHelp } from "../../core/costs.ts";
import { endLasting } from "../../core/lasting.ts";
import type { Play } from "../../core/play.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import type { Call } from "../../model/flow.ts";
import { without } from "../../model/lists.ts";
import type { Table } from "../../model/table.ts";
import type { Trait } from "../../model/words.ts";
import { bestTraitOf, CALLS_MAX, isStakeFor } from "../../queries/calls.ts";
import { helpRefusal, withPresumed } from "../../queries/help.ts";
import { who } from "../../queries/labels.ts";
import { allOf, heroOf } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { isDown } from "../../queries/stats.ts";
import { rollRefusal } from "../../queries/turn.ts";
import { actionRoll } from "../hero/action-roll.ts";
import { ANSWERED, GONE, impossible, unless, type Verdict } from "../verdict.ts";

const traitLabel = (trait: Trait) => ({ key: `word.trait.${trait}.name` });

/** A call that nobody is left to answer is gone. */
function putCall(play: Play, call: Call): void {
  play.flow.calls = play.table.flow.calls.flatMap((each) =>
    each.id !== call.id ? each : call.heroes.length > 0 ? call : [],
  );
}

/** The GM asks heroes for an Action Roll each, a reaction roll each, or one group roll (R6, R8). */
export function callRoll(table: Table, command: CommandOf<"callRoll">): Verdict {
  const { traits, kind = "action" } = command;
  const heroes = allOf(table, command.heroes, heroOf);
  const [first] = heroes;
  if (heroes.length < command.heroes.length) return impossible("heroesOnly", "R6");
  if (!first) return impossible("noHeroes", "R6");
  if (traits.length === 0) return impossible("noTrait", "R6");
  if (kind === "group" && heroes.length < 2) return impossible("groupOfOne", "R8");
  if (table.flow.calls.length >= CALLS_MAX) return impossible("tooManyCalls", "R6", { most: CALLS_MAX });
  const fallen = heroes.find(isDown);
  if (fallen) return impossible("down", "H5", { who: who(fallen) });
  const absent = heroes.find(({ id }) => table.scene && !table.scene.heroes.includes(id));
  if (absent) return impossible("notInScene", "S1", { who: who(absent) });

  const leader = kind === "group" ? first.id : null;
  const staking = heroes.filter(({ id }) => isStakeFor({ kind, leader }, id));
  const refusal = staking.map((hero) => rollRefusal(table, hero)).find(Boolean) ?? null;
  return unless(refusal, (play) => {
    const stake = command.stake?.trim() ?? "";
    play.openCard(null, stake || { key: "heading.call" });
    openCall(play, heroes, { ...command, stake });
  });
}

/** A reaction roll drives nothing (R4). In a group it moves the leader's roll by 1 (R8). */
function answerWithReaction(
  table: Table,
  call: Call,
  hero: Hero,
  trait: Trait,
  given: CommandOf<"answerCall">,
): Verdict {
  const help = withPresumed(hero, given, trait, true);
  return unless(helpRefusal(table, hero, help), (play) => {
    play.openCard(hero, call.stake || traitLabel(trait), hero.img);
    payHelp(play, hero, help);
    const { hope, fear, total } = rollDuality(play, hero, trait, help, 0, true);
    const difficulty = call.difficulty ?? 0;
    const succeeds = hope === fear || total >= difficulty;
    if (hope === fear) play.note("doubles");
    if (call.posted) play.note(succeeds ? "resists" : "succumbs", { who: who(hero), difficulty });
    else play.note(succeeds ? "callPassed" : "callFailed", { who: who(hero) });
    if (call.leader) play.note(succeeds ? "supports" : "hampers");
    const support = call.leader ? call.support + (succeeds ? 1 : -1) : 0;
    putCall(play, { ...call, heroes: without(call.heroes, hero.id), support });
  });
}

function groupRefusal(table: Table, { leader, heroes }: Call): Refusal | null {
  const others = leader ? allOf(table, without(heroes, leader), heroOf) : [];
  return others.length > 0 ? forbid("groupFirst", "R8", { heroes: others.map(who) }) : null;
}

export function answerCall(table: Table, command: CommandOf<"answerCall">): Verdict {
  const call = table.flow.calls.find(({ id }) => id === command.call);
  const hero = heroOf(table, command.hero);
  if (!hero) return GONE;
  if (!call?.heroes.includes(hero.id)) return ANSWERED;
  const trait = command.trait ?? bestTraitOf(hero, call.traits);
  if (!call.traits.includes(trait)) return impossible("traitNotCalled", "R6");
  if (!isStakeFor(call, hero.id)) return answerWithReaction(table, call, hero, trait, command);

  const difficulty = call.difficulty ?? undefined;
  const roll = actionRoll(table, { ...command, type: "actionRoll", trait, difficulty }, call);
  const { run } = roll;
  if (!run) return roll;
  return unless(groupRefusal(table, call) ?? roll.refusal, (play) => {
    putCall(play, { ...call, heroes: call.leader ? [] : without(call.heroes, hero.id) });
    run(play);
  });
}

/** A hero stands back from a call, or the GM withdraws it. A group roll ends with its leader. */
export function dropCall(table: Table, { call: id, hero: heroId }: CommandOf<"dropCall">): Verdict {
  const call = table.flow.calls.find((each) => each.id === id);
  const hero = heroOf(table, heroId);
  if (!call || (heroId !== undefined && !(hero && call.heroes.includes(hero.id)))) return ANSWERED;
  const mustAnswer = call.kind === "reaction" || call.forced;
  return unless(hero && mustAnswer ? forbid("mustAnswer", "R6") : null, (play) => {
    const heroes = hero && hero.id !== call.leader ? without(call.heroes, hero.id) : [];
    // One who stands back from a group has no share in what comes of it.
    const sequel = call.sequel && { ...call.sequel, aims: call.sequel.aims.filter((aim) => aim.id !== heroId) };
    putCall(play, { ...call, heroes, ...(sequel && { sequel }) });
    // What was to change that roll goes with it (R9).
    for (const each of allOf(table, call.heroes, heroOf))
      for (const effect of heroes.includes(each.id) ? [] : each.effects)
        if (effect.source.use === call.sequel?.id && effect.changes.some(({ kind }) => kind === "edgeIf"))
          endLasting(play, each.id, effect, { quietly: true });
    if (hero) play.note("standsBack", { who: who(hero) });
    else play.note("callWithdrawn");
  });
}
