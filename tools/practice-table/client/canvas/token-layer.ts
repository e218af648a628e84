import * as PIXI from "pixi.js-legacy";
import { core } from "../ui/host.ts";
import type { Token } from "./token.ts";
import type { Point } from "./walls.ts";

export function newToken(document: core.TokenDocument): Token {
  const TokenClass: typeof Token = Reflect.get(core.CONFIG.Token, "objectClass");
  return new TokenClass(document);
}

/** `canvas.tokens`. */
export class TokenLayer extends PIXI.Container {
  readonly objects = this.addChild(new PIXI.Container<Token>());
  readonly preview = this.addChild(new PIXI.Container<Token>());
  readonly turnMarkers = new Set<Token>();

  get placeables(): Token[] {
    return [...this.objects.children];
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get hover(): Token | null {
    return this.placeables.find((token) => token.hover) ?? null;
  }

  get(id: string): Token | undefined {
    return this.objects.children.find((token) => token.id === id);
  }

  /** The topmost token that this user can see at a point. */
  tokenAt({ x, y }: Point): Token | undefined {
    return this.objects.children.findLast((token) => token.isVisible && token.bounds.contains(x, y));
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  /** Sets this user's targets. They are not sent to other users. */
  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const { user } = core.game;
    const named = new Set(ids);
    for (const token of this.placeables) {
      const wanted = named.has(token.id) ? mode !== "release" : token.isTargeted && mode !== "replace";
      if (wanted === token.isTargeted) continue;
      token.targeted[wanted ? "add" : "delete"](user);
      user.targets[wanted ? "add" : "delete"](token);
      token.renderFlags.set({ refreshState: true });
      core.Hooks.callAll("targetToken", user, token, wanted);
    }
  }

  async addToken(document: core.TokenDocument): Promise<void> {
    if (!this.get(String(document.id))) await this.objects.addChild(newToken(document)).draw();
  }

  removeToken(token: Token): void {
    token.setTarget(false);
    token._preview?.destroy();
    token.destroy();
  }
}
