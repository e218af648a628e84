import { heroActs } from "../../core/action-tokens.ts";
import { addCoins, handTo, takeFrom } from "../../core/belongings.ts";
import type { Play } from "../../core/play.ts";
import { engageFor } from "../../core/stamina.ts";
import { needsApproval } from "../../effects/approval.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Belonging, Hero, Id } from "../../model/creatures.ts";
import type { Refusal, Words } from "../../model/events.ts";
import { STASH } from "../../model/party.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { wordOn } from "../../queries/approval.ts";
import { countOf, holdingsOf, isBelonging, salePriceOf } from "../../queries/belongings.ts";
import { isWithin, SPACES } from "../../queries/distance.ts";
import { wornRefusal } from "../../queries/gear.ts";
import { who } from "../../queries/labels.ts";
import { heroOf } from "../../queries/lookup.ts";
import { isInUse } from "../../queries/passives.ts";
import { forbid } from "../../queries/refusals.ts";
import { staminaRefusal } from "../../queries/stamina.ts";
import { actingRefusal, isHeldUp } from "../../queries/turn.ts";
import { allow, BUSY, GONE, impossible, unless, type Verdict } from "../verdict.ts";

const isFighting = ({ fight }: Table, id: Id | null): boolean => !!id && !!fight?.members.includes(id);

const holderWord = (table: Table, id: Id | null): Words[string] => {
  const hero = heroOf(table, id);
  return hero ? who(hero) : { key: "party.theStash" };
};

const tell = (play: Play, verb: string, item: Belonging | undefined, words: Words): void =>
  play.note(`${item ? "item" : "coins"}.${verb}`, { ...words, name: item?.name ?? "" });

const needsWord = ({ ability }: Belonging): boolean => !!ability && needsApproval(ability);

/** The item that is to leave its holder or, with none named, their coins. A verdict if that many cannot. */
function parting(table: Table, from: Id, id: string | undefined, count: number): { item?: Belonging } | Verdict {
  const held = holdingsOf(table, from);
  const item = held?.items.find((each) => each.id === id);
  if (!held || (id !== undefined && !item)) return impossible("notHeld", "B2");
  if (item && !isBelonging(item)) return impossible("notABelonging", "B2", { name: item.name });
  const most = item ? countOf(item) : held.coins;
  if (count > most) return impossible(item ? "tooFew" : "tooFewCoins", "B2", { count: most, name: item?.name ?? "" });
  return table.flow.waits.some((wait) => "hero" in wait && wait.hero === from) ? BUSY : { item };
}

/** What works once a Scene would otherwise work once for each holder. */
const usedRefusal = (hero: Hero | undefined, item: Belonging | undefined): Refusal | null =>
  item && hero?.uses.includes(item.id) ? forbid("usedThisScene", "B2", { name: item.name }) : null;

function handOverRefusal(table: Table, giver: Hero | undefined, receiver: Hero | undefined): Refusal | null {
  if (!giver || !receiver) return forbid("stashInFight", "B3");
  const isNear = isWithin(table, giver.place, receiver.place, SPACES.veryClose);
  return (
    actingRefusal(table, giver) ??
    staminaRefusal(table, giver) ??
    (isNear ? null : forbid("tooFarToGive", "B2", { who: who(receiver) }))
  );
}

