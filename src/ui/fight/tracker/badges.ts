import {
  abilitiesOf,
  aliasesOf,
  ANYTHING,
  type Creature,
  has,
  type Hero,
  isAlly,
  isDown,
  isPassedOver,
  isUnseen,
  keeperOf,
  phaseOf,
  reactionRefusal,
  removableConditions,
  type Table,
  timesIn,
} from "../../../rules/index.ts";
import { brief } from "../../controls/brief.ts";
import type { Tip } from "../../controls/tip.ts";
import { conditionTip } from "../../widgets/words.ts";
import { conditionName, refusalText, seat, t } from "../../host/index.ts";

export interface Badge {
  text: string;
  tip: Tip;
  tone: "plain" | "accent" | "warning" | "danger";
}

export const isActing = ({ fight, flow }: Table, creature: Creature): boolean =>
  fight?.turn?.hero === creature.id ||
  (!isAlly(creature) && !!fight?.wedge.includes(creature.id)) ||
  flow.waits.some((wait) => wait.kind === "activation" && wait.adversaries.includes(creature.id));

export const hasActed = (table: Table, creature: Creature): boolean =>
  !isActing(table, creature) && [...(table.fight?.acted ?? []), ...(table.fight?.paired ?? [])].includes(creature.id);

/** X4: ready only if the hero could pay for one now. */
function interruptBadges(table: Table, hero: Hero): Badge[] {
  const refusals = abilitiesOf(hero).interrupts.map((grant) => reactionRefusal(table, hero, grant, ANYTHING));
  if (refusals.includes(null))
    return [{ text: t("fight.badge.interrupt.name"), tip: t("fight.badge.interrupt.hint"), tone: "accent" }];
  const [refusal] = refusals;
  if (!refusal) return [];
  const tip = { title: t("fight.badge.noInterrupt.hint"), text: refusalText(refusal) };
  return [{ text: t("fight.badge.noInterrupt.name"), tip, tone: "plain" }];
}

/** What a creature has done and still can, and the state that it is in. */
export function badgesOf(table: Table, creature: Creature): Badge[] {
  const { id, kind } = creature;
  const badges: Badge[] = [];
  const add = (key: string, tone: Badge["tone"], count = 0): number =>
    badges.push({ text: t(`fight.badge.${key}.name`, { count }), tip: t(`fight.badge.${key}.hint`), tone });
  const condition = (name: string, tone: Badge["tone"]): Badge => ({
    text: conditionName(name),
    tip: conditionTip(name),
    tone,
  });

  if (isDown(creature)) return [condition(kind === "hero" ? "fallen" : "defeated", "danger")];
  if (creature.concealed) add("concealed", "warning");
  else if (isUnseen(table, id)) add("outOfSight", "warning");
  const alias = seat.isGM && aliasesOf(table).get(id);
  if (alias)
    badges.push({ text: t("fight.badge.alias.name", { alias }), tip: t("fight.badge.alias.hint"), tone: "plain" });
  if (hasActed(table, creature)) add("acted", "plain");
  if (kind === "hero") {
    if (isPassedOver(table, creature) && !isActing(table, creature)) add("passedOver", "plain");
    if (table.scene?.asking.includes(id)) add("asking", "accent");
    if (table.flow.interrupted.includes(id)) add("interruptUsed", "plain");
    else badges.push(...interruptBadges(table, creature));
  } else {
    const keeper = keeperOf(table, creature);
    if (keeper)
      badges.push({
        text: t("allies.companionOf", { name: brief(keeper.name) }),
        tip: t("allies.sendHint"),
        tone: "accent",
      });
    const times = timesIn(table.flow.activated, id);
    if (times > 0 && (table.flow.move || !hasActed(table, creature))) add("activated", "plain", times);
    if (kind === "adversary" && creature.boss) add("boss", "accent");
    if (phaseOf(creature) > 1) add("phase", "accent", phaseOf(creature));
    if (has(creature, "windingUp")) badges.push(condition("windingUp", "danger"));
    if (has(creature, "prepared")) add("prepared", "accent");
  }
  return [...badges, ...removableConditions(creature).map((name) => condition(name, "warning"))];
}
