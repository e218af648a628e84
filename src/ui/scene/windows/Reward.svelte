<script lang="ts">
  import { type Command, idsOf, partyOf, STASH } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { openParty } from "../../sheets/party/open.ts";
  import { seat, t } from "../../host/index.ts";
  import type { RewardLink } from "./links.ts";
  import Page from "./Page.svelte";
  import { nameOfWare } from "./ware-name.ts";

  /** The reward that a link describes: loot for the stash, and a level for the party (B5). */
  let { given, close }: { given: RewardLink; close: () => void } = $props();

  const { name, coins, wares, level } = $derived(given);
  const loot: Command = $derived({ type: "award", to: STASH, coins, wares });
  const raise: Command = $derived({ type: "awardLevel", heroes: idsOf(partyOf(seat.table)) });
  /** Each has its own button, so that one which is refused does not keep back the other. */
  let left = $derived([...(coins + wares.length > 0 ? ["loot"] : []), ...(level ? ["level"] : [])]);

  function done(part: string): void {
    left = left.filter((other) => other !== part);
    if (left.length > 0) return;
    close();
    void openParty();
  }
</script>

<Page>
  {#if name}<h3 class="wl-name">{name}</h3>{/if}
  {#if left.includes("loot")}
    <ul>
      {#if coins > 0}<li>{t("party.coins", { count: coins })}</li>{/if}
      {#each wares as uuid, at (at)}
        <li>{#await nameOfWare(uuid) then found}{found ?? t("refusal.noSuchWare")}{/await}</li>
      {/each}
    </ul>
    <Button variant="primary" onclick={async () => (await seat.send(loot)) ?? done("loot")}>
      {t("party.reward.loot")}
    </Button>
  {/if}
  {#if left.includes("level")}
    <CommandButton variant="primary" tip={t("party.levelHint")} command={raise} ondone={() => done("level")}>
      {t("party.level")}
    </CommandButton>
  {/if}
  {#snippet buttons()}
    <Button onclick={close}>{t("kit.cancel")}</Button>
  {/snippet}
</Page>
