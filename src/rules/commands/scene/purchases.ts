import { beginActivation } from "../../core/activation.ts";
import { payCost } from "../../core/costs.ts";
import { addCountdown, tick } from "../../core/countdowns.ts";
import { addFear } from "../../core/fear.ts";
import { mark } from "../../core/gauges.ts";
import { declare, queueIntent } from "../../core/intents.ts";
import { addLasting } from "../../core/lasting.ts";
import type { Play } from "../../core/play.ts";
import { addTension } from "../../core/tension.ts";
import type { Ability } from "../../model/ability.ts";
import { countdownsNamed } from "../../queries/countdowns.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { PurchaseKind } from "../../model/purchases.ts";
import type { Hero, Id } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import { sourceNamed } from "../../model/lasting.ts";
import { withOne, without } from "../../model/lists.ts";
import { countdownPlan, PLAN_LIST_MAX } from "../../model/plans.ts";
import type { Scene, Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { actionOf, choiceRefusal } from "../../queries/actions.ts";
import { COUNTDOWNS_MAX } from "../../queries/countdowns.ts";
import { ANYTHING } from "../../queries/currency.ts";
import { because, who } from "../../queries/labels.ts";
import { adversaryOf, heroOf, isBusy } from "../../queries/lookup.ts";
import { featureOwnersOf, featurePriceOf, heldIn, purchasesOf, purchaseTargetsOf } from "../../queries/purchases.ts";
import { forbid } from "../../queries/refusals.ts";
import { standingHeroes } from "../../queries/sides.ts";
import { isUnseen } from "../../queries/sight.ts";
import { aimRefusal, missingTarget, suggestTargets } from "../../queries/targets.ts";
import { BUSY, GONE, impossible, NO_SCENE, summonRefusal, unless, type Verdict } from "../verdict.ts";

const CANNOT_PAY = impossible("poolCannotPay", "N6");

function priceRefusal(table: Table, pool: string, need: number): Refusal | null {
  const have = heldIn(table, pool);
  return have < need ? forbid(pool === "fear" ? "needsFear" : "poolTooLow", "N8", { need, have }) : null;
}

const pay = (play: Play, pool: string, price: number): void =>
  pool === "fear" ? addFear(play, -price) : addTension(play, pool, -price);

function hinder(play: Play, hero: Hero): void {
  play.note("hindered", { who: who(hero) });
  addLasting(play, hero.id, sourceNamed(because("hindered"), { ability: "hindrance" }), {
    changes: [{ kind: "edge", edge: "disadvantage", rolls: "own" }],
    until: ["nextRoll"],
  });
}

interface Order {
  scene: Scene;
  text: string;
  /** The hero whose pool pays, or the one chosen. */
  hero: Hero | undefined;
  countdown: Id;
}

const DELIVERIES: Record<PurchaseKind, (play: Play, order: Order) => void> = {
  complication(play, { scene, text, hero }) {
    const words = { text: text || { key: "purchase.unnamed" } };
    if (hero) play.note("complicationFor", { ...words, who: who(hero) });
    else play.note("complication", words);
    play.patchScene({ prepared: without(scene.prepared, text) });
    if (play.table.fight) return;
    play.note(hero ? "mustFaceOwn" : "mustFace");
    play.patchScene({ complications: [...scene.complications, { text, hero: hero?.id ?? null }] });
  },
  aspect(play, { scene, text }) {
    play.patchScene({ aspects: withOne(scene.aspects, text), hostile: withOne(scene.hostile, text) });
    play.note("aspectBought", { text });
  },
  tick(play, { countdown }) {
    play.note("drawsNearer");
    tick(play, countdown, 1);
  },
  hindrance: (play, { hero }) => hero && hinder(play, hero),
  stress: (play, { hero }) => void (hero && mark(play, hero.id, "stress", 1)),
  threat(play, { text }) {
    const plan = countdownPlan({ name: text, start: TUNING.threatSize, kind: "consequence", lasting: true });
    addCountdown(play, plan, null);
  },
  upheaval(play) {
    for (const hero of standingHeroes(play.table)) {
      hinder(play, hero);
      mark(play, hero.id, "stress", 1);
    }
  },
  reversal(play, { countdown }) {
    play.note("setBack");
    tick(play, countdown, -TUNING.reversalTicks);
  },
};

/** These tell the GM's words themselves. */
const NAMED: readonly PurchaseKind[] = ["complication", "aspect", "threat"];

function roomRefusal({ world }: Table, scene: Scene, what: PurchaseKind, text: string): Verdict | null {
  if (!text && (what === "aspect" || what === "threat")) return impossible("needsName", "N8");
  if (what === "aspect" && scene.hostile.includes(text) && scene.aspects.includes(text))
    return impossible("alreadyHostile", "N9");
  const list = what === "aspect" ? without(scene.aspects, text) : what === "complication" ? scene.complications : [];
  if (list.length >= PLAN_LIST_MAX) return impossible("sceneFull", "N9", { most: PLAN_LIST_MAX });
  const isFull = what === "threat" && world.countdowns.length >= COUNTDOWNS_MAX;
  return isFull ? impossible("tooManyCountdowns", "C1", { most: COUNTDOWNS_MAX }) : null;
}

/** The GM spends one pool on trouble, which everyone is shown (N8, N9). */
export function buy(table: Table, { pool, what, target, text: typed = "" }: CommandOf<"buy">): Verdict {
  const { scene } = table;
  if (!scene) return NO_SCENE;
  if (scene.over) return impossible("clockOut", "S8");
  const sold = purchasesOf(table, pool).find((each) => each.what === what);
  if (!sold) return table.fight && what !== "complication" ? impossible("notInFights", "N8") : CANNOT_PAY;
  const targets = purchaseTargetsOf(table, pool, what);
  if (targets && !targets.some(({ id }) => id === target)) return impossible("noTarget", "N8");
  const text = typed.trim();
  const full = roomRefusal(table, scene, what, text);
  if (full) return full;
  return unless(priceRefusal(table, pool, sold.price), (play) => {
    // Everyone sees a purchase, so one made for an unseen adversary does not name it.
    const doer = isUnseen(table, pool) ? undefined : adversaryOf(table, pool);
    play.openCard(doer ?? null, { key: `purchase.${what}.name` }, doer?.img);
    play.flow.fired = [];
    if (text && !NAMED.includes(what)) play.note("narrated", { text });
    pay(play, pool, sold.price);
    const hero = heroOf(table, targets ? target : pool);
    DELIVERIES[what](play, { scene, text, hero, countdown: target ?? "" });
  });
}

/** All that it does is tick countdowns, and none of them is running. */
const ticksNothing = (table: Table, user: Id, { effects, manual }: Ability): boolean =>
  !manual &&
  effects.length > 0 &&
  effects.every((effect) => effect.kind === "tick" && countdownsNamed(table, effect.name, user).length === 0);

/** One pool pays all the Fear and Tension that an action asks for. Heroes can Interrupt it as usual (N10). */
export function buyFeature(table: Table, command: CommandOf<"buyFeature">): Verdict {
  const { pool } = command;
  const foe = featureOwnersOf(table, pool).find(({ id }) => id === command.adversary);
  if (!foe) return CANNOT_PAY;
  const action = actionOf(foe, command.ability);
  const isFeature = foe.items.some(({ id }) => id === command.ability);
  if (action?.ability.kind !== "action" || !isFeature || missingTarget(table, command.targets)) return GONE;
  if (command.targets?.length === 0) return impossible("noTarget", "D4");
  if (isBusy(table)) return BUSY;
  const missing = summonRefusal(table, action.ability);
  if (missing) return missing;
  if (ticksNothing(table, foe.id, action.ability)) return impossible("nothingToTick", "N10");
  const targets = command.targets ?? suggestTargets(table, foe, action.ability);
  const price = featurePriceOf(table, pool, action.ability);
  const paid = { ...action, ability: { ...action.ability, cost: { ...action.ability.cost, fear: 0, tension: 0 } } };
  const choice = { ability: action.id };
  const refusal =
    priceRefusal(table, pool, price) ??
    choiceRefusal(table, foe, paid, choice, targets) ??
    aimRefusal(table, foe, action.ability, targets, !command.targets);
  return unless(refusal, (play) => {
    beginActivation(play, foe);
    const card = play.openCard(foe, action.name, action.img || foe.img, action.type);
    play.flow.interrupted = [];
    pay(play, pool, price);
    payCost(play, foe, paid, ANYTHING);
    queueIntent(play, card, declare(play, foe, action, choice, { targets }));
  });
}
