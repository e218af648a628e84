import { isSceneryActor } from "../sync/reading/creatures.ts";
import { freeName } from "../sync/reading/names.ts";
import { isByRules } from "../sync/writing/edits.ts";
import type { Movement } from "../versions/movement.ts";
import { sourceOf } from "../versions/sources.ts";
import { updateSource } from "../versions/writes.ts";
import { aliasOf } from "./aliases.ts";
import { isBar } from "./bars.ts";

type Claim = (token: TokenDocument, movement: Movement) => boolean;
let claims: Claim = () => false;

/** The handler is asked before a person's move is saved, on their own page. If it says yes, Foundry drops the move. */
export const onTokenMove = (handler: Claim): void => void (claims = handler);

export class WedgelightToken extends TokenDocument {
  /** Copies of an adversary are numbered, so that people can say which one they mean. Several can be pasted at once. */
  protected static override async _preCreateOperation(
    ...[tokens, operation, user]: Parameters<typeof TokenDocument._preCreateOperation>
  ): Promise<boolean | void> {
    if ((await super._preCreateOperation(tokens, operation, user)) === false) return false;
    const taken = tokens[0]?.parent?.tokens.map((token) => sourceOf(token).name) ?? [];
    for (const token of tokens) {
      const isCopy = !token.actorLink && game.actors.get(token.actorId ?? "")?.type === "adversary";
      if (isCopy && taken.includes(token.name)) updateSource(token, { name: freeName(token.name, taken) });
      taken.push(token.name);
      // Whoever stands in a fire or on a trap must still be the one that a click finds.
      if (isSceneryActor(game.actors.get(token.actorId ?? ""))) updateSource(token, { sort: -1 });
    }
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const name = aliasOf(this);
    if (name) Object.assign(this, { name });
  }

  protected override async _preUpdateMovement(
    ...[movement, operation]: Parameters<TokenDocument["_preUpdateMovement"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    if (!isByRules(operation) && claims(this, movement)) return false;
  }

  /** Foundry clears the history as a Combatant's turn starts, which ours never do. Moves are in the log instead. */
  protected override _shouldRecordMovementHistory(): boolean {
    return false;
  }

  /** Foundry lets a bar be edited only if its `value` is stored. Ours is worked out, and an edit becomes a command. */
  override getBarAttribute(
    ...given: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...given);
    return bar && isBar(bar.attribute) ? { ...bar, editable: true } : bar;
  }
}
