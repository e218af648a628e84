/** What Tension and Fear buy outside a fight (N8). */
export const PURCHASES = [
  "complication",
  "aspect",
  "tick",
  "hindrance",
  "stress",
  "threat",
  "upheaval",
  "reversal",
] as const;
export type PurchaseKind = (typeof PURCHASES)[number];
