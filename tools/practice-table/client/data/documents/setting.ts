import type { Source } from "../../../shared/protocol.ts";
import type { Schema } from "../model/nested-fields.ts";
import { JSONField } from "../model/simple-fields.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import { common, id, name } from "./schema.ts";

export class Setting extends Document {
  static override documentName = "Setting";

  declare key: string;
  declare value: unknown;
  /** Null for a setting of the world. */
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      ...common(),
      key: name(),
      value: new JSONField({ required: true, nullable: true, initial: null }),
      user: id(),
    };
  }

  override _onCreate(data: Source, options: Source, userId: string): void {
    super._onCreate(data, options, userId);
    this.announce(options, userId);
  }

  override _onUpdate(changed: Source, options: Source, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.announce(options, userId);
  }

  protected announce(options: Source, userId: string): void {
    const config = game.settings.settings.get(this.key);
    if (!config || (this.user !== null && this.user !== game.userId)) return;
    config.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }
}
