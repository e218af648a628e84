<script lang="ts">
  import { type Ability, actionTypeOf, automationOf } from "../../../rules/index.ts";
  import Chip from "../../controls/Chip.svelte";
  import TypeBadge from "../../widgets/TypeBadge.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import type { ItemView } from "./view.ts";

  let { item, ability }: { item: ItemView; ability: Ability | null } = $props();

  const FLAGS = ["blocks", "dodgesMelee", "blocksRanged"] as const;
  const { kind, fields } = $derived(item);
</script>

<div class="wl-row" style:gap="0.25rem">
  <Chip tip={wordTip("itemKind", kind)}>{wordName("itemKind", kind)}</Chip>
  {#if fields.calling}<Chip tone="accent">
      {t("growth.sheet.label", { calling: fields.calling, level: fields.level ?? 0 })}
    </Chip>{/if}
  {#if fields.weight}<Chip tip={wordTip("weight", fields.weight)}>{wordName("weight", fields.weight)}</Chip>{/if}
  {#if fields.hands !== undefined}<Chip tip={t("item.handsHint")}>
      {t(`item.handCount.${Math.min(2, fields.hands)}`)}
    </Chip>{/if}
  {#if fields.power !== undefined}<Chip tip={wordTip("term", "block")}>
      {t("item.blocksFor", { power: fields.power })}
    </Chip>{/if}
  {#each FLAGS.filter((flag) => fields[flag]) as flag (flag)}
    <Chip tip={t(`item.flag.${flag}.hint`)}>{t(`item.flag.${flag}.name`)}</Chip>
  {/each}
  {#if fields.tier}<Chip tip={t("party.tierHint")}>{t("party.tierIs", { tier: fields.tier })}</Chip>{/if}
  {#if fields.price}<Chip tip={t("party.priceHint")}>{t("party.coins", { count: fields.price })}</Chip>{/if}
  {#if kind === "goods"}
    <Chip>{t("party.count", { count: fields.quantity ?? 0 })}</Chip>
  {:else if fields.quantity !== undefined}
    <Chip tip={wordTip("gauge", "quantity")}>
      {t(fields.refill ? "item.charges" : "item.left", { quantity: fields.quantity, refill: fields.refill ?? 0 })}
    </Chip>
  {/if}
  {#if ability}
    {const automation = $derived(automationOf(ability))}
    {#if kind === "feature" && ability.kind === "action"}
      <TypeBadge type={actionTypeOf(ability)} />
    {:else}
      <Chip tip={wordTip("abilityKind", ability.kind)}>{wordName("abilityKind", ability.kind)}</Chip>
    {/if}
    <Chip tone={automation === "full" ? "plain" : "warning"} tip={t(`item.automation.${automation}.hint`)}>
      {t(`item.automation.${automation}.name`)}
    </Chip>
  {/if}
</div>
