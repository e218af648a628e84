import { freeName } from "../authority/reading/names.ts";
import { updateSource } from "../compat/untyped.ts";
import { isBar } from "./bars.ts";

export class WedgelightToken extends TokenDocument {
  /** Copies of an adversary are numbered, so that people can say which one they mean. */
  protected override async _preCreate(
    ...[data, options, user]: Parameters<TokenDocument["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.actorLink || game.actors.get(this.actorId ?? "")?.type !== "adversary") return undefined;
    const taken = this.parent?.tokens.map(({ name }) => name) ?? [];
    if (taken.includes(this.name)) updateSource(this, { name: freeName(this.name, taken) });
  }

  /** Foundry lets a bar be edited only if its `value` is stored. Ours is worked out, and an edit becomes a command. */
  override getBarAttribute(
    ...given: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...given);
    return bar && isBar(bar.attribute) ? { ...bar, editable: true } : bar;
  }
}
