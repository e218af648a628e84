import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { mergeLanguage } from "../../tools/build/lang.ts";
import { probeOf, SOFTENING } from "./probes.ts";
import { CASTS, EVERYONE, perform, sceneFor, sideOf } from "./stage.ts";

/**
 * Walks what the editor offers: each kind of ability, trigger, side, gate, recipient and effect.
 * With VOCABULARY=all it tries every mix, which takes minutes. Otherwise the side changes from one gate to the next, so
 * every effect still meets each trigger with each gate, each trigger with each side, and each gate with each side.
 */
const TRIES_ALL = process.env.VOCABULARY === "all";

const strings = mergeLanguage("lang/en").WEDGELIGHT;
const templates = {};
function translate(key, words = {}) {
  const template = (templates[key] ??= key.split(".").reduce((group, part) => group?.[part], strings));
  if (typeof template !== "string") throw new Error(`There is no string at ${key}.`);
  return template.replace(/\{(\w+)\}/g, (_, name) => words[name]);
}

function hostsOf(side) {
  const triggered = rules.triggersOfferedTo(side).flatMap((kind) =>
    ["reaction", "passive"].map((host) => ({
      kind: host,
      trigger: { kind, ...(kind === "countdownEnds" && { name: "Bell" }) },
    })),
  );
  const own = [
    { kind: "setup" },
    { kind: "interrupt", answers: ["attack"] },
    { roll: "power", power: 2 },
    { roll: "power", power: 2, crits: [{ name: "Crit" }] },
    { roll: "action" },
  ];
  return [{ kind: "action" }, { kind: "reaction" }, { kind: "passive" }, ...(side === "hero" ? own : []), ...triggered];
}

const roll = (difficulty) => ({ kind: "reactionRoll", difficulty });
const damage = (amount) => ({ kind: "damage", amount });

/** What comes before the effect, so that its gate lets the targets through or, with `shut`, does not. */
const LEADS = [
  { on: "landed", before: [] },
  { on: "landed", before: [roll(99)] },
  { on: "landed", before: [roll(1)], shut: true },
  { on: "avoided", before: [roll(1)] },
  { on: "avoided", before: [roll(99)], shut: true },
  { on: "always", before: [roll(1)] },
  { on: "wounded", before: [damage(1)] },
  { on: "major", before: [damage(20)] },
  { on: "major", before: [damage(10)], shut: true },
  { on: "severe", before: [damage(40)] },
].map((lead) => ({ ...lead, before: lead.before.map(rules.effectFrom) }));
const AFTER_ACTION_ROLL = [
  { on: "landed", before: [], fails: true, shut: true },
  { on: "avoided", before: [], fails: true },
  { on: "always", before: [], fails: true },
];

function targetsOf(side, ability) {
  const { holder, ally, enemies } = CASTS[side];
  const { cause } = sceneFor(side, ability);
  return { self: [holder], allies: [ally], enemies, everyone: [ally, ...enemies], cause: [cause] }[ability.targets.who];
}

/** What is wrong with one effect in one place, or nothing. */
function faultsOf({ side, lead, withEffect, without, text, textWithout }, effect, given) {
  const ability = withEffect(effect);
  if (text(ability) === textWithout) return ["has no rules text"];
  const { holder } = CASTS[side];
  const played = perform(side, ability, lead);
  const probe =
    given.softens && ["incomingDamage", "allyThreatened"].includes(ability.trigger?.kind) ? SOFTENING : given;
  if (probe.once) return probe.once(played) > probe.once(without) !== !lead.shut ? ["the table"] : [];

  const { suits } = rules.definitionOf(effect);
  const recipients = lead.shut ? [] : effect.to === "self" ? [holder] : targetsOf(side, ability);
  const fallen = sceneFor(side, ability).falls;
  return EVERYONE.filter((id) => id !== fallen).filter((id) => {
    const expected = recipients.includes(id) && (suits?.(effect, sideOf(id)) ?? true);
    return probe.each(played, id) > probe.each(without, id) !== expected;
  });
}

