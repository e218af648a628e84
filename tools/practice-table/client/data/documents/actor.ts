import type { Source } from "../../../shared/protocol.ts";
import type { DocumentCollection } from "../collections/document-collection.ts";
import { CONST } from "../constants.ts";
import { generation } from "../generation.ts";
import { Hooks } from "../hooks.ts";
import { EmbeddedDataField, type Schema } from "../model/nested-fields.ts";
import { CONFIG, game } from "../state.ts";
import { getProperty, mergeObject } from "../utils.ts";
import { getDocumentClass } from "../uuid.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";
import type { Item } from "./item.ts";
import { EmbeddedCollectionField, image, listed, typed } from "./schema.ts";
import { PrototypeToken } from "./token-schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** The actors whose base data has been prepared, and whose effects have not yet been. */
const begun = new WeakSet<Actor>();

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare readonly parent: TokenDocument | null;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image((source: Source) => this.getDefaultArtwork(source).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Source): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareBaseData(): void {
    begun.add(this);
  }

  override prepareEmbeddedDocuments(): void {
    if (!begun.delete(this) && generation >= 14) throw new Error("An Actor's prepareBaseData must call super.");
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  applyActiveEffects(): void {
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
  }

  getRollData(): object {
    return this.system;
  }

  getDependentTokens({ linked = false }: { linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** Only those on the scene that this seat is viewing. */
  getActiveTokens(linked: boolean = false, asDocuments: boolean = false): unknown[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent === game.scenes.viewed);
    return asDocuments ? tokens : tokens.map((token) => getProperty(token, "object")).filter(Boolean);
  }

  async getTokenDocument(placement: Source = {}, context: Source = {}): Promise<TokenDocument> {
    const { randomImg: _random, appendNumber, prependAdjective: _adjective, ...data } = this.prototypeToken.toObject();
    data.name ||= this.name;
    if (appendNumber && !data.actorLink) {
      const taken = new Set(game.scenes.current?.tokens.map((token) => token.name));
      let count = 1;
      while (taken.has(`${String(data.name)} (${count})`)) count += 1;
      data.name = `${String(data.name)} (${count})`;
    }
    return new (getDocumentClass("Token"))(
      mergeObject({ ...data, actorId: this.id }, placement),
      context,
    ) as TokenDocument;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not a status effect.`);
    const held = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (held.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        held.map(({ id }) => String(id)),
      );
      return false;
    }
    if (active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId, { parent: this });
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return CONFIG.ActiveEffect.documentClass.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta: boolean = false,
    isBar: boolean = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const asked = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const changes = { [`system.${path}`]: isBar ? Math.min(Math.max(asked, 0), max) : asked };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this)
      ? this.update(changes)
      : this;
  }

  override async _preCreate(data: Source, options: Source, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }

  protected override _initialize(context?: Source): void {
    super._initialize(context);
    this.statuses = new Set();
  }
}
