<script lang="ts">
  import { foundryChance } from "../../../foundry/sync/chance.ts";
  import { COUNT_MAX, STASH } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import { onEnter } from "../../controls/enter.ts";
  import Menu from "../../controls/Menu.svelte";
  import SearchMenu from "../../controls/SearchMenu.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";
  import { waresOnOffer } from "../hero/wares.ts";
  import { drawTreasure, partyTierOf, PURSES } from "./treasure.ts";

  /** The GM's ways to fill the stash (B5). */
  let coins = $state<number | null>(10);
  let add = $state<CommandButton>();

  const own = $derived(partyTierOf(seat.table));
  /** The party's own comes first. */
  const tiers = $derived([...new Set([own, ...PURSES.map((_, at) => at + 1)])]);

  async function draw(tier: number): Promise<void> {
    const wares = await waresOnOffer();
    await seat.send({ type: "award", to: STASH, ...drawTreasure(seat.table, tier, wares, foundryChance.roll) });
  }
</script>

<div class="wl-row wl-gm" style:--popover="20rem">
  <Menu small mark="down" label={t("party.loot.draw")}>
    {#snippet panel(close)}
      <p class="wl-small wl-dim">{t("party.loot.drawHint")}</p>
      {#each tiers as tier (tier)}
        <Button small variant={tier === own ? "primary" : "plain"} onclick={() => (void draw(tier), close())}>
          {t("party.loot.tier", { tier, count: PURSES[tier - 1] ?? 0 })}
        </Button>
      {/each}
    {/snippet}
  </Menu>
  <SearchMenu
    mark="plus"
    label={t("party.loot.item")}
    load={waresOnOffer}
    onpick={({ uuid }) => seat.send({ type: "award", to: STASH, wares: [uuid] })}
  />
  <Menu small mark="plus" label={t("party.loot.coins")}>
    {#snippet panel(close)}
      <label class="wl-field">
        <span class="wl-label">{t("party.give.count")}</span>
        <input type="number" min="1" max={COUNT_MAX} bind:value={coins} onkeydown={onEnter(() => add?.press())} />
      </label>
      {#if coins && Number.isInteger(coins) && coins > 0 && coins <= COUNT_MAX}
        <CommandButton bind:this={add} variant="primary" command={{ type: "award", to: STASH, coins }} ondone={close}>
          {t("party.loot.add", { count: coins })}
        </CommandButton>
      {:else}
        <p class="wl-notice wl-small" role="alert">{t("kit.field.whole", { min: 1, max: COUNT_MAX })}</p>
      {/if}
    {/snippet}
  </Menu>
</div>
