import {
  fill,
  type Goal,
  type Group,
  obstacleTo,
  type Odds,
  type Recruit,
  type Temper,
} from "../../../forecast/index.ts";
import { type Hero, isScenery, type Settings } from "../../../rules/index.ts";
import { tierOfParty } from "../../widgets/party-tier.ts";
import type { Run } from "../forecast/index.ts";
import { forecastable } from "./cast.ts";
import { type Encounter, encounters } from "./encounters.svelte.ts";
import type { Entry } from "./entries.ts";

/** All that a verdict depends on. */
export interface Inputs {
  encounter: Pick<Encounter, "lines" | "environment">;
  party: Hero[];
  settings: Settings;
  gm: Temper;
}

/** Enough for a verdict that seldom changes, and few enough to try several groups. */
const MOST_FIGHTS = 200;

const recruitOf = ({ uuid, tier, role, setting }: Entry): Recruit => ({
  id: uuid,
  tier: Number(tier) || 1,
  role,
  setting,
});

/** Keeps a forecast running for the encounter that is being built, and fills that encounter. */
export class Judge {
  /** What is being filled to. */
  goal: Goal | null = $state(null);
  /** The last filling found no group of this verdict. */
  missed: Goal | null = $state(null);
  readonly run: Run;
  readonly #inputs: () => Inputs;
  #judged = "";
  /** Rises with each forecast, so that an earlier one knows to stop. */
  #turn = 0;
  #fillings = 0;

  constructor(run: Run, inputs: () => Inputs) {
    this.run = run;
    this.#inputs = inputs;
  }

  /** Call it from an effect. Any change but a filling's own ends the filling. */
  follow(): void {
    if (this.#keyOfInputs() !== this.#judged) this.restart();
  }

  restart(): void {
    [this.goal, this.missed] = [null, null];
    void this.#forecast();
  }

  close(): void {
    this.#turn++;
    this.run.cancel();
  }

  /** Keeps what the GM added, and replaces what was proposed before. */
  async fill(goal: Goal, found: readonly Entry[], byUuid: ReadonlyMap<string, Entry>): Promise<void> {
    const { party, encounter } = this.#inputs();
    const own = encounter.lines.filter(({ proposed }) => !proposed);
    const kept = own.flatMap(({ uuid, count }) => Array.from({ length: count }, () => byUuid.get(uuid) ?? []).flat());
    const pool = found.filter(
      ({ kind, uuid, isLinked, isAlly }) =>
        kind === "adversary" && !isLinked && !isAlly && !own.some((line) => line.uuid === uuid),
    );
    const propose = (group: Group): void => {
      const lines = group.map(({ id, count }) => ({
        uuid: id,
        name: byUuid.get(id)?.name ?? "",
        count,
        proposed: true,
      }));
      encounters.change({ lines: [...own, ...lines] });
    };
    [this.goal, this.missed] = [goal, null];
    const seed = 1000 * encounters.saved.length + ++this.#fillings;
    const brief = {
      goal,
      seed,
      heroes: party.length,
      tier: tierOfParty(party),
      kept: kept.filter((entry) => !isScenery(entry)).map(recruitOf),
      pool: pool.map(recruitOf),
    };
    const filling = await fill(brief, (group, isOver) => (propose(group), this.#forecast(isOver)));
    if (!filling) return;
    [this.goal, this.missed] = [null, filling.isMet ? null : goal];
    if (filling.isMet) return;
    propose(filling.group);
    await this.#forecast();
  }

  #keyOfInputs(): string {
    const { encounter, ...rest } = this.#inputs();
    return JSON.stringify([encounter.lines.map(({ uuid, count }) => [uuid, count]), encounter.environment?.uuid, rest]);
  }

  /** Null if there is nothing to forecast, or another forecast has taken over. */
  async #forecast(isOver?: (odds: Odds) => boolean): Promise<Odds | null> {
    const turn = ++this.#turn;
    const { encounter, party, settings, gm } = this.#inputs();
    this.#judged = this.#keyOfInputs();
    this.run.clear();
    const cast = await forecastable(encounter, party, settings);
    if (turn !== this.#turn) return null;
    const odds = obstacleTo(cast)
      ? null
      : await this.run.start(cast, gm, (odds) => odds.fights >= MOST_FIGHTS || !!isOver?.(odds));
    if (!odds && turn === this.#turn) this.goal = null;
    return turn === this.#turn ? odds : null;
  }
}
