import { planOf } from "../sync/reading/boards.ts";
import { readCreature } from "../sync/reading/creatures.ts";
import { idOfActor } from "../sync/reading/ids.ts";
import { likelyHeroesOn } from "../sync/reading/party.ts";
import { readTable } from "../sync/reading/table.ts";
import { refuse } from "../sync/refusals.ts";
import { issue } from "../sync/send.ts";
import { refusalText } from "../sync/wording.ts";
import { notify, t } from "../versions/text.ts";
import {
  type Call,
  type Command,
  type DamageType,
  type LastingEffect,
  type Refusal,
  scenePlan,
  STASH,
  type Trait,
} from "../../rules/index.ts";
import { mistakeIn } from "./api-arguments.ts";
import { type Applied, effectsOf } from "./api-effects.ts";
import { WedgelightItem } from "./item.ts";

/** `game.system.api`. All of it is promised for good, so it is small and shows none of our own shapes. */

type Result = { ok: true } | { ok: false; reason: string };
type Pool = "fear" | "actTension" | "sceneTension" | "actionTokens";

interface Beginning {
  map?: Scene | null;
  name?: string;
  heroes?: Actor[];
}

interface Calling {
  difficulty?: number;
  stake?: string;
  kind?: Call["kind"];
  secret?: boolean;
}

interface Awarding {
  to?: Actor;
  coins?: number;
  items?: (Item | string)[];
}

const resultOf = (refusal: Refusal | null): Result =>
  refusal ? { ok: false, reason: refusalText(refusal) } : { ok: true };

/** A macro may pass anything. What is not an actor is refused here, and the rest by the command's schema. */
async function run(actors: unknown[], command: (ids: string[]) => Command): Promise<Result> {
  if (!actors.every((actor) => actor instanceof Actor)) return resultOf(refuse("notAnActor"));
  return resultOf(await issue(command(actors.map(idOfActor))));
}

const api = Object.freeze({
  /** Null where the pool is not in play. */
  pools(): Record<Pool | "clock", number | null> {
    const { settings, world, scene } = readTable();
    const tension = settings.currency !== "fear";
    return {
      fear: settings.currency === "tension" ? null : world.fear,
      actTension: tension ? world.actTension : null,
      sceneTension: tension && scene ? scene.tension : null,
      actionTokens: world.tracker?.length ?? null,
      clock: scene?.clock ? Math.max(0, scene.clock.size - scene.spent) : null,
    };
  },

  adjustPool: (pool: Pool, by: number) => run([], () => ({ type: "setPool", pool, value: by, relative: true })),

  rollTrait: (hero: Actor, trait: Trait, { difficulty }: { difficulty?: number } = {}) =>
    run([hero], ([id = ""]) => ({ type: "actionRoll", hero: id, trait, difficulty })),

  callRoll: (heroes: Actor | Actor[], traits: Trait | Trait[], { difficulty, stake, kind, secret }: Calling = {}) =>
    run([heroes].flat(), (ids) => ({
      type: "callRoll",
      heroes: [...new Set(ids)],
      traits: [...new Set([traits].flat())],
      difficulty,
      stake,
      kind,
      secret,
    })),

  dealDamage: (
    targets: Actor | Actor[],
    amount: string | number,
    { type, direct }: { type?: DamageType; direct?: boolean } = {},
  ) =>
    run([targets].flat(), (ids) => ({
      type: "damage",
      targets: [...new Set(ids)],
      amount: String(amount),
      types: type && [type],
      direct,
    })),

  async beginScene({ map = game.scenes.active, name, heroes }: Beginning = {}): Promise<Result> {
    if (map && !(map instanceof Scene && !map.pack)) return resultOf(refuse("notAMap"));
    const plan = (map && planOf(map)) ?? scenePlan();
    return run([heroes ?? []].flat(), (ids) => ({
      type: "beginScene",
      plan: { ...plan, name: name ?? plan.name },
      heroes: heroes ? [...new Set(ids)] : likelyHeroesOn(readTable(), map),
      map: map?.id ?? undefined,
    }));
  },

  async applyEffect(targets: Actor | Actor[], name: string, applied: Applied): Promise<Result> {
    const effects = effectsOf(applied);
    if (!Array.isArray(effects)) return resultOf(effects);
    return run([targets].flat(), (ids) => ({ type: "applyEffects", targets: [...new Set(ids)], name, effects }));
  },

  async endEffect(target: Actor, name: string): Promise<Result> {
    if (!(target instanceof Actor)) return resultOf(refuse("notAnActor"));
    // What someone typed in an Active Effect of their own is not the rules' to end.
    const isNamed = ({ id, source }: LastingEffect): boolean => source.name === name && !id.endsWith("+");
    const held = readCreature(target)?.effects.filter(isNamed) ?? [];
    if (held.length === 0) return resultOf(refuse("noSuchEffect", { name: String(name) }));
    for (const { id } of held) {
      const refusal = await issue({ type: "endEffect", creature: idOfActor(target), effect: id });
      if (refusal) return resultOf(refusal);
    }
    return resultOf(null);
  },

  award: ({ to, coins, items = [] }: Awarding = {}) =>
    run(to === undefined ? [] : [to], ([hero = STASH]) => ({
      type: "award",
      to: hero,
      coins,
      wares: items.map((item) => (item instanceof Item ? item.uuid : item)),
    })),

  async useItem(given: Item | string): Promise<void> {
    const item: unknown = typeof given === "string" ? await fromUuid(given).catch(() => null) : given;
    if (item instanceof WedgelightItem) await item.use();
    else notify("warn", t("system.noSuchItem"));
  },
});

export function registerApi(): void {
  const checked = Object.entries(api).map(([name, call]) => [
    name,
    (...given: unknown[]): unknown => {
      const mistake = mistakeIn(name, given);
      return mistake ? Promise.resolve(resultOf(mistake)) : Reflect.apply(call, api, given);
    },
  ]);
  Object.assign(game.system, { api: Object.freeze(Object.fromEntries(checked)) });
}
