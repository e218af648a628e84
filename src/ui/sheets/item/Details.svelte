<script lang="ts">
  import { COUNT_MAX, TUNING, WEIGHTS } from "../../../rules/index.ts";
  import NumberField from "../../controls/NumberField.svelte";
  import Section from "../../controls/Section.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import TextField from "../../controls/TextField.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { wordName, wordOptions, wordTip } from "../../widgets/words.ts";
  import { t } from "../../host/index.ts";
  import Modifiers from "./Modifiers.svelte";
  import type { ItemFields, ItemView } from "./view.ts";

  let { item, edit }: { item: ItemView; edit: (change: Partial<ItemFields>) => unknown } = $props();

  const FLAGS = ["blocks", "dodgesMelee", "blocksRanged"] as const;
  const { fields } = $derived(item);
</script>

{#if fields.summary !== undefined}
  <TextField label={t("growth.sheet.summary")} value={fields.summary} onchange={(summary) => edit({ summary })} />
{/if}
{#if fields.price !== undefined}
  <div class="wl-fields">
    {#if fields.weight}
      <SelectField
        label={t("item.weight")}
        options={wordOptions("weight", WEIGHTS)}
        value={fields.weight}
        onchange={(weight) => edit({ weight })}
      />
    {/if}
    {#if fields.hands !== undefined}
      <NumberField
        label={t("item.hands")}
        tip={t("item.handsHint")}
        max={TUNING.hands}
        value={fields.hands}
        onchange={(hands) => edit({ hands })}
      />
    {/if}
    {#if fields.power !== undefined}
      <NumberField
        label={t("item.blockPower")}
        tip={wordTip("term", "block")}
        min={1}
        max={20}
        value={fields.power}
        onchange={(power) => edit({ power })}
      />
    {/if}
    {#if item.kind === "goods"}
      <NumberField
        label={t("party.give.count")}
        max={COUNT_MAX}
        value={fields.quantity ?? 0}
        onchange={(quantity) => edit({ quantity })}
      />
    {:else if fields.quantity !== undefined}
      <NumberField
        label={wordName("gauge", "quantity")}
        tip={wordTip("gauge", "quantity")}
        max={999}
        value={fields.quantity}
        onchange={(quantity) => edit({ quantity })}
      />
      <NumberField
        label={t("item.refill")}
        tip={t("item.refillHint")}
        value={fields.refill ?? 0}
        onchange={(refill) => edit({ refill })}
      />
    {/if}
    {#if fields.tier !== undefined}
      <NumberField
        label={t("party.tier")}
        tip={t("party.tierHint")}
        min={1}
        max={4}
        value={fields.tier}
        onchange={(tier) => edit({ tier })}
      />
    {/if}
    <NumberField
      label={t("party.price")}
      tip={t("party.priceHint")}
      max={COUNT_MAX}
      value={fields.price}
      onchange={(price) => edit({ price })}
    />
  </div>
{/if}
{#each FLAGS.filter((flag) => fields[flag] !== undefined) as flag (flag)}
  <div>
    <Toggle
      label={t(`item.flag.${flag}.name`)}
      tip={t(`item.flag.${flag}.hint`)}
      checked={fields[flag] === true}
      onchange={(on) => edit({ [flag]: on })}
    />
  </div>
{/each}

<Section title={t("item.modifier.all")}>
  <p class="wl-dim wl-small">{t("item.modifier.hint")}</p>
  <Modifiers
    modifiers={fields.modifiers}
    isFeature={item.kind === "feature"}
    onchange={(modifiers) => edit({ modifiers })}
  />
</Section>
