<script lang="ts">
  import {
    type Armor,
    inTheWayOf,
    priceOf,
    type Relic,
    type Shield,
    switchCostOf,
    turnOf,
    type Weapon,
  } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { listText, seat, t } from "../../host/index.ts";
  import type { HeroView } from "./view.ts";

  let { view, item }: { view: HeroView; item: Weapon | Shield | Armor | Relic } = $props();

  const { hero, table, sheet } = $derived(view);
  const command = $derived({ type: "equip", hero: hero.id, item: item.id, equipped: !item.equipped } as const);
  const kind = $derived("hands" in item ? "held" : "armor");
  const cost = $derived(switchCostOf(table, hero, item, !item.equipped));
  const verb = $derived(t(`hero.equip.${kind}.${item.equipped ? "off" : "on"}`));

  const explanation = $derived.by(() => {
    const away = item.equipped ? [] : inTheWayOf(hero, item).map(({ name }) => name);
    return [
      away.length > 0 && t("hero.equip.replaces", { names: listText(away) }),
      cost > 0 && turnOf(table, hero)?.setup && t("roll.warn.setup"),
    ]
      .filter(Boolean)
      .join(" ");
  });
  const winds = $derived(
    cost > 0 && turnOf(table, hero) && priceOf({ power: cost, complex: false, charge: 0 }, hero.stamina.value).winds,
  );
</script>

<span>
  {#if item.equipped}<Chip tone="hero">{t(`hero.equip.${kind}.state`)}</Chip>{/if}
  {#if winds}<Chip tone="warning" tip={t("roll.warn.winds")}>{t("hero.winds")}</Chip>{/if}
  {#if sheet.editable && sheet.inCompendium}
    <Button small onclick={() => seat.send(command)}>{verb}</Button>
  {:else if sheet.editable}
    <CommandButton small {command} tip={explanation}>
      {cost > 0 ? t("hero.equip.priced", { verb, count: cost }) : verb}
    </CommandButton>
  {/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: end;
    gap: 2px;
  }
</style>
