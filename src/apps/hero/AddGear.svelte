<script lang="ts">
  import type { Item } from "../../rules/table/creatures.ts";
  import { shelvedFor } from "../item/library.ts";
  import Menu from "../kit/Menu.svelte";
  import Shelf from "../kit/Shelf.svelte";
  import { wordName } from "../kit/words.ts";
  import { t } from "../shell/index.ts";
  import { lineOf } from "./lines.ts";
  import type { HeroView } from "./view.ts";

  let { view }: { view: HeroView } = $props();

  const textOf = (item: Item): string => [wordName("itemKind", item.kind), lineOf(item)].filter(Boolean).join(" · ");
</script>

<div style:--popover="22.5rem">
  <Menu small mark="plus" label={t("hero.gear.add")}>
    {#snippet panel(close)}
      <Shelf
        label={t("kit.shelf.search")}
        load={() => shelvedFor("hero", textOf)}
        onpick={({ original }) => {
          close();
          return view.receive(original);
        }}
      />
    {/snippet}
  </Menu>
</div>
