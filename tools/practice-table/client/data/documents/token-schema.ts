import { CONST } from "../constants.ts";
import { generation } from "../generation.ts";
import { DataModel } from "../model/data-model.ts";
import { SchemaField, type Schema } from "../model/nested-fields.ts";
import { AnyField, StringField } from "../model/simple-fields.ts";
import { game } from "../state.ts";
import { flag, image, integer, number, object, text } from "./schema.ts";

const optionalText = (initial: unknown): StringField =>
  new StringField({ required: true, nullable: true, blank: false, initial });

/** What a placed token shares with an actor's prototype. */
export function tokenSchema(): Schema {
  const display = { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) };
  return {
    name: text(),
    displayName: integer(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    displayBars: integer(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    ...(generation >= 14 && { depth: number(1) }),
    texture: new SchemaField({
      src: image(CONST.DEFAULT_TOKEN),
      anchorX: number(0.5),
      anchorY: number(0.5),
      scaleX: number(1),
      scaleY: number(1),
      fit: text("contain"),
      tint: text("#ffffff"),
    }),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: integer(CONST.TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    bar1: new SchemaField({ attribute: optionalText(() => game.system.primaryTokenAttribute ?? null) }),
    bar2: new SchemaField({ attribute: optionalText(() => game.system.secondaryTokenAttribute ?? null) }),
    light: object(),
    sight: object({ enabled: false, range: 0 }),
    detectionModes: new AnyField(),
    occludable: object(),
    ring: object({ enabled: false }),
    turnMarker: object({ mode: 1 }),
    movementAction: optionalText(null),
    flags: object(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return { ...tokenSchema(), randomImg: flag(), appendNumber: flag(), prependAdjective: flag() };
  }
}
