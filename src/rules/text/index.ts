/** K16: every sentence about an ability is generated from its data, so that the two cannot disagree. */
export { abilityText, automationOf, critPriceText, critText, type Automation } from "./ability.ts";
export { costsOf, costText, type CostPart } from "./cost.ts";
export { attackText, damageText, modifiersText } from "./numbers.ts";
export { holdsAlways, triggerText } from "./trigger.ts";
export type { Translate, Voice } from "./voice.ts";
