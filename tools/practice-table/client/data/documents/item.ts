import type { Source } from "../../../shared/protocol.ts";
import type { DocumentCollection } from "../collections/document-collection.ts";
import type { Schema } from "../model/nested-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, image, listed, typed } from "./schema.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare readonly parent: Actor | null;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Item"),
      img: image((source: Source) => this.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Source): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.parent !== null;
  }

  getRollData(): object {
    return this.system;
  }
}