/** Both ends of a gift change in this one command, so that nothing is ever copied or lost (B2, B3). */
export function give(table: Table, { from, to, item: id, count }: CommandOf<"give">): Verdict {
  if (to === from) return impossible("alreadyThere", "B2");
  if (to !== null && !holdingsOf(table, to)) return GONE;
  const parted = parting(table, from, id, count);
  if ("refusal" in parted) return parted;
  const { item } = parted;
  const [giver, receiver] = [heroOf(table, from), heroOf(table, to)];
  const isMove = to !== null && (isFighting(table, from) || isFighting(table, to));
  if (isMove && giver && isHeldUp(table, giver)) return BUSY;
  const refusal =
    (giver && item && isInUse(item) ? wornRefusal(table, giver, item) : null) ??
    (to === null ? null : usedRefusal(giver, item)) ??
    (isMove ? handOverRefusal(table, giver, receiver) : null);
  return unless(refusal, (play) => {
    const verb = to === null ? "drops" : giver ? "gives" : "takes";
    play.openCard(giver ?? receiver ?? null, { key: `heading.${verb}` }, item?.img);
    tell(play, verb, item, { from: holderWord(table, from), to: holderWord(table, to), count });
    if (item) takeFrom(play, from, item, count);
    else addCoins(play, from, -count);
    if (to !== null && item) {
      const allowed = needsWord(item) ? wordOn(table, from, item) : null;
      handTo(play, to, item, { count, origin: { holder: from, item: item.id }, allowed });
    } else if (to !== null) addCoins(play, to, count);
    if (!isMove || !giver || !isFighting(table, from)) return;
    engageFor(play, giver, TUNING.efforts[0]);
    heroActs(play, from);
  });
}

const marketRefusal = (table: Table, holder: Id): Refusal | null =>
  isFighting(table, holder) || (holder === STASH && table.fight) ? forbid("tradeInFight", "B1") : null;

/** The coins go to whoever held it (B1). */
export function sell(table: Table, { from, item: id, count }: CommandOf<"sell">): Verdict {
  const parted = parting(table, from, id, count);
  if ("refusal" in parted) return parted;
  const { item } = parted;
  if (!item || salePriceOf(item) === 0) return impossible("noPrice", "B1", { name: item?.name ?? "" });
  return unless(marketRefusal(table, from), (play) => {
    play.openCard(heroOf(table, from) ?? null, { key: "heading.sells" }, item.img);
    const price = salePriceOf(item) * count;
    tell(play, "sells", item, { from: holderWord(table, from), sold: count, count: price });
    takeFrom(play, from, item, count);
    addCoins(play, from, price);
  });
}

function wareOf({ wares }: Table, uuid: string): Belonging | undefined {
  const ware = Object.hasOwn(wares, uuid) ? wares[uuid] : undefined;
  return ware && isBelonging(ware) ? ware : undefined;
}

const NO_WARE = impossible("noSuchWare", "B1");

/** Buys one, however many the ware itself is a stack of (B1). */
export function purchase(table: Table, { hero: id, ware: uuid }: CommandOf<"purchase">): Verdict {
  const [hero, ware] = [heroOf(table, id), wareOf(table, uuid)];
  if (!hero) return GONE;
  if (!ware) return NO_WARE;
  const { name, price } = ware;
  if (price === 0) return impossible("noPrice", "B1", { name });
  if (price > hero.coins) return impossible("tooDear", "B1", { name, price, count: hero.coins });
  return unless(marketRefusal(table, id), (play) => {
    play.openCard(hero, { key: "heading.buys" }, ware.img);
    tell(play, "buys", ware, { to: who(hero), count: price });
    addCoins(play, id, -price);
    handTo(play, id, ware, { count: 1, origin: { holder: null, item: uuid }, allowed: null });
  });
}

/** What comes from the GM has the GM's word (B5, G6). */
export function award(table: Table, { to, coins = 0, wares = [] }: CommandOf<"award">): Verdict {
  if (!holdingsOf(table, to)) return GONE;
  const items = wares.flatMap((uuid) => {
    const ware = wareOf(table, uuid);
    return ware ? { uuid, ware, count: Math.max(1, countOf(ware)) } : [];
  });
  if (items.length < wares.length) return NO_WARE;
  if (items.length + coins === 0) return impossible("nothingToAward", "B5");
  return allow((play) => {
    play.openCard(null, { key: "heading.award" }, items[0]?.ware.img);
    for (const { uuid, ware, count } of items) {
      tell(play, "awarded", ware, { to: holderWord(table, to), count });
      handTo(play, to, ware, { count, origin: { holder: null, item: uuid }, allowed: needsWord(ware) || null });
    }
    if (coins > 0) tell(play, "awarded", undefined, { to: holderWord(table, to), count: coins });
    addCoins(play, to, coins);
  });
}
