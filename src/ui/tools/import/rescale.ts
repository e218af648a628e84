import { type Block, blockFeature, creatureOf } from "../../../importer/index.ts";
import { rescaled } from "../../../scale/index.ts";
import { t } from "../../host/index.ts";

/** The block with our numbers for its own tier and role, in its features' words as well as in what they run. */
export function withOurNumbers(block: Block): Block {
  const tier = Math.max(1, block.tier);
  const { foe, text } = rescaled(creatureOf(block, "block"), tier, t("import.rescaledNote"));
  const features = block.features.map((feature, at) =>
    blockFeature({ ...feature, text: text(feature.text) }, foe.items[at]?.ability ?? feature.ability),
  );
  if (foe.kind === "environment" || block.kind === "environment")
    return block.kind === "environment" ? { ...block, tier, features, difficulty: foe.difficulty } : block;
  const { difficulty, thresholds, attack, experiences, hpPerHero, lunge } = foe;
  const tracks = { hp: foe.hp.max, stress: foe.stress.max };
  return { ...block, ...tracks, tier, features, difficulty, thresholds, attack, experiences, hpPerHero, lunge };
}
