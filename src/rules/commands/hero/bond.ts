import { clear, gain } from "../../core/gauges.ts";
import { addLasting } from "../../core/lasting.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import { sourceNamed } from "../../model/lasting.ts";
import { withOne } from "../../model/lists.ts";
import type { Table } from "../../model/table.ts";
import { BOND_STRESS, BOND_USE, bondRefusal } from "../../queries/bonds.ts";
import { because, who } from "../../queries/labels.ts";
import { edgeOf } from "../../queries/lasting.ts";
import { heroOf } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { GONE, impossible, unless, type Verdict } from "../verdict.ts";

/** A bond is too scarce to spend on nothing. */
function wasteRefusal(table: Table, hero: Hero, boon: CommandOf<"callBond">["boon"]): Refusal | null {
  if (boon === "stress") return hero.stress.marked === 0 ? forbid("noStressToClear", "H10") : null;
  const hasEdge = edgeOf(table, hero, undefined, 1) === edgeOf(table, hero);
  return hasEdge ? forbid("hasAdvantage", "H10", { who: who(hero) }) : null;
}

/** A friend comes through for a hero, and gains Hope by it (H10). */
export function callBond(table: Table, { boon, ...command }: CommandOf<"callBond">): Verdict {
  const [hero, friend] = [heroOf(table, command.hero), heroOf(table, command.friend)];
  if (!hero || !friend) return GONE;
  if (hero.id === friend.id) return impossible("noBond", "H10", { who: who(friend) });
  return unless(bondRefusal(table, hero, friend) ?? wasteRefusal(table, hero, boon), (play) => {
    const text = hero.bonds.find((bond) => bond.hero === friend.id)?.text ?? "";
    play.openCard(hero, { key: "heading.bond" }, friend.img);
    play.note("callsBond", { who: who(hero), friend: who(friend), text });
    play.patch(hero.id, {
      bonds: hero.bonds.map((bond) => (bond.hero === friend.id ? { ...bond, spent: true } : bond)),
      uses: withOne(hero.uses, BOND_USE),
    });
    if (boon === "stress") clear(play, hero.id, "stress", BOND_STRESS);
    else
      addLasting(play, hero.id, sourceNamed(because("bond"), { ability: BOND_USE }), {
        changes: [{ kind: "edge", edge: "advantage", rolls: "own" }],
        until: ["nextRoll"],
      });
    gain(play, friend.id, "hope", 1);
  });
}
