import type { Source } from "../../../shared/protocol.ts";
import type { DocumentCollection } from "../collections/document-collection.ts";
import { Hooks } from "../hooks.ts";
import type { Schema } from "../model/nested-fields.ts";
import { game } from "../state.ts";
import { getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { EmbeddedCollectionField, ForeignDocumentField, common, flag, integer, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { fireTurnEvents, type TurnState } from "./turn-events.ts";

type Descendants<T> = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: T[],
  options: Source,
  userId: string,
];
type Dialogs = { confirm(options: Source): Promise<unknown> };

export class Combat extends Document {
  static override documentName = "Combat";

  declare readonly scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: integer(0, { min: 0 }),
      turn: integer(null, { min: 0 }),
      sort: integer(0),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  get settings(): Source {
    return { skipDefeated: false, resource: "" };
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Foundry passes the comparison unbound, so an override cannot use `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    this.current ??= this._getCurrentState();
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  _getCurrentState(): TurnState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  activate(options: Source = {}): Promise<Document[]> {
    const updates = game.combats.filter((combat) => combat.active || combat === this);
    return Combat.updateDocuments(
      updates.map((combat) => ({ _id: combat.id, active: combat === this })),
      options,
    );
  }

  startCombat(): Promise<this> {
    return this.moveTo("combatStart", { round: 1, turn: 0 }, 1);
  }

  nextRound(): Promise<this> {
    return this.moveTo("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    const turn = this.turn === null || round === 0 ? null : Math.max(this.turns.length - 1, 0);
    return this.moveTo("combatRound", { round, turn }, -1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.round === 0 || turn >= this.turns.length
      ? this.nextRound()
      : this.moveTo("combatTurn", { round: this.round, turn }, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.moveTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  /** Asks first, and then deletes the document. */
  async endCombat(): Promise<this> {
    const dialogs = getProperty(globalThis, "foundry.applications.api.DialogV2") as Dialogs;
    const question = {
      window: { title: "End the encounter?" },
      content: "<p>This empties the tracker.</p>",
      modal: true,
    };
    if (await dialogs.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Source[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(String(id)))) {
      updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(options?: { formula?: string }): Promise<this> {
    return this.rollInitiative(
      this.unrolled().map(({ id }) => String(id)),
      options,
    );
  }

  rollNPC(options?: { formula?: string }): Promise<this> {
    return this.rollInitiative(
      this.unrolled().flatMap(({ id, isNPC }) => (isNPC ? [String(id)] : [])),
      options,
    );
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  async resetAll(): Promise<this> {
    await this.update({
      turn: this.started ? 0 : null,
      combatants: this.combatants.map(({ _id }) => ({ _id, initiative: null })),
    });
    return this;
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    await Promise.all([...combatants].map((combatant) => combatant.token?.clearMovementHistory()));
  }

  _playCombatSound(_announcement: string): void {}
  async _onStartTurn(_combatant: Combatant, _context: Source): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: Source): Promise<void> {}
  async _onStartRound(_context: Source): Promise<void> {}
  async _onEndRound(_context: Source): Promise<void> {}

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!previous || !this.started) return;
    if (game.user.isActiveGM) await fireTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  override _onUpdate(changed: Source, options: Source, userId: string): void {
    super._onUpdate(changed, options, userId);
    const before = this.current;
    this.current = this._getCurrentState();
    if (changed.active) game.combats.viewed = this;
    if (!("round" in changed || "turn" in changed)) return;
    this.previous = before;
    if (options.turnEvents !== false) void this._manageTurnEvents();
    // Someone is taken to be next even while it is nobody's turn.
    if (this.started) this._playCombatSound(this.combatant?.isOwner ? "yourTurn" : "nextUp");
  }

  override _onCreateDescendantDocuments(...args: Descendants<Source>): void {
    super._onCreateDescendantDocuments(...args);
    this.followCombatant(args[5]);
  }

  override _onUpdateDescendantDocuments(...args: Descendants<Source>): void {
    super._onUpdateDescendantDocuments(...args);
    this.followCombatant(args[5]);
  }

  override _onDeleteDescendantDocuments(...args: Descendants<string>): void {
    super._onDeleteDescendantDocuments(...args);
    this.followCombatant(args[5]);
  }

  /** When the order changes, `turn` is rewritten so that it stays with the same combatant. */
  protected followCombatant(userId: string): void {
    const turn = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (this.turn === null || turn < 0 || turn === this._source.turn) return;
    this.turn = turn;
    if (userId === game.userId) void this.update({ turn }, { turnEvents: false });
  }

  protected unrolled(): Combatant[] {
    return this.combatants.filter(({ initiative }) => initiative === null);
  }

  protected async moveTo(hook: string, changes: Source, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  protected override _configure(context: Source): void {
    super._configure(context);
    Object.assign(this, { turns: [], current: undefined, previous: undefined });
  }
}
