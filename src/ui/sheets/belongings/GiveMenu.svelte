<script lang="ts">
  import type { Id, Item } from "../../../rules/index.ts";
  import Menu from "../../controls/Menu.svelte";
  import { t } from "../../host/index.ts";
  import Give from "./Give.svelte";

  /** Does by keys what dragging does, and sells. With no `item` it is for the holder's coins. */
  let { from, item }: { from: Id; item?: Item } = $props();

  const label = $derived(item ? t("party.give.named", { name: item.name }) : t("party.give.coins"));
</script>

<Menu small variant="quiet" {label} aria-label={label} tip={t(item ? "party.give.hint" : "party.give.coinsHint")}>
  {t("party.give.open")}
  {#snippet panel(close)}
    <Give {from} item={item?.id} ondone={close} />
  {/snippet}
</Menu>
