import { ADVERSARY_SHAPE, ENVIRONMENT_SHAPE, HERO_SHAPE } from "../../rules/index.ts";
import * as field from "./fields.ts";
import { fieldsFrom } from "./from-shape.ts";

/** What an Actor stores beside the numbers that the rules see. */
export interface ActorTexts {
  /** HTML. */
  notes: string;
  summary: string;
  /** Empty on a hero. */
  motives: string;
  /** How to play it, for the GM alone. Empty on a hero. */
  tactics: string;
  /** Where it is met: one of ours, such as `coast`, or the GM's own word. Empty on a hero. */
  setting: string;
  /** Players may read the stat block. Always true of a hero. */
  revealed: boolean;
}

const texts = (): field.Schema => ({ ...field.format(), notes: field.html(), summary: field.text() });
const foeTexts = (): field.Schema => ({
  ...texts(),
  motives: field.text(),
  tactics: field.text(),
  setting: field.text(),
  revealed: field.flag(),
});

class HeroModel extends field.Model {
  static override defineSchema(): field.Schema {
    return { ...texts(), ...fieldsFrom(HERO_SHAPE) };
  }
}

class AdversaryModel extends field.Model {
  static override defineSchema(): field.Schema {
    return { ...foeTexts(), ...fieldsFrom(ADVERSARY_SHAPE) };
  }
}

class EnvironmentModel extends field.Model {
  static override defineSchema(): field.Schema {
    return { ...foeTexts(), ...fieldsFrom(ENVIRONMENT_SHAPE) };
  }
}

export const actorModels = { hero: HeroModel, adversary: AdversaryModel, environment: EnvironmentModel };
