import { OWNERSHIP, type Source } from "../../../shared/protocol.ts";
import { Roll } from "../dice/roll.ts";
import { generation } from "../generation.ts";
import { ArrayField, SchemaField, type Schema } from "../model/nested-fields.ts";
import { JSONField, StringField } from "../model/simple-fields.ts";
import { game, page } from "../state.ts";
import { getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { ForeignDocumentField, common, flag, id, integer, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export type Speaker = { scene: string | null; actor: string | null; token: string | null; alias?: string };

const ROLL_MODES: Record<string, string> = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

/** Who may see a message, in this generation's names for the modes. Without a mode, the user's choice applies. */
function audience(mode: unknown, whisper: unknown): Source {
  const chosen =
    !mode || mode === "roll" ? game.settings.get("core", generation < 14 ? "rollMode" : "messageMode") : mode;
  const key = generation < 14 ? ROLL_MODES[String(chosen)] : chosen;
  const gms =
    Array.isArray(whisper) && whisper.length > 0
      ? whisper
      : ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  if (key === "gm" || key === "blind") return { whisper: gms, blind: key === "blind" };
  if (key === "self") return { whisper: [game.userId], blind: false };
  if (key !== "public" && key !== "ic") console.error(`"${String(chosen)}" is not a mode in Foundry ${generation}.`);
  return { whisper: [], blind: false };
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare readonly author: User | null;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: integer(0),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: integer(() => Date.now()),
      title: text(),
      flavor: text(),
      content: text(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: flag(),
      rolls: new ArrayField(new JSONField()),
      sound: new StringField({ nullable: true, blank: false, initial: null }),
      emote: flag(),
    };
  }

  static getSpeaker(
    given: { scene?: Scene; actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const named = (getProperty(given.token, "document") ?? given.token) as TokenDocument | null | undefined;
    const own = given.actor && (given.actor.getActiveTokens(false, true)[0] as TokenDocument | undefined);
    const token = named ?? given.actor?.token ?? (given.actor ? own : page.canvas?.tokens?.controlled[0]?.document);
    const actor = given.actor ?? token?.actor ?? game.user.character;
    return {
      scene: (token?.parent ?? given.scene ?? game.scenes.viewed)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: given.alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((one) => one?.toLowerCase() === wanted));
  }

  get alias(): string {
    return this.speaker.alias || this.author?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is in everyone's log, and only its content is private. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || !this.isRoll) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this.author === user ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  getRollData(): object {
    return this.speakerActor?.getRollData() ?? {};
  }

  override async _preCreate(data: Source, options: Source, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("A message's rolls must be evaluated.");
    const [own, other] = generation < 14 ? ["rollMode", "messageMode"] : ["messageMode", "rollMode"];
    if (options[other]) console.error(`Foundry ${generation} takes the option ${own}, not ${other}.`);
    if (options[own]) this.updateSource(audience(options[own], this.whisper));
  }
}

// Each generation has only its own name for applying a mode.
const applier = generation < 14 ? "applyRollMode" : "applyMode";
Reflect.set(ChatMessage, applier, (data: Source, mode?: string) => Object.assign(data, audience(mode, data.whisper)));
Reflect.set(ChatMessage.prototype, applier, function (this: ChatMessage, mode?: string) {
  this.updateSource(audience(mode, this.whisper));
});
