import { ITEM_SHAPE, ITEM_SHAPES } from "../../rules/index.ts";
import * as field from "./fields.ts";
import { fieldsFrom } from "./from-shape.ts";

/** What an Item stores beside what the rules see. */
export interface ItemTexts {
  /** HTML. */
  description: string;
  /** An imported feature's original wording. */
  source: string;
}

class ItemModel extends field.Model {
  static override defineSchema(): field.Schema {
    return {
      ...field.format(),
      description: field.html(),
      source: field.text(),
      // Checked by readAbility. Foundry would hide the whole item if the field itself refused a stored value.
      ability: field.plainOrNull(),
      ...fieldsFrom(ITEM_SHAPE),
    };
  }
}

class WeaponModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.weapon) };
  }
}

class ArmorModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.armor) };
  }
}

class ShieldModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.shield) };
  }
}

class ConsumableModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.consumable) };
  }
}

class GoodsModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.goods) };
  }
}

class RelicModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.relic) };
  }
}

class FeatureModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.feature) };
  }
}

class PerkModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.perk) };
  }
}

class AbilityModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.ability) };
  }
}

class CallingModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.calling) };
  }
}

class OriginModel extends ItemModel {
  static override defineSchema(): field.Schema {
    return { ...super.defineSchema(), ...fieldsFrom(ITEM_SHAPES.origin) };
  }
}

export const itemModels = {
  weapon: WeaponModel,
  armor: ArmorModel,
  shield: ShieldModel,
  perk: PerkModel,
  ability: AbilityModel,
  consumable: ConsumableModel,
  goods: GoodsModel,
  relic: RelicModel,
  feature: FeatureModel,
  calling: CallingModel,
  origin: OriginModel,
};
