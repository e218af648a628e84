import type { Command, GameEvent, Id, Refusal, Table } from "../../../rules/index.ts";
import { actorOf, idsIn } from "../reading/ids.ts";
import { freeName } from "../reading/names.ts";
import { isOriginal, tokensOfActor } from "../reading/originals.ts";
import { tokensInPlay } from "../reading/table.ts";
import { mapNamedBy } from "../reading/table-for.ts";
import { refuse } from "../refusals.ts";
import { freshId } from "../rehearsal.ts";
import { sparingHeld } from "./spare.ts";
import type { Edit } from "./edits.ts";
import { addRoute, editsBetween } from "./plan.ts";
import { preparedEdits } from "./prepared-store.ts";
import { type Summon, summonOf } from "./summon-store.ts";

/** Every write of play is planned here. None goes to an original: a copy takes its place, or the command is refused. */

export interface Outcome {
  command: Command;
  table: Table;
  events: GameEvent[];
}

export type Plan = { refusal: Refusal } | ({ refusal: null; edits: Edit[] } & Outcome);

/** The originals that these edits would write to, or that would be in the fight. */
function originalsUsed({ creatures }: Table, { fight }: Table, edits: Edit[]): Id[] {
  const summons = edits.filter(({ kind }) => kind === "summon").map(summonOf);
  const gainsTokens = (id: Id): boolean => summons.some(({ source, token }) => token && source === id);
  return [...new Set([...edits.map(({ id }) => id), ...(fight?.members ?? [])])].filter(
    (id) => id.startsWith("Actor.") && id in creatures && (isOriginal(actorOf(id)) || gainsTokens(id)),
  );
}

const hasPartInPlay = ({ creatures, fight, scene }: Table, id: Id): boolean =>
  Boolean(creatures[id]?.place || fight?.members.includes(id) || scene?.environment === id);

/** Marks that an original already bears would be on every new token, so the GM can take them off by hand. */
function onlyClears(command: Command, { creatures }: Table, edits: Edit[]): boolean {
  if (command.type === "condition") return !command.active;
  if (command.type === "endEffect") return true;
  if (command.type === "setCounter") {
    const counter = creatures[command.creature]?.counters.find(({ name }) => name === command.name);
    return command.count < (counter?.count ?? 0);
  }
  if (command.type !== "set") return false;
  const own = edits.find(({ id, key }) => id === command.creature && key.split(".")[0] === command.gauge);
  return Number(own?.after) < Number(own?.before);
}

/** The same data, about another creature. */
export const withId = <Value>(value: Value, from: Id, to: Id): Value =>
  JSON.parse(JSON.stringify(value).replaceAll(from, to));

/** The edits that make a copy of an original, and hand it the original's linked tokens. */
function copyEdits({ creatures }: Table, original: Id, copy: Id, taken: string[]): Edit[] {
  const actor = actorOf(original);
  if (!actor) return [];
  const linked = tokensOfActor(actor).filter(({ actorLink }) => actorLink);
  const others = Object.values(creatures).filter(({ id }) => id !== original);
  const name = linked.length > 0 ? actor.name : freeName(actor.name, [...taken, ...others.map((one) => one.name)]);
  taken.push(name);
  const data: Summon = { source: original, name, system: {}, token: null };
  const after = copy.slice("Actor.".length);
  return [
    { kind: "summon", id: copy, key: "", after: true, data },
    ...linked.map(({ uuid }): Edit => ({ kind: "link", id: uuid, key: "", before: actor.id, after })),
  ];
}

/** Plans as if each copy had been there before the command, equal to its original, and had been the one to act. */
function withCopies(before: Table, outcome: Outcome, originals: Id[]): Outcome & { edits: Edit[] } {
  const map = mapNamedBy(outcome.command);
  const [creatures, tokens] = [{ ...before.creatures }, tokensInPlay(map)];
  const making: Edit[] = [];
  const taken: string[] = [];
  let renamed = outcome;
  for (const original of originals) {
    const copy = `Actor.${freshId()}`;
    const [creature, token] = [before.creatures[original], tokens.get(original)];
    if (creature) creatures[copy] = { ...creature, id: copy };
    if (token) tokens.set(copy, token);
    making.push(...copyEdits(before, original, copy, taken));
    renamed = withId(renamed, original, copy);
  }
  // The bestiary still names the originals, which a summon is made from.
  return { ...renamed, edits: [...making, ...editsBetween({ ...before, creatures }, renamed.table, map, tokens)] };
}

function sparingOriginals(before: Table, outcome: Outcome): Plan {
  const { command, table } = outcome;
  const map = mapNamedBy(command);
  const edits = editsBetween(before, table, map, tokensInPlay(map));
  const inUse = originalsUsed(before, table, edits);
  const named = idsIn(command);
  const idle = inUse.find((id) => named.has(id) && !hasPartInPlay(before, id) && !hasPartInPlay(table, id));
  if (inUse.length === 0 || (idle && onlyClears(command, before, edits))) return { refusal: null, ...outcome, edits };
  if (idle) return { refusal: refuse("original", { name: before.creatures[idle]?.name ?? "", id: idle }) };
  return { refusal: null, ...withCopies(before, outcome, inUse) };
}

const TRADES: Command["type"][] = ["give", "sell", "purchase"];

export function planWrites(before: Table, outcome: Outcome): Plan {
  const plan = sparingOriginals(before, outcome);
  if (plan.refusal) return plan;
  const { command } = plan;
  const { edits, refusal } = sparingHeld([...plan.edits, ...preparedEdits(command, before)], command);
  if (command.type === "move" && command.via) addRoute(edits, command.via);
  if (TRADES.includes(command.type)) for (const edit of edits) edit.traded = true;
  return refusal ? { refusal } : { ...plan, edits };
}