/** Each effect that can be chosen there, with the probe that goes with it. */
const BLANKS = Object.fromEntries(rules.EFFECT_KINDS.map((kind) => [kind, rules.blankEffect(kind)]));

function offeredAt(placement, on) {
  const { ability } = placement;
  const canChoose = !rules.holdsAlways(ability) && ability.targets.who !== "self";
  return rules.kindsOfferedAt(placement).flatMap((kind) => {
    const main = probeOf(kind);
    const recipients = canChoose && !rules.EFFECTS[kind].editor.noRecipient ? rules.RECIPIENTS : ["targets"];
    return recipients.flatMap((to) => {
      const blank = { ...BLANKS[kind], to, on, ...("until" in rules.EFFECTS[kind].fields && { until: ["rest"] }) };
      const tried = [main, main.otherwise]
        .filter(Boolean)
        .map((probe) => ({ probe, effect: { ...blank, ...probe.fields } }));
      return tried.find(({ effect }) => rules.worksAt(effect, placement)) ?? [];
    });
  });
}

function placesIn(side, host, turn) {
  const base = rules.abilityFrom(host);
  const isCrit = base.crits.length > 0;
  const voice = { translate, holder: side };
  const text = (ability) =>
    isCrit ? rules.critText(ability.crits[0], ability, voice) : rules.abilityText(ability, voice);
  const leads = rules.holdsAlways(base)
    ? LEADS.slice(0, 1)
    : [...LEADS, ...(base.roll === "action" ? AFTER_ACTION_ROLL : [])];
  const sides = rules.sidesOfferedFor(base);
  return sides.flatMap((who, sideAt) =>
    leads.flatMap((lead, leadAt) => {
      if (!TRIES_ALL && leads.length > 1 && (turn + leadAt) % sides.length !== sideAt) return [];
      const ability = { ...base, targets: { ...base.targets, who, pick: "all", range: "far" }, effects: lead.before };
      const placement = { holder: side, ability, list: isCrit ? "crit" : "ability", before: lead.before };
      const withEffect = (...added) =>
        isCrit
          ? { ...ability, crits: [{ ...base.crits[0], effects: added }] }
          : { ...ability, effects: [...lead.before, ...added] };
      const canLead = lead.before.every((effect) =>
        rules.worksAt(effect, { ...placement, list: "ability", before: [] }),
      );
      const hasTargets = targetsOf(side, ability).some((id) => id !== sceneFor(side, ability).falls);
      if (!canLead || !hasTargets || !rules.gatesAt(placement).includes(lead.on)) return [];
      return {
        side,
        lead,
        placement,
        withEffect,
        text,
        textWithout: text(withEffect()),
        without: perform(side, ability, lead),
      };
    }),
  );
}

const CASES = ["hero", "foe"].flatMap((side) =>
  hostsOf(side).map((host, turn) => [side, JSON.stringify(host), host, turn]),
);

test.each(CASES)(
  "[F2] on a %s's %s, every effect that can be chosen does what its text says",
  (side, _name, host, turn) => {
    const tried = placesIn(side, host, turn).flatMap((place) =>
      offeredAt(place.placement, place.lead.on).map(({ effect, probe }) => ({
        place,
        effect,
        faults: faultsOf(place, effect, probe),
      })),
    );
    const faults = tried
      .filter(({ faults }) => faults.length > 0)
      .map(({ place: { lead, placement }, effect, faults }) =>
        [
          effect.kind,
          `to ${effect.to}`,
          placement.ability.targets.who,
          lead.on,
          lead.shut ? "shut" : "open",
          lead.before[0]?.kind,
          ...faults,
        ].join(", "),
      );
    expect(tried.length).toBeGreaterThan(10);
    expect(faults.length, faults.slice(0, 12).join(" | ")).toBe(0);
  },
);
